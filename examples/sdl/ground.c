#include "ground.h"

#include "layout.h"
#include "piece.h"

static const float MARGIN = 16;
static const colour INK = 0x7A5A2BFF;

// The lines that stones stand on, labelled with the letters and the digits of the cells' names.
static void draw_lines(const match *m) {
    const int rows = m->state.rows, cols = m->state.cols;
    const SDL_FPoint first = layout_centre(m, 0), last = layout_centre(m, rows * cols - 1);
    const float size = layout_cell_size(m), outside = size / 2 + MARGIN / 4;
    for (int row = 0; row < rows; row++) {
        const float y = layout_centre(m, row * cols).y;
        paint_line(first.x, y, last.x, y, 1.4f, INK);
        if (size > 22) paint_text(first.x - outside, y, 7, INK, m->squares[row * cols].name + 1);
    }
    for (int col = 0; col < cols; col++) {
        const float x = layout_centre(m, col).x;
        const char letter[2] = {m->squares[col].name[0]};
        paint_line(x, first.y, x, last.y, 1.4f, INK);
        if (size > 22) paint_text(x, last.y + outside, 7, INK, letter);
    }
    if (rows % 2 && cols % 2)
        paint_disc((first.x + last.x) / 2, (first.y + last.y) / 2, 0.11f * size, 1, INK, INK);
}

void ground_draw(const match *m) {
    const style look = style_of(m);
    const int rows = m->state.rows, cols = m->state.cols;
    // Blocks need room between them, so their cells are smaller.
    const float size = layout_cell_size(m), side = (m->block_count ? 0.82f : 0.95f) * size;
    const SDL_FPoint corner = layout_point(m, -0.5f, -0.5f);
    paint_box((SDL_FRect){corner.x - MARGIN, corner.y - MARGIN, size * cols + 2 * MARGIN,
                          size * rows + 2 * MARGIN},
              20, style_ground(look));
    if (look == STONES) draw_lines(m);
    for (int cell = 0; cell < rows * cols && look != STONES; cell++) {
        const SDL_FPoint p = layout_centre(m, cell);
        const bool is_lit = m->block_count && m->squares[cell].is_legal;
        if (look == COUNTERS)
            paint_disc(p.x, p.y, 0.43f * size, 1, 0x0A1230FF, 0x1B3578FF);
        else
            paint_box((SDL_FRect){p.x - side / 2, p.y - side / 2, side, side}, 0.09f * size,
                      is_lit ? faded(GLOW, 0.25f) : 0xFFFFFF16);
    }
    for (int line = 3; line < rows && m->block_count; line += 3) {
        const SDL_FPoint p = layout_point(m, line - 0.5f, line - 0.5f);
        paint_line(corner.x + 6, p.y, corner.x + size * cols - 6, p.y, 4, 0x8793A8FF);
        paint_line(p.x, corner.y + 6, p.x, corner.y + size * rows - 6, 4, 0x8793A8FF);
    }
}
