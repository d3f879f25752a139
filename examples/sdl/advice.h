// Hints and threats, as they are drawn.
#ifndef ADVICE_H
#define ADVICE_H

#include "match.h"

// Draws them over the board.
void advice_draw(const match *m);
// Says what they mean, at the foot of the window.
void advice_explain(const match *m);

#endif
