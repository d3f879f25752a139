// Draws the board, in the square at the left of the window.
#ifndef BOARD_H
#define BOARD_H

#include "match.h"

void board_draw(const match *m);
// The piece of player 1 or 2, in the style of the game, for a cell of this size.
void board_draw_piece(const match *m, int player, float x, float y, float size, float opacity);
void board_locate(const match *m, int x, int y, int *row, int *col);

#endif
