#include "layout.h"

static const float CENTRE = 340, SPAN = 588;

float layout_cell_size(const match *m) {
    return SPAN / (float)SDL_max(m->rows, m->state.cols);
}

SDL_FPoint layout_point(const match *m, float row, float col) {
    return (SDL_FPoint){CENTRE + layout_cell_size(m) * (col - (m->state.cols - 1) / 2.0f),
                        CENTRE + layout_cell_size(m) * (row - (m->rows - 1) / 2.0f)};
}

SDL_FPoint layout_centre(const match *m, int cell) {
    return layout_point(m, (float)(cell / m->state.cols), (float)(cell % m->state.cols));
}

void layout_locate(const match *m, int x, int y, int *row, int *col) {
    const SDL_FPoint corner = layout_point(m, -0.5f, -0.5f);
    *row = (int)SDL_floorf((y - corner.y) / layout_cell_size(m));
    *col = (int)SDL_floorf((x - corner.x) / layout_cell_size(m));
}
