// The look of each game's pieces, and of what else stands on a cell. A size is that of the cell.
#ifndef PIECE_H
#define PIECE_H

#include "match.h"
#include "paint.h"

typedef enum { MARKS, DISCS, COUNTERS, STONES } style;

style style_of(const match *m);
colour style_ground(style look);
colour piece_colour(style look, int player);

// The piece of player 1 or 2. `squeeze` narrows it, as when it turns over.
void piece_draw(style look, int player, SDL_FPoint p, float size, float squeeze, float opacity);
void piece_draw_wall(SDL_FPoint p, float size);
// The red cross of a forbidden cell, or of a stone that would be captured.
void piece_draw_cross(SDL_FPoint p, float size);

#endif
