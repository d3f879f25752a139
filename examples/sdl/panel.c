#include "panel.h"

#include "advice.h"
#include "games.h"
#include "piece.h"

enum { LEFT = 680, WIDTH = 270, GAP = 6, HEIGHT = 34, LINE = 100 };
static const float MIDDLE = LEFT + WIDTH / 2;
static const colour BRIGHT = 0xF1F5F9FF, DIM = 0x8793A8FF, CARD = 0x232B3DFF;

typedef enum { OFF, ON, UNAVAILABLE } button_state;

static SDL_Point pointer;
static bool is_click;

// Draws the `index`-th button of a grid that is `across` wide, and says whether it was clicked.
static bool button(int top, int index, int across, const char *label, button_state state) {
    const float gap = across > 5 ? GAP / 2 : GAP, width = (WIDTH + gap) / across - gap;
    const SDL_FRect box = {LEFT + index % across * (width + gap),
                           (float)(top + index / across * (HEIGHT + GAP)), width, HEIGHT};
    const bool is_over = state != UNAVAILABLE && pointer.x >= box.x && pointer.x < box.x + box.w &&
                         pointer.y >= box.y && pointer.y < box.y + box.h;
    const colour ground[] = {is_over ? 0x36425CFF : CARD, GLOW, 0x171D2AFF};
    const colour ink[] = {BRIGHT, 0x10151FFF, 0x434D61FF};
    paint_box(box, 8, ground[state]);
    paint_text(box.x + width / 2, box.y + HEIGHT / 2, 9, ink[state], label);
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

void panel_detail(const match *m, char text[PANEL_DETAIL]) {
    const gridrules_state *state = &m->state;
    text[0] = '\0';
    if (state->kind == GRIDRULES_REVERSI || match_is(m, "pente"))
        SDL_snprintf(text, PANEL_DETAIL, "%sBlack %d  White %d",
                     match_is(m, "pente") ? "Pairs:  " : "", state->score[0], state->score[1]);
    else if (state->to_move && match_is(m, "connect6"))
        SDL_snprintf(text, PANEL_DETAIL, "%d stone%s to place", state->stones_left,
                     state->stones_left > 1 ? "s" : "");
    else if (state->to_move && m->block_count)
        SDL_strlcpy(text, state->block < 0 ? "In any open board" : "In the lit board",
                    PANEL_DETAIL);
}

static void draw_status(const match *m) {
    const int32_t side = m->state.outcome ? m->state.outcome : m->state.to_move;
    char detail[PANEL_DETAIL];
    panel_detail(m, detail);
    const float y = detail[0] ? 62 : 72;
    paint_box((SDL_FRect){LEFT, 30, WIDTH, 84}, 14, 0x36425CFF);
    if (side != GRIDRULES_DRAW) piece_draw(style_of(m), side, (SDL_FPoint){LEFT + 42, y}, 46, 1, 1);
    paint_text(MIDDLE + (side == GRIDRULES_DRAW ? 0 : 24), y, 16, BRIGHT, panel_status(m));
    paint_text(MIDDLE, 99, 9, BRIGHT, detail);
}

// Wraps the text at spaces, under the board and the panel.
static void draw_footer(const char *text, colour c) {
    float y = SDL_strlen(text) > LINE ? 669 : 677;
    for (char line[LINE + 1]; *text; y += 17) {
        size_t len = SDL_min(SDL_strlen(text), LINE), cut = len;
        while (cut > 0 && text[cut] && text[cut] != ' ') cut--;
        len = cut ? cut : len;
        SDL_strlcpy(line, text, len + 1);
        paint_text(490, y, 9, c, line);
        text += len + (text[len] == ' ');
    }
}

// Each of these starts a new game.
static void run_menu(match *m) {
    const menu_game *current = games_current(m);
    const bool misere = m->state.misere, walls = m->has_walls;
    paint_text(MIDDLE, 134, 9, DIM, "New game");
    for (int i = 0; i < GAME_COUNT; i++)
        if (button(148, i, 2, GAMES[i].label, &GAMES[i] == current))
            games_start(m, &GAMES[i], misere, walls);
    paint_text(MIDDLE, 361, 9, DIM, "With a twist");
    if (button(375, 0, 2, "Misere", current && current->misere_goal ? misere : UNAVAILABLE))
        games_start(m, current, !misere, walls);
    if (button(375, 1, 2, "Walls", current && current->walls ? walls : UNAVAILABLE))
        games_start(m, current, misere, !walls);
}

// A loaded game may want a longer or shorter line than the menu's.
static void draw_goal(const match *m) {
    const menu_game *game = games_current(m);
    char goal[64];
    SDL_snprintf(goal, sizeof goal, "A line of %d %s.", m->state.k,
                 m->state.misere ? "loses" : "wins");
    if (!game || (game->k && game->k != m->state.k))
        draw_footer(goal, DIM);
    else
        draw_footer(m->state.misere ? game->misere_goal : game->goal, DIM);
}

void panel_run(match *m, SDL_Point mouse, bool clicked, const char *save_path) {
    static const char *const SIDES[] = {"Neither", "First", "Second"};
    pointer = mouse;
    is_click = clicked;
    draw_status(m);
    run_menu(m);

    paint_text(MIDDLE, 428, 9, DIM, "Level");
    for (int level = 1; level <= 10; level++) {
        char label[4];
        if (button(442, level - 1, 10, SDL_itoa(level, label, 10), level == m->level))
            match_set_bot(m, level, m->bot_side);
    }
    paint_text(MIDDLE, 495, 9, DIM, "The bot plays");
    for (int32_t side = 0; side < 3; side++)
        if (button(509, side, 3, SIDES[side], side == m->bot_side))
            match_set_bot(m, m->level, side);

    if (button(576, 0, 3, "Undo", OFF)) match_undo(m);
    if (button(576, 1, 3, "Redo", OFF)) match_redo(m);
    if (button(576, 2, 3, "Hint", m->best_hint >= 0)) match_hint(m);
    if (button(616, 0, 3, "Save", OFF)) match_save(m, save_path);
    if (button(616, 1, 3, "Load", OFF)) match_load(m, save_path);
    if (button(616, 2, 3, "Threats", m->shows_threats)) match_toggle_threats(m);
    if (m->notice[0])
        draw_footer(m->notice, 0xFFC933FF);
    else if (m->best_hint >= 0 || m->shows_threats)
        advice_explain(m);
    else
        draw_goal(m);
}
