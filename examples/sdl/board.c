#include "board.h"

#include "advice.h"
#include "ground.h"
#include "layout.h"
#include "piece.h"

// The move that pops a cell's column. It is only ever played in PopOut.
static int pop_under(const match *m, int cell) {
    return m->state.rows * m->state.cols + cell % m->state.cols;
}

// A piece, as far on in its fall, its growth or its flip as the last move's animation is.
static void draw_played(const match *m, style look, int cell) {
    const square *s = &m->squares[cell];
    const float t = m->progress;
    int player = s->piece;
    float size = layout_cell_size(m), squeeze = 1;
    SDL_FPoint p = layout_centre(m, cell);
    if (cell == m->state.last_move && look == COUNTERS) {
        const float fall = t / 0.7f, bounce = (t - 0.7f) / 0.3f;
        const float height = fall < 1 ? 1 - fall * fall : 0.2f * bounce * (1 - bounce);
        p.y -= height * (p.y - layout_point(m, -1, 0).y);
    } else if (cell == m->state.last_move) {
        size *= SDL_min(1, 0.4f + 2 * t);
    } else if (pop_under(m, cell) == m->state.last_move) {
        p.y -= (1 - t * t) * size;
    } else if (s->was_flipped) {
        squeeze = SDL_fabsf(SDL_cosf(3.1415927f * t));
        if (t < 0.5f) player = 3 - player;
    }
    const bool would_pop = m->preview == pop_under(m, cell) && m->preview == cell + m->state.cols;
    piece_draw(look, player, p, size, squeeze, would_pop ? 0.45f : 1);
    if (s->would_flip && look == DISCS) piece_draw(look, 3 - player, p, 0.4f * size, 1, 0.9f);
    if (s->would_flip && look == STONES) piece_draw_cross(p, size);
    if (s->is_recent && t == 1 && (look != MARKS || m->block_count))
        paint_disc(p.x, p.y, 4, 1, GLOW, GLOW);
}

static void draw_free(const match *m, style look, int cell) {
    const square *s = &m->squares[cell];
    const float size = layout_cell_size(m);
    const SDL_FPoint p = layout_centre(m, cell);
    // A captured stone fades away, and leaves its outline until the next move.
    if (s->was_flipped) {
        piece_draw(look, 3 - m->squares[m->state.last_move].piece, p, size, 1, 1 - m->progress);
        paint_ring(p.x, p.y, 0.36f * size, 0.07f * size, faded(0xE0202FFF, m->progress));
    }
    if (cell == m->preview) piece_draw(look, m->state.to_move, p, size, 1, 0.45f);
    if (look == STONES && m->state.to_move && !s->is_legal) piece_draw_cross(p, size);
    if (s->is_legal && look == DISCS && m->state.to_move != m->bot_side)
        paint_disc(p.x, p.y, 0.08f * size, 1, 0x00000050, 0x00000050);
}

// Under a column: the button that pops it, and the disc that falls out.
static void draw_pop(const match *m, int move) {
    const float size = layout_cell_size(m), t = m->progress;
    const SDL_FPoint p = layout_centre(m, move);
    if (move == m->state.last_move && t < 1)
        piece_draw(COUNTERS, m->mover, (SDL_FPoint){p.x, p.y - (1 - t * t) * size}, size, 1,
                   1 - t * t * t);
    const square *s = &m->squares[move];
    if (t < 1 || !s->is_legal || m->state.to_move == m->bot_side) return;
    const bool is_lit = move == m->preview || move == m->best_hint;
    const colour ink = is_lit ? 0x10151FFF : 0xF1F5F9FF;
    const float unit = size / 12;
    paint_box((SDL_FRect){p.x - 4.5f * unit, p.y - 2.5f * unit, 9 * unit, 7 * unit}, 1.3f * unit,
              is_lit ? GLOW : 0x36425CFF);
    paint_text(p.x, p.y - 0.3f * unit, 1.5f * unit, ink, "Pop");
    paint_text(p.x, p.y + 2.3f * unit, 1.5f * unit, ink, s->hint);
    for (int side = -1; side <= 1 && !s->hint[0]; side += 2)
        paint_line(p.x + side * unit, p.y + 1.8f * unit, p.x, p.y + 2.8f * unit, 0.35f * unit, ink);
}

// A closed block is dimmed, and bears its winner's mark.
static void draw_block(const match *m, int block) {
    const float size = 3 * layout_cell_size(m), side = 0.95f * size;
    const SDL_FPoint p = layout_point(m, (float)(block / 3 * 3 + 1), (float)(block % 3 * 3 + 1));
    const int32_t holder = m->blocks[block];
    if (holder == GRIDRULES_IN_PLAY) return;
    paint_box((SDL_FRect){p.x - side / 2, p.y - side / 2, side, side}, 6,
              faded(style_ground(MARKS), 0.8f));
    if (holder != GRIDRULES_DRAW) piece_draw(MARKS, holder, p, 1.15f * size, 1, 1);
}

// Strikes through each run of `k` or more in a grid whose places are `scale` cells wide.
static void strike(const match *m, const bool *has_won, int scale, int k) {
    const int rows = m->state.rows / scale, cols = m->state.cols / scale;
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    const float middle = (scale - 1) / 2.0f;
    for (int start = 0; start < rows * cols; start++)
        for (int axis = 0; axis < 4; axis++) {
            int row = start / cols, col = start % cols, run = 0;
            const SDL_FPoint from = layout_point(m, row * scale + middle, col * scale + middle);
            SDL_FPoint to = from;
            for (; row < rows && col >= 0 && col < cols && has_won[row * cols + col]; run++) {
                to = layout_point(m, row * scale + middle, col * scale + middle);
                row += steps[axis][0];
                col += steps[axis][1];
            }
            if (run >= k)
                paint_line(from.x, from.y, to.x, to.y, SDL_min(12, 0.18f * layout_cell_size(m)),
                           m->state.misere ? 0xFF9F1CFF : GLOW);
        }
}

// The line that ended the game, which in ultimate tic-tac-toe is one of blocks.
static void draw_last_line(const match *m) {
    const int cols = m->state.cols, scale = m->block_count ? 3 : 1;
    bool has_won[MOST_CELLS] = {false};
    for (int cell = 0; cell < m->state.rows * cols; cell++)
        has_won[cell / cols / scale * (cols / scale) + cell % cols / scale] |=
            m->squares[cell].has_won;
    strike(m, has_won, scale, m->block_count ? 3 : m->state.k);
}

void board_draw(const match *m) {
    const style look = style_of(m);
    const int32_t last = m->state.last_move, cells = m->state.rows * m->state.cols;
    ground_draw(m);
    for (int cell = 0; cell < cells; cell++)
        if (m->squares[cell].piece == GRIDRULES_WALL)
            piece_draw_wall(layout_centre(m, cell), layout_cell_size(m));
        else if (!m->squares[cell].piece)
            draw_free(m, look, cell);
    for (int cell = 0; cell < cells; cell++) {
        const int piece = m->squares[cell].piece;
        if (piece && piece != GRIDRULES_WALL && cell != last) draw_played(m, look, cell);
    }
    if (last >= 0 && last < cells) draw_played(m, look, last);
    for (int move = cells; move < m->rows * m->state.cols; move++) draw_pop(m, move);
    for (size_t block = 0; block < m->block_count; block++) draw_block(m, (int)block);
    advice_draw(m);
    if (m->progress == 1 && m->state.outcome && look != DISCS) draw_last_line(m);
}
