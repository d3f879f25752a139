// The largest input of each kind, on a stack of 256 KB, and one past each limit.
#include "host.h"

#include <pthread.h>

enum { SIDE = 4096, CELLS = SIDE * SIDE, MOST_TEXT = 256 << 20 };

static char *text;

static void search(const gridrules_game *game, const char *options, uint64_t nodes) {
    gridrules_bot *bot;
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = nodes};
    gridrules_choice choice = {.struct_size = sizeof choice};
    GIVES(OK, bot_new, options, &bot);
    GIVES(OK, bot_choose, bot, game, &limits, &choice);
    GIVES(OK, game_check_move, game, choice.move);
    GIVES(OK, bot_solve, bot, game, &limits, &choice);
    GIVES(OK, game_check_move, game, choice.move);
    gridrules_bot_free(bot);
}

// Plays, searches, writes and reads back a game.
static void exercise(const char *rules) {
    gridrules_game *game, *loaded;
    int32_t *moves = (int32_t *)(void *)text;
    size_t count;
    uint64_t hash, again, totals[3];
    GIVES(OK, game_new, rules, &game);
    GIVES(OK, game_legal_moves, game, moves, CELLS, &count);
    GIVES(OK, game_play, game, moves[count - 1], NULL);
    GIVES(OK, game_hash, game, &hash);
    GIVES(OK, game_playouts, game, 1, 1, totals);
    search(game, "level=10", 2000);
    GIVES(OK, game_write_diagram, game, text, MOST_TEXT, &count);
    GIVES(OK, game_read_position, game, text, count, 0);
    GIVES(OK, game_save, game, text, MOST_TEXT, &count);
    GIVES(OK, game_load, text, count, &loaded);
    GIVES(OK, game_hash, loaded, &again);
    REQUIRE(hash == again);
    gridrules_game_free(loaded);
    gridrules_game_free(game);
}

static void boards(void) {
    static const char *const too_large[] = {
        "tictactoe:n=4097", "connect:rows=4097", "gomoku:cols=4097",
        "connect:k=4097",   "reversi:rows=28",   "reversi:cols=28",
    };
    gridrules_game *game;
    exercise("tictactoe:n=4096");
    exercise("connect:rows=4096,cols=4096,k=4096");
    exercise("gomoku:rows=4096,cols=4096,overlines=0");
    exercise("reversi:rows=26,cols=26");
    for (size_t i = 0; i < sizeof too_large / sizeof *too_large; i++)
        GIVES(BAD_SIZE, game_new, too_large[i], &game);
}

static void engines(void) {
    gridrules_tally *tally;
    int32_t answer = 0;
    GIVES(BAD_SIZE, tally_new, 1000001, &tally);
    GIVES(OK, tally_new, 1000000, &tally);
    int32_t at = 0;
    while (!answer && !gridrules_tally_move(tally, at, at, 2, &answer, NULL)) at++;
    REQUIRE(answer == 2 && at == 1000000);
    gridrules_tally_free(tally);

    gridrules_grid grid = {
        .cells = memset(text, 'X', CELLS), .len = MOST_TEXT, .rows = SIDE, .cols = SIDE};
    text[0] = 0;
    GIVES(OK, connect_check_win, &grid, 0, 0, 'X', SIDE, &answer);
    REQUIRE(answer);
    GIVES(BAD_SIZE, connect_check_win, &grid, 0, 0, 'X', SIDE + 1, &answer);
    text[CELLS - 1] = 'O';
    GIVES(OK, reversi_check_move, &grid, 0, 0, 'O', 'X', &answer);
    REQUIRE(answer);
    grid.rows++;
    GIVES(BAD_SIZE, reversi_check_move, &grid, 0, 0, 'O', 'X', &answer);
}

// The deepest recursion, and the deepest searches.
static void depths(void) {
    gridrules_game *game;
    gridrules_bot *bot;
    uint64_t leaves;
    GIVES(OK, game_new, "connect:rows=4096,cols=1", &game);
    GIVES(OK, game_perft, game, 64, &leaves);
    REQUIRE(leaves == 1);
    GIVES(BAD_ARGUMENT, game_perft, game, 65, &leaves);
    GIVES(BAD_OPTIONS, bot_new, "memory_mb=65537", &bot);
    search(game, "level=10", 100000);
    gridrules_game_free(game);

    static const char *const usual[] = {"connect4", "connect:rows=9,cols=12", "reversi", "gomoku"};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        gridrules_choice choice = {.struct_size = sizeof choice};
        GIVES(OK, game_new, usual[i], &game);
        GIVES(OK, bot_new, "level=5", &bot);
        while (!gridrules_bot_choose(bot, game, NULL, &choice, NULL)) {
            search(game, "level=10,memory_mb=1", 10000);
            GIVES(OK, game_play, game, choice.move, NULL);
        }
        GIVES(GAME_OVER, bot_choose, bot, game, NULL, &choice);
        gridrules_bot_free(bot);
        gridrules_game_free(game);
    }
}

// `core`, and then `filler` up to the longest text.
static const char *padded(const char *core, char filler) {
    return memcpy(memset(text, filler, MOST_TEXT + 1), core, strlen(core));
}

static void texts(void) {
    gridrules_game *game, *other;
    int32_t move;
    GIVES(OK, game_new, "tictactoe", &game);
    GIVES(OK, game_read_position, game, padded("X../.../...", ' '), MOST_TEXT, 0);
    GIVES(BAD_SIZE, game_read_position, game, padded("", '['), MOST_TEXT, 0);
    GIVES(BAD_TEXT, game_read_position, game, text, 100000, 0);
    GIVES(OK, game_read_moves, game, padded("b2", ' '), MOST_TEXT);
    GIVES(OK, game_read_move, game, text, MOST_TEXT, &move);
    GIVES(BAD_SAVE, game_load, text, MOST_TEXT, &other);
    GIVES(TOO_LARGE, game_read_position, game, text, MOST_TEXT + 1, 0);
    GIVES(TOO_LARGE, game_read_moves, game, text, MOST_TEXT + 1);
    GIVES(TOO_LARGE, game_read_move, game, text, MOST_TEXT + 1, &move);
    GIVES(TOO_LARGE, game_load, text, MOST_TEXT + 1, &other);
    GIVES(TOO_LARGE, game_new, padded("reversi", ' '), &other);
    text[MOST_TEXT] = '\0';
    GIVES(OK, game_new, text, &other);
    gridrules_game_free(other);
    gridrules_game_free(game);
}

static void *run(void *nothing) {
    boards();
    engines();
    depths();
    texts();
    return nothing;
}

int main(void) {
    pthread_attr_t small;
    pthread_t thread;
    REQUIRE(text = calloc(MOST_TEXT + 2, 1));
    REQUIRE(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 256 << 10));
    REQUIRE(!pthread_create(&thread, &small, run, NULL) && !pthread_join(thread, NULL));
    free(text);
    return REPORT("largest");
}
