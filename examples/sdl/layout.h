// Where the board's cells are, in the square at the left of the window.
#ifndef LAYOUT_H
#define LAYOUT_H

#include "match.h"

#include <SDL.h>

float layout_cell_size(const match *m);
// Where a cell's centre is. Halves give its edges.
SDL_FPoint layout_point(const match *m, float row, float col);
SDL_FPoint layout_centre(const match *m, int cell);
// The cell under a point, which may be off the board.
void layout_locate(const match *m, int x, int y, int *row, int *col);

#endif
