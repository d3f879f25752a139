#include "board.h"

#include "paint.h"

static const float CENTRE = 340, SPAN = 588, MARGIN = 16;
static const colour GLOW = 0x5EEAD4FF;

typedef enum { MARKS, DISCS, COUNTERS, STONES } style;

// The board, and then the top and the bottom of each player's piece.
static const colour COLOURS[][5] = {
    [MARKS] = {0x232B3DFF, 0xFF7A85FF, 0, 0x6EC6FFFF, 0},
    [DISCS] = {0x1C7C54FF, 0x454B57FF, 0x0C0E12FF, 0xFFFFFFFF, 0xC9CED6FF},
    [COUNTERS] = {0x2B5FD9FF, 0xFF6B6BFF, 0xD12F3FFF, 0xFFE27AFF, 0xF2A91EFF},
    [STONES] = {0xDDB474FF, 0x454B57FF, 0x0C0E12FF, 0xFFFFFFFF, 0xC9CED6FF},
};

static style style_of(const match *m) {
    if (m->state.kind == GRIDRULES_CONNECT) return m->state.gravity ? COUNTERS : STONES;
    return m->state.kind == GRIDRULES_REVERSI ? DISCS : MARKS;
}

static float cell_size(const match *m) {
    return SPAN / (float)SDL_max(m->state.rows, m->state.cols);
}

// Where a cell's centre is. Halves give its edges.
static SDL_FPoint at(const match *m, float row, float col) {
    return (SDL_FPoint){CENTRE + cell_size(m) * (col - (m->state.cols - 1) / 2.0f),
                        CENTRE + cell_size(m) * (row - (m->state.rows - 1) / 2.0f)};
}

static SDL_FPoint centre_of(const match *m, int cell) {
    return at(m, (float)(cell / m->state.cols), (float)(cell % m->state.cols));
}

void board_locate(const match *m, int x, int y, int *row, int *col) {
    const SDL_FPoint corner = at(m, -0.5f, -0.5f);
    *row = (int)SDL_floorf((y - corner.y) / cell_size(m));
    *col = (int)SDL_floorf((x - corner.x) / cell_size(m));
}

static void draw_piece(style look, int player, SDL_FPoint p, float size, float squeeze,
                       float opacity) {
    const colour top = faded(COLOURS[look][2 * player - 1], opacity);
    const colour bottom = faded(COLOURS[look][2 * player], opacity);
    const float arm = 0.24f * size, radius = (look == STONES ? 0.46f : 0.4f) * size;
    if (look == MARKS && player == GRIDRULES_FIRST) {
        paint_line(p.x - arm, p.y - arm, p.x + arm, p.y + arm, 0.11f * size, top);
        paint_line(p.x - arm, p.y + arm, p.x + arm, p.y - arm, 0.11f * size, top);
    } else if (look == MARKS) {
        paint_ring(p.x, p.y, 1.1f * arm, 0.11f * size, top);
    } else {
        if (look != COUNTERS && opacity == 1)
            paint_disc(p.x, p.y + 0.05f * size, radius, squeeze, 0x00000050, 0x00000050);
        paint_disc(p.x, p.y, radius, squeeze, top, bottom);
        if (look == COUNTERS && opacity == 1) paint_disc(p.x, p.y, 0.7f * radius, 1, bottom, top);
    }
}

void board_draw_piece(const match *m, int player, float x, float y, float size, float opacity) {
    draw_piece(style_of(m), player, (SDL_FPoint){x, y}, size, 1, opacity);
}

