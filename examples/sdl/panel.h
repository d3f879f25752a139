// The buttons and messages at the right of the window.
#ifndef PANEL_H
#define PANEL_H

#include "match.h"

#include <SDL.h>

// Draws the panel, and does what the button under the mouse says if it was clicked.
void panel_run(match *m, SDL_Point mouse, bool clicked, const char *save_path);
// Whose turn it is, or how the game ended.
const char *panel_status(const match *m);

#endif
