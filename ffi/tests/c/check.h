// What the C tests share. They use nothing but the public header and the C standard library.
#ifndef CHECK_H
#define CHECK_H

#include "gridrules.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// The error that CALL and REFUSED lend to the library.
extern gridrules_error error;
// Clears it, so that the last refusal cannot pass for the next.
gridrules_error *blank_error(void);

void check(int holds, const char *what, const char *file, int line);
void check_refused(gridrules_status got, gridrules_status wanted, const char *message,
                   const char *file, int line);

#define CHECK(condition) check((condition) != 0, #condition, __FILE__, __LINE__)
#define CALL(function, ...) \
    check(gridrules_##function(__VA_ARGS__, &error) == GRIDRULES_OK, #function, __FILE__, __LINE__)
// The call gives this status, and a message that contains this text.
#define REFUSED(status, message, function, ...) \
    check_refused(gridrules_##function(__VA_ARGS__, blank_error()), GRIDRULES_##status, message, \
                  __FILE__, __LINE__)
// The call says that the pointer of this name is NULL.
#define NEEDS(name, ...) REFUSED(NULL_POINTER, name " is NULL", __VA_ARGS__)

// A string literal as a text and its length.
#define TEXT(literal) literal, sizeof(literal) - 1

gridrules_game *game_after(const char *rules, const char *moves);
gridrules_state state_of(const gridrules_game *game);

void test_engines(void);
void test_games(void);
void test_variants(void);
void test_conventions(void);
void test_text(void);
void test_records(void);
void test_batches(void);
void test_bitboards(void);
void test_bots(void);
void test_advice(void);
void test_pinned(void);

#endif