static void draw_empty_board(const match *m, style look) {
    const int rows = m->state.rows, cols = m->state.cols;
    const float size = cell_size(m);
    const SDL_FPoint corner = at(m, -0.5f, -0.5f);
    paint_box((SDL_FRect){corner.x - MARGIN, corner.y - MARGIN, size * cols + 2 * MARGIN,
                          size * rows + 2 * MARGIN},
              20, COLOURS[look][0]);
    for (int cell = 0; cell < rows * cols; cell++) {
        const SDL_FPoint p = centre_of(m, cell);
        const float side = 0.95f * size;
        if (look == COUNTERS) paint_disc(p.x, p.y, 0.43f * size, 1, 0x0A1230FF, 0x1B3578FF);
        if (look == MARKS || look == DISCS)
            paint_box((SDL_FRect){p.x - side / 2, p.y - side / 2, side, side}, 0.09f * size,
                      0xFFFFFF16);
    }
    const SDL_FPoint first = at(m, 0, 0), last = centre_of(m, rows * cols - 1);
    for (int i = 0; i < SDL_max(rows, cols) && look == STONES; i++) {
        const SDL_FPoint p = at(m, (float)i, (float)i);
        if (i < rows) paint_line(first.x, p.y, last.x, p.y, 1.4f, 0x7A5A2BFF);
        if (i < cols) paint_line(p.x, first.y, p.x, last.y, 1.4f, 0x7A5A2BFF);
    }
}

// A piece, as far on in its fall, its growth or its flip as the last move's animation is.
static void draw_played(const match *m, style look, int cell) {
    const float t = m->progress;
    int player = m->squares[cell].piece;
    float size = cell_size(m), squeeze = 1;
    SDL_FPoint p = centre_of(m, cell);
    if (cell == m->state.last_move && look == COUNTERS) {
        const float fall = t / 0.7f, bounce = (t - 0.7f) / 0.3f;
        const float height = fall < 1 ? 1 - fall * fall : 0.2f * bounce * (1 - bounce);
        p.y -= height * (p.y - at(m, -1, 0).y);
    } else if (cell == m->state.last_move) {
        size *= SDL_min(1, 0.4f + 2 * t);
    } else if (m->squares[cell].was_flipped) {
        squeeze = SDL_fabsf(SDL_cosf(3.1415927f * t));
        if (t < 0.5f) player = 3 - player;
    }
    draw_piece(look, player, p, size, squeeze, 1);
    if (m->squares[cell].would_flip) draw_piece(look, 3 - player, p, 0.4f * size, 1, 0.9f);
    if (cell == m->state.last_move && t == 1 && look != MARKS)
        paint_disc(p.x, p.y, 4, 1, GLOW, GLOW);
}

static void draw_free(const match *m, style look, int cell) {
    const square *s = &m->squares[cell];
    const float size = cell_size(m);
    const SDL_FPoint p = centre_of(m, cell);
    const bool has_label = s->hint[0] && size > 50;
    if (cell == m->preview) draw_piece(look, m->state.to_move, p, size, 1, 0.45f);
    if (cell == m->best_hint) paint_ring(p.x, p.y, 0.38f * size, 3, GLOW);
    if (has_label) paint_text(p.x, p.y, 0.16f * SDL_min(size, 100), 0xF1F5F9FF, s->hint);
    if (!has_label && s->is_legal && look == DISCS && m->state.to_move != m->bot_side)
        paint_disc(p.x, p.y, 0.08f * size, 1, 0x00000050, 0x00000050);
}

// Joins each winning cell to its winning neighbours.
static void draw_winning_line(const match *m) {
    const int cols = m->state.cols, cells = m->state.rows * cols;
    for (int a = 0; a < cells; a++)
        for (int b = a + 1; b < cells && b <= a + cols + 1 && m->squares[a].has_won; b++) {
            if (!m->squares[b].has_won || SDL_abs(a % cols - b % cols) > 1) continue;
            const SDL_FPoint from = centre_of(m, a), to = centre_of(m, b);
            paint_line(from.x, from.y, to.x, to.y, SDL_min(12, 0.18f * cell_size(m)), GLOW);
        }
}

void board_draw(const match *m) {
    const style look = style_of(m);
    const int32_t last = m->state.last_move;
    draw_empty_board(m, look);
    for (int cell = 0; cell < m->state.rows * m->state.cols; cell++)
        if (!m->squares[cell].piece)
            draw_free(m, look, cell);
        else if (cell != last)
            draw_played(m, look, cell);
    if (last >= 0) draw_played(m, look, last);
    if (m->progress == 1) draw_winning_line(m);
}
