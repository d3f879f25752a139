// Showing a game in the terminal.
#ifndef SCREEN_H
#define SCREEN_H

#include "gridrules.h"

// Ends the program with the error's message, unless the status is GRIDRULES_OK. It is for calls
// that only a lack of memory can fail.
void must(gridrules_status status, const gridrules_error *error);

gridrules_state state_of(const gridrules_game *game);

typedef gridrules_status list_function(const gridrules_game *, int32_t *, size_t, size_t *,
                                       gridrules_error *);

// Asks a list's length, and then for the list, which the caller frees.
int32_t *fetch(const gridrules_game *game, list_function *list, size_t *count);

// Draws the board with its legal moves and winning line marked, and says how the game stands.
void draw(const gridrules_game *game);

// Prints a move in the game's notation.
void print_move(const gridrules_game *game, int32_t move);

// Prints the legal moves, or the first few of many.
void print_legal_moves(const gridrules_game *game);

#endif
