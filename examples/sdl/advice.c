#include "advice.h"

#include "layout.h"
#include "piece.h"

// A board of stones has too many moves to label them all.
enum { MOST_STONE_HINTS = 5 };
static const colour DARK = 0x10151FFF, BRIGHT = 0xF1F5F9FF, DIM = 0x8793A8FF, LABEL = 0x134E4AFF;
static const colour ALARMS[] = {[FORK] = 0xB45CFFFF, [WIN] = 0xFF5A1FFF};

static bool has_label(const match *m, const square *s) {
    return s->hint[0] && (style_of(m) != STONES || s->rank < MOST_STONE_HINTS);
}

// A label is oblong, so that it is never taken for a piece.
static void draw_hint(const match *m, int cell) {
    const SDL_FPoint p = layout_centre(m, cell);
    const float size = layout_cell_size(m);
    const float width =
        style_of(m) == STONES ? SDL_min(0.96f * size, 60) : SDL_min(0.76f * size, 84);
    const float height = 0.54f * width;
    const bool is_best = cell == m->best_hint;
    paint_box((SDL_FRect){p.x - width / 2, p.y - height / 2, width, height}, 0.3f * height,
              is_best ? GLOW : LABEL);
    paint_text(p.x, p.y, 0.21f * width, is_best ? DARK : BRIGHT, m->squares[cell].hint);
}

// A badge in the player's colour, with a rim that tells a win from a fork.
static void draw_threat(style look, int player, threat kind, SDL_FPoint p, float radius) {
    const colour face = piece_colour(look, player);
    const bool is_dark = player == GRIDRULES_FIRST && look == STONES;
    paint_disc(p.x, p.y, radius, 1, ALARMS[kind], ALARMS[kind]);
    paint_disc(p.x, p.y, 0.76f * radius, 1, DARK, DARK);
    paint_disc(p.x, p.y, 0.66f * radius, 1, face, face);
    paint_text(p.x, p.y, 0.7f * radius, is_dark ? BRIGHT : DARK, kind == WIN ? "!" : "2");
}

// A threat has the middle of its cell, unless it must share it.
static void draw_threats(const match *m, int move) {
    const square *s = &m->squares[move];
    const float size = layout_cell_size(m);
    const bool is_pop = move >= m->state.rows * m->state.cols;
    const bool shares = is_pop || has_label(m, s) || (s->threats[0] && s->threats[1]);
    for (int side = 0; side < 2; side++) {
        if (!s->threats[side]) continue;
        SDL_FPoint p = layout_centre(m, move);
        const float offset = (size > 50 ? 0.31f : 0.4f) * size;
        if (shares) p = (SDL_FPoint){p.x + (side ? offset : -offset), p.y - offset};
        const float radius = shares ? SDL_max(9, 0.17f * size) : SDL_max(13, 0.26f * size);
        draw_threat(style_of(m), side + 1, s->threats[side], p, SDL_min(radius, 28));
    }
}

static void draw_padlock(SDL_FPoint p, float size) {
    const colour brass = 0xD99A1BFF;
    const float unit = size / 20;
    paint_ring(p.x, p.y - unit, 1.7f * unit, 0.8f * unit, brass);
    paint_box((SDL_FRect){p.x - 2.8f * unit, p.y - unit, 5.6f * unit, 4.2f * unit}, 0.7f * unit,
              brass);
}

void advice_draw(const match *m) {
    const int cells = m->state.rows * m->state.cols;
    for (int cell = 0; cell < cells; cell++)
        if (has_label(m, &m->squares[cell])) draw_hint(m, cell);
    if (!m->shows_threats || m->progress < 1) return;
    for (int move = 0; move < m->rows * m->state.cols; move++) {
        draw_threats(m, move);
        if (m->squares[move].is_stable) draw_padlock(layout_centre(m, move), layout_cell_size(m));
    }
}

static void explain_threats(const match *m, float y) {
    if (m->state.kind == GRIDRULES_REVERSI) {
        draw_padlock((SDL_FPoint){345, y}, 50);
        paint_text(500, y, 9, DIM, "This disc can never be flipped.");
        return;
    }
    for (int side = 0; side < 2; side++) {
        draw_threat(style_of(m), side + 1, WIN, (SDL_FPoint){85 + 24.0f * side, y}, 10);
        draw_threat(style_of(m), side + 1, FORK, (SDL_FPoint){465 + 24.0f * side, y}, 10);
    }
    paint_text(276, y, 9, DIM, "That colour can win here at once.");
    paint_text(697, y, 9, DIM, "That colour can make two ways to win here.");
}

void advice_explain(const match *m) {
    const bool has_hints = m->best_hint >= 0;
    if (has_hints)
        paint_text(490, m->shows_threats ? 666 : 677, 9, DIM,
                   "Your chance after each move, or the moves that a win takes. The best is lit.");
    if (m->shows_threats) explain_threats(m, has_hints ? 688 : 677);
}
