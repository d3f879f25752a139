// What the host tests share. Each is a program of its own, given the shared library's path.
#ifndef HOST_H
#define HOST_H

#define _GNU_SOURCE
#include "gridrules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int passed;

static void require(int holds, const char *what, const char *file, int line) {
    if (!holds) {
        printf("%s:%d: failed: %s\n", file, line, what);
        exit(1);
    }
    passed++;
}

#define REQUIRE(condition) require((condition) != 0, #condition, __FILE__, __LINE__)
#define GIVES(status, function, ...) \
    REQUIRE(gridrules_##function(__VA_ARGS__, NULL) == GRIDRULES_##status)
#define REPORT(name) (printf(name ": %d passed, 0 failed\n", passed), 0)

#endif
