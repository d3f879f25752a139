#include "panel.h"

#include "board.h"
#include "paint.h"

enum { LEFT = 680, WIDTH = 270, GAP = 8, HEIGHT = 40, LINE = 30 };
static const float MIDDLE = LEFT + WIDTH / 2;
static const colour BRIGHT = 0xF1F5F9FF, DIM = 0x8793A8FF, CARD = 0x232B3DFF;

static const struct {
    const char *name, *rules;
    int32_t kind, gravity;
} GAMES[] = {
    {"Tic-tac-toe", "tictactoe", GRIDRULES_TICTACTOE, 0},
    {"Connect Four", "connect4", GRIDRULES_CONNECT, 1},
    {"Reversi", "reversi", GRIDRULES_REVERSI, 0},
    {"Gomoku", "gomoku", GRIDRULES_CONNECT, 0},
};

static SDL_Point pointer;
static bool is_click;

// Draws the `index`-th button of a grid that is `across` wide, and says whether it was clicked.
static bool button(int top, int index, int across, const char *label, bool is_on) {
    const float width = (float)(WIDTH + GAP) / across - GAP;
    const SDL_FRect box = {LEFT + index % across * (width + GAP),
                           (float)(top + index / across * (HEIGHT + GAP)), width, HEIGHT};
    const bool is_over = pointer.x >= box.x && pointer.x < box.x + box.w && pointer.y >= box.y &&
                         pointer.y < box.y + box.h;
    paint_box(box, 9, is_on ? 0x5EEAD4FF : is_over ? 0x36425CFF : CARD);
    paint_text(box.x + width / 2, box.y + HEIGHT / 2, 9, is_on ? 0x10151FFF : BRIGHT, label);
    return is_over && is_click;
}

const char *panel_status(const match *m) {
    const int32_t outcome = m->state.outcome, side = outcome ? outcome : m->state.to_move;
    if (outcome == GRIDRULES_DRAW) return "A draw";
    if (m->task != IDLE) return "Thinking";
    if (m->bot_side == GRIDRULES_NOBODY) return outcome ? "Wins" : "To move";
    if (side == m->bot_side) return outcome ? "Bot wins" : "Thinking";
    return outcome ? "You win" : "Your move";
}

static void draw_status(const match *m) {
    const int32_t side = m->state.outcome ? m->state.outcome : m->state.to_move;
    char score[32] = "";
    if (m->state.kind == GRIDRULES_REVERSI)
        SDL_snprintf(score, sizeof score, "Black %d  White %d", m->state.score[0],
                     m->state.score[1]);
    paint_box((SDL_FRect){LEFT, 30, WIDTH, 84}, 14, 0x36425CFF);
    if (side != GRIDRULES_DRAW) board_draw_piece(m, side, LEFT + 42, 72, 56, 1);
    paint_text(MIDDLE + 32, score[0] ? 62 : 72, 16, BRIGHT, panel_status(m));
    paint_text(MIDDLE + 32, 89, 9, BRIGHT, score);
}

// Wraps the notice at spaces.
static void draw_notice(const char *text, float y) {
    for (char line[LINE + 1]; *text; y += 17) {
        size_t len = SDL_min(SDL_strlen(text), LINE), cut = len;
        while (cut > 0 && text[cut] && text[cut] != ' ') cut--;
        len = cut ? cut : len;
        SDL_strlcpy(line, text, len + 1);
        paint_text(MIDDLE, y, 9, 0xFFC933FF, line);
        text += len + (text[len] == ' ');
    }
}

void panel_run(match *m, SDL_Point mouse, bool clicked, const char *save_path) {
    static const char *const SIDES[] = {"Neither", "First", "Second"};
    pointer = mouse;
    is_click = clicked;
    draw_status(m);

    paint_text(MIDDLE, 138, 9, DIM, "New game");
    for (int i = 0; i < 4; i++) {
        const bool is_on = m->state.kind == GAMES[i].kind && m->state.gravity == GAMES[i].gravity;
        if (button(154, i, 2, GAMES[i].name, is_on)) match_new_game(m, GAMES[i].rules);
    }
    paint_text(MIDDLE, 266, 9, DIM, "Level");
    for (int level = 1; level <= 10; level++) {
        char label[4];
        if (button(282, level - 1, 5, SDL_itoa(level, label, 10), level == m->level))
            match_set_bot(m, level, m->bot_side);
    }
    paint_text(MIDDLE, 394, 9, DIM, "The bot plays");
    for (int32_t side = 0; side < 3; side++)
        if (button(410, side, 3, SIDES[side], side == m->bot_side))
            match_set_bot(m, m->level, side);

    if (button(482, 0, 3, "Undo", false)) match_undo(m);
    if (button(482, 1, 3, "Redo", false)) match_redo(m);
    if (button(482, 2, 3, "Hint", m->best_hint >= 0)) match_hint(m);
    if (button(530, 0, 2, "Save", false)) match_save(m, save_path);
    if (button(530, 1, 2, "Load", false)) match_load(m, save_path);
    draw_notice(m->notice, 596);
}
