// Smooth shapes and lettering from SDL's triangles, so that the game needs no files.
#ifndef PAINT_H
#define PAINT_H

#include <SDL.h>

// 0xRRGGBBAA.
typedef Uint32 colour;
// What draws the eye: the last move, a hint, a button that is on.
#define GLOW 0x5EEAD4FFu

void paint_on(SDL_Renderer *renderer);
colour faded(colour c, float opacity);

void paint_box(SDL_FRect box, float corner, colour c);
void paint_line(float x0, float y0, float x1, float y1, float width, colour c);
// `squeeze` narrows the disc, as when it turns over.
void paint_disc(float x, float y, float radius, float squeeze, colour top, colour bottom);
void paint_ring(float x, float y, float radius, float width, colour c);
// Capitals of this height, centred on (x, y).
void paint_text(float x, float y, float height, colour c, const char *text);

#endif
