// Showing a game in the terminal.
#ifndef SCREEN_H
#define SCREEN_H

#include "gridrules.h"

// Draws the board with its marks, and says how the game stands.
void draw(const gridrules_game *game);

// A move in the game's notation.
void name_move(const gridrules_game *game, int32_t move, char name[16]);
void print_move(const gridrules_game *game, int32_t move);

// Prints the legal moves, or the first few of many.
void print_legal_moves(const gridrules_game *game);

#endif
