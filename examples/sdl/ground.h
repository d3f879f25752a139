// Draws the empty board.
#ifndef GROUND_H
#define GROUND_H

#include "match.h"

void ground_draw(const match *m);

#endif
