#include "match.h"

#include "../file.h"

#include <SDL.h>
#include <string.h>

// A frame lasts 16,667 microseconds, and the bot gets this many of them.
enum { SLICE = 4000 };
// Enough for rules that name every cell as a wall.
enum { MOST_TEXT = 8 * MOST_CELLS };
// Only level 10 and hints would think for longer.
static const gridrules_limits LIMITS = {.struct_size = sizeof LIMITS, .max_ms = 400};
static const float ANIMATION_SECONDS = 0.45f;

static gridrules_error error;

// Whether a call succeeded. If not, the player is told why.
static bool ok(match *m, gridrules_status status) {
    if (status != GRIDRULES_OK) SDL_strlcpy(m->notice, error.message, sizeof m->notice);
    return status == GRIDRULES_OK;
}

bool match_is(const match *m, const char *name) {
    return SDL_strcmp(m->name, name) == 0;
}

// Marks the last move, and in Connect6 the other stone of its turn.
static void mark_recent(match *m) {
    int32_t moves[MOST_CELLS];
    size_t count = 0;
    if (m->state.last_move < 0) return;
    square *last = &m->squares[m->state.last_move];
    last->is_recent = true;
    if (match_is(m, "connect6") &&
        ok(m, gridrules_game_history(m->game, moves, MOST_CELLS, &count, &error)) && count > 1)
        m->squares[moves[count - 2]].is_recent = m->squares[moves[count - 2]].piece == last->piece;
}

// Threats need no bot, and no search.
static void mark_threats(match *m) {
    int32_t list[MOST_CELLS];
    size_t count = 0;
    for (int32_t player = GRIDRULES_FIRST; player <= GRIDRULES_SECOND; player++) {
        if (ok(m, gridrules_game_forks(m->game, player, list, MOST_CELLS, &count, &error)))
            for (size_t i = 0; i < count; i++) m->squares[list[i]].threats[player - 1] = FORK;
        if (ok(m, gridrules_game_winning_moves(m->game, player, list, MOST_CELLS, &count, &error)))
            for (size_t i = 0; i < count; i++) m->squares[list[i]].threats[player - 1] = WIN;
    }
    if (ok(m, gridrules_game_stable_discs(m->game, list, MOST_CELLS, &count, &error)))
        for (size_t i = 0; i < count; i++) m->squares[list[i]].is_stable = true;
}

// Reads the position from the library after any change, and drops the search of the old one.
static void refresh(match *m) {
    uint8_t cells[MOST_CELLS];
    int32_t list[MOST_CELLS];
    size_t count = 0;
    SDL_zero(m->squares);
    m->task = IDLE;
    m->preview = m->best_hint = GRIDRULES_NO_MOVE;
    m->progress = 1;
    m->has_walls = false;
    m->notice[0] = '\0';
    m->state.struct_size = sizeof m->state;
    ok(m, gridrules_game_state(m->game, &m->state, &error));
    if (ok(m, gridrules_game_cells(m->game, cells, MOST_CELLS, &count, &error)))
        for (size_t i = 0, len; i < count; i++) {
            square *s = &m->squares[i];
            s->piece = cells[i];
            m->has_walls |= cells[i] == GRIDRULES_WALL;
            ok(m, gridrules_game_write_move(m->game, (int32_t)i, s->name, sizeof s->name, &len,
                                            &error));
        }
    if (ok(m, gridrules_game_legal_moves(m->game, list, MOST_CELLS, &count, &error)))
        for (size_t i = 0; i < count && list[i] >= 0; i++) m->squares[list[i]].is_legal = true;
    if (ok(m, gridrules_game_last_flips(m->game, list, MOST_CELLS, &count, &error)))
        for (size_t i = 0; i < count; i++) m->squares[list[i]].was_flipped = true;
    if (ok(m, gridrules_game_winning_cells(m->game, list, MOST_CELLS, &count, &error)))
        for (size_t i = 0; i < count; i++) m->squares[list[i]].has_won = true;
    ok(m, gridrules_game_blocks(m->game, m->blocks, SDL_arraysize(m->blocks), &m->block_count,
                                &error));
    mark_recent(m);
    if (m->shows_threats) mark_threats(m);
}

