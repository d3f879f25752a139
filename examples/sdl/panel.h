// The buttons and messages at the right of the window, and the line at its foot.
#ifndef PANEL_H
#define PANEL_H

#include "match.h"

#include <SDL.h>

// Draws the panel, and does what the button under the mouse says if it was clicked.
void panel_run(match *m, SDL_Point mouse, bool clicked, const char *save_path);
// Whose turn it is, or how the game ended.
const char *panel_status(const match *m);
// The score, the stones left or where to play, if the game has such a thing, and else "".
enum { PANEL_DETAIL = 40 };
void panel_detail(const match *m, char text[PANEL_DETAIL]);

#endif
