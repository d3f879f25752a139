// Reading a whole file, for the examples that take one.
#ifndef FILE_H
#define FILE_H

#include <stdio.h>
#include <stdlib.h>

// The file's bytes, to be freed by the caller; or NULL, after saying why. Reading stops soon after
// the library's limit of 256 MiB, which the library then reports.
static char *read_file(const char *path, size_t *len) {
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    int ok = file != NULL;
    *len = 0;
    for (size_t room = 4096; ok && !feof(file) && *len <= (size_t)256 << 20; room *= 2) {
        char *larger = realloc(text, room);
        if (larger) {
            text = larger;
            *len += fread(text + *len, 1, room - *len, file);
        }
        ok = larger && !ferror(file);
    }
    if (!ok) {
        perror(path);
        free(text);
    }
    if (file) fclose(file);
    return ok ? text : NULL;
}

#endif
