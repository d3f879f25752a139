// Draws the board and everything on it.
#ifndef BOARD_H
#define BOARD_H

#include "match.h"

void board_draw(const match *m);

#endif
