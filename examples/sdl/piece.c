#include "piece.h"

// The board, and then the top and the bottom of each player's piece.
static const colour COLOURS[][5] = {
    [MARKS] = {0x232B3DFF, 0xFF7A85FF, 0, 0x6EC6FFFF, 0},
    [DISCS] = {0x1C7C54FF, 0x454B57FF, 0x0C0E12FF, 0xFFFFFFFF, 0xC9CED6FF},
    [COUNTERS] = {0x2B5FD9FF, 0xFF6B6BFF, 0xD12F3FFF, 0xFFE27AFF, 0xF2A91EFF},
    [STONES] = {0xDDB474FF, 0x454B57FF, 0x0C0E12FF, 0xFFFFFFFF, 0xC9CED6FF},
};

style style_of(const match *m) {
    if (m->state.kind == GRIDRULES_CONNECT) return m->state.gravity ? COUNTERS : STONES;
    return m->state.kind == GRIDRULES_REVERSI ? DISCS : MARKS;
}

colour style_ground(style look) {
    return COLOURS[look][0];
}

colour piece_colour(style look, int player) {
    return COLOURS[look][2 * player - 1];
}

static void draw_x(SDL_FPoint p, float arm, float width, colour c) {
    paint_line(p.x - arm, p.y - arm, p.x + arm, p.y + arm, width, c);
    paint_line(p.x - arm, p.y + arm, p.x + arm, p.y - arm, width, c);
}

void piece_draw(style look, int player, SDL_FPoint p, float size, float squeeze, float opacity) {
    const colour top = faded(COLOURS[look][2 * player - 1], opacity);
    const colour bottom = faded(COLOURS[look][2 * player], opacity);
    const float arm = 0.24f * size, radius = (look == STONES ? 0.46f : 0.4f) * size;
    if (look == MARKS && player == GRIDRULES_FIRST) {
        draw_x(p, arm, 0.11f * size, top);
    } else if (look == MARKS) {
        paint_ring(p.x, p.y, 1.1f * arm, 0.11f * size, top);
    } else {
        if (look != COUNTERS && opacity == 1)
            paint_disc(p.x, p.y + 0.05f * size, radius, squeeze, 0x00000050, 0x00000050);
        paint_disc(p.x, p.y, radius, squeeze, top, bottom);
        if (look == COUNTERS && opacity == 1) paint_disc(p.x, p.y, 0.7f * radius, 1, bottom, top);
    }
}

// Three courses of bricks, the middle one set off by half a brick.
void piece_draw_wall(SDL_FPoint p, float size) {
    const float side = 0.95f * size, joint = 0.05f * size, course = (side - joint) / 3;
    const float left = p.x - side / 2, top = p.y - side / 2;
    paint_box((SDL_FRect){left, top, side, side}, 0.09f * size, 0x3A302EFF);
    for (int row = 0; row < 3; row++) {
        const float ends[2][4] = {{0, 0.5f, 1, 1}, {0, 0.25f, 0.75f, 1}}, *end = ends[row % 2];
        for (int i = 0; i < 2 + row % 2; i++)
            paint_box((SDL_FRect){left + joint + end[i] * (side - joint),
                                  top + joint + row * course,
                                  (end[i + 1] - end[i]) * (side - joint) - joint, course - joint},
                      0.03f * size, 0xA8604AFF);
    }
}

void piece_draw_cross(SDL_FPoint p, float size) {
    draw_x(p, 0.19f * size, 0.13f * size, 0xE0202FFF);
}