static void play(match *m, int32_t move) {
    if (!ok(m, gridrules_game_play(m->game, move, NULL, &error))) return;
    m->mover = m->state.to_move;
    refresh(m);
    m->progress = 0;
    if (move == GRIDRULES_PASS) SDL_strlcpy(m->notice, "No move, so a pass", sizeof m->notice);
}

static bool must_pass(const match *m) {
    return gridrules_game_check_move(m->game, GRIDRULES_PASS, NULL) == GRIDRULES_OK;
}

// Whether the next move is made without a click.
static bool is_automatic(const match *m) {
    return m->state.to_move && (m->state.to_move == m->bot_side || must_pass(m));
}

// Takes over a game, unless it is too large to draw.
static void adopt(match *m, gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    char rules[MOST_TEXT] = "";
    size_t len = 0;
    const bool is_read = !gridrules_game_state(game, &state, NULL) &&
                         !gridrules_game_rules(game, rules, sizeof rules, &len, NULL);
    rules[strcspn(rules, ":")] = '\0';
    const int rows = state.rows + (SDL_strcmp(rules, "popout") == 0);
    if (!is_read || rows * state.cols > MOST_CELLS) {
        SDL_strlcpy(m->notice, "That board is too large to draw", sizeof m->notice);
        gridrules_game_free(game);
        return;
    }
    gridrules_game_free(m->game);
    m->game = game;
    m->rows = rows;
    SDL_strlcpy(m->name, rules, sizeof m->name);
    refresh(m);
}

void match_new_game(match *m, const char *rules) {
    gridrules_game *game;
    if (ok(m, gridrules_game_new(rules, &game, &error))) adopt(m, game);
}

void match_set_bot(match *m, int level, int32_t side) {
    char options[64];
    gridrules_bot *bot;
    SDL_snprintf(options, sizeof options, "level=%d,seed=%u", level,
                 (unsigned)SDL_GetPerformanceCounter());
    if (!ok(m, gridrules_bot_new(options, &bot, &error))) return;
    gridrules_bot_free(m->bot);
    m->bot = bot;
    m->level = level;
    m->bot_side = side;
    refresh(m);
}

void match_free(match *m) {
    gridrules_bot_free(m->bot);
    gridrules_game_free(m->game);
}

// The move that a click at (row, col) would be.
static int32_t move_at(const match *m, int row, int col) {
    const gridrules_state *state = &m->state;
    if (row < 0 || row >= m->rows || col < 0 || col >= state->cols || is_automatic(m))
        return GRIDRULES_NO_MOVE;
    int32_t move = row * state->cols + col;
    // Under the board that is a pop. If the column is full, the move stays as it is, and playing it
    // says why not.
    if (state->gravity && row < state->rows) gridrules_game_landing(m->game, col, &move, NULL);
    return move;
}

void match_point(match *m, int row, int col) {
    int32_t move = move_at(m, row, col), flips[MOST_CELLS];
    size_t count = 0;
    const bool is_legal = !gridrules_game_flips(m->game, move, flips, MOST_CELLS, &count, NULL);
    m->preview = is_legal ? move : GRIDRULES_NO_MOVE;
    for (int i = 0; i < MOST_CELLS; i++) m->squares[i].would_flip = false;
    for (size_t i = 0; i < count; i++) m->squares[flips[i]].would_flip = true;
}

void match_click(match *m, int row, int col) {
    const int32_t move = move_at(m, row, col);
    if (move == GRIDRULES_NO_MOVE) return;
    // The library counts rows and columns from 0, and the labels on the board do not.
    const gridrules_status status = gridrules_game_check_move(m->game, move, NULL);
    if (status == GRIDRULES_OCCUPIED && !m->state.gravity)
        SDL_strlcpy(m->notice, "That place is taken", sizeof m->notice);
    else if (m->squares[move].piece == GRIDRULES_WALL)
        SDL_strlcpy(m->notice, "That is a wall", sizeof m->notice);
    else
        play(m, move);
}

