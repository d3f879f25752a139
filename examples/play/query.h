// Asking the library about a game.
#ifndef QUERY_H
#define QUERY_H

#include "gridrules.h"

// Ends the program with the error's message, unless the status is GRIDRULES_OK. It is for calls
// that only a lack of memory can fail.
void must(gridrules_status status, const gridrules_error *error);

// Zeroed memory, or the end of the program.
void *allocate(size_t count, size_t size);

gridrules_state state_of(const gridrules_game *game);

typedef gridrules_status list_function(const gridrules_game *, int32_t *, size_t, size_t *,
                                       gridrules_error *);

// Asks a list's length, and then for the list, which the caller frees.
int32_t *fetch(const gridrules_game *game, list_function *list, size_t *count);

typedef gridrules_status text_function(const gridrules_game *, char *, size_t, size_t *,
                                       gridrules_error *);

// The same for a text.
char *text_of(const gridrules_game *game, text_function *write);

// Whether the rules have this name. A variant's kind is that of the game that it varies.
int is_variant(const gridrules_game *game, const char *name);

#endif