// Undo and redo go on to the next move that a person makes: in Connect6, one stone.
void match_undo(match *m) {
    while (ok(m, gridrules_game_undo(m->game, &error))) {
        refresh(m);
        if (!is_automatic(m) || m->state.ply == 0) break;
    }
}

void match_redo(match *m) {
    while (ok(m, gridrules_game_redo(m->game, &error))) {
        refresh(m);
        if (!is_automatic(m) || m->state.undone == 0) break;
    }
}

void match_hint(match *m) {
    if (!is_automatic(m) && ok(m, gridrules_bot_start_hints(m->bot, m->game, &LIMITS, &error)))
        m->task = HINTING;
}

void match_toggle_threats(match *m) {
    m->shows_threats = !m->shows_threats;
    m->notice[0] = '\0';
    if (m->shows_threats) mark_threats(m);
}

static void read_hints(match *m) {
    int32_t ranking[MOST_CELLS];
    size_t count = 0;
    if (!ok(m, gridrules_bot_ranking(m->bot, ranking, MOST_CELLS, &count, &error))) return;
    m->best_hint = ranking[0];
    for (size_t i = 0; i < count; i++) {
        gridrules_choice hint = {.struct_size = sizeof hint};
        if (!ok(m, gridrules_bot_hint(m->bot, ranking[i], &hint, &error)) || !hint.depth) continue;
        square *s = &m->squares[ranking[i]];
        const char *word = hint.outcome == GRIDRULES_DRAW     ? "draw"
                           : hint.outcome == m->state.to_move ? "win"
                                                              : "loss";
        s->rank = (int)i;
        // Rounding towards even keeps an estimate from reading as 0% or 100%.
        if (hint.outcome == GRIDRULES_IN_PLAY)
            SDL_snprintf(s->hint, sizeof s->hint, "%d%%", 50 + (hint.chance - 5000) / 100);
        else if (hint.outcome == m->state.to_move && hint.plies)
            SDL_snprintf(s->hint, sizeof s->hint, "in %d", (hint.plies + 1) / 2);
        else
            SDL_strlcpy(s->hint, word, sizeof s->hint);
    }
}

void match_update(match *m, float seconds) {
    m->progress = SDL_min(1, m->progress + seconds / ANIMATION_SECONDS);
    if (m->task == IDLE && is_automatic(m) &&
        ok(m, gridrules_bot_start(m->bot, m->game, &LIMITS, &error)))
        m->task = CHOOSING;
    if (m->task == IDLE) return;

    // The bot thinks while the last move is still being animated.
    int32_t done = 0;
    gridrules_choice choice = {.struct_size = sizeof choice};
    if (!ok(m, gridrules_bot_step(m->bot, SLICE, &done, &error)) ||
        !ok(m, gridrules_bot_result(m->bot, &choice, &error))) {
        m->task = IDLE;
    } else if (m->task == HINTING) {
        read_hints(m);
        if (done) m->task = IDLE;
    } else if (done && m->progress == 1) {
        play(m, choice.move);
    }
}

void match_save(match *m, const char *path) {
    // A game can outlast its board, so ask for the length.
    size_t len = 0;
    if (!ok(m, gridrules_game_save(m->game, NULL, 0, &len, &error))) return;
    char *text = SDL_malloc(len + 1);
    const bool saved = text && !gridrules_game_save(m->game, text, len + 1, &len, NULL) &&
                       replace_file(path, text);
    SDL_snprintf(m->notice, sizeof m->notice, saved ? "Saved" : "Cannot write %s", path);
    SDL_free(text);
}

void match_load(match *m, const char *path) {
    size_t len = 0;
    gridrules_game *game;
    char *text = SDL_LoadFile(path, &len);
    if (!text) SDL_strlcpy(m->notice, SDL_GetError(), sizeof m->notice);
    if (text && ok(m, gridrules_game_load(text, len, &game, &error))) adopt(m, game);
    SDL_free(text);
}
