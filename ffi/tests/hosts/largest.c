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

// Reviews a game, and reads it back from a record. An archive needs the rules to open a huge board.
static void analyse(const gridrules_game *game, const char *rules) {
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 200};
    gridrules_review review = {.struct_size = sizeof review};
    gridrules_bot *bot;
    gridrules_archive *archive;
    gridrules_game *read;
    int32_t done;
    size_t count;
    uint64_t hash, again;
    GIVES(OK, bot_new, "memory_mb=1", &bot);
    GIVES(OK, bot_start_review, bot, game, &limits);
    GIVES(OK, bot_step, bot, UINT32_MAX, &done);
    GIVES(OK, bot_review, bot, 0, &review);
    gridrules_bot_free(bot);
    GIVES(OK, game_write_record, game, GRIDRULES_PGN, text, MOST_TEXT, &count);
    GIVES(OK, archive_open, text, count, rules, &archive);
    GIVES(OK, archive_game, archive, 0, &read);
    GIVES(OK, game_canonical_hash, game, &hash);
    GIVES(OK, game_canonical_hash, read, &again);
    REQUIRE(hash == again);
    gridrules_game_free(read);
    gridrules_archive_free(archive);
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
    analyse(game, rules);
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
        "tictactoe:n=4097",   "connect:rows=4097", "gomoku:cols=4097", "connect:k=4097",
        "reversi:rows=28",    "reversi:cols=28",   "renju:rows=27",    "caro:rows=4097",
        "connect6:cols=4097", "pente:rows=4097",   "popout:cols=65",   "gomoku:rows=27,walls=a1",
    };
    gridrules_game *game;
    exercise("tictactoe:n=4096");
    exercise("connect:rows=4096,cols=4096,k=4096");
    exercise("gomoku:rows=4096,cols=4096,overlines=0");
    exercise("reversi:rows=26,cols=26");
    exercise("reversi:rows=26,cols=26,misere=1,walls=a1+z26");
    exercise("renju:rows=26,cols=26");
    exercise("popout:rows=64,cols=64");
    exercise("pente:rows=4095,cols=4095,tournament=1");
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

static void archives(void) {
    gridrules_archive *archive;
    gridrules_game *game;
    GIVES(TOO_LARGE, archive_open, padded("(;GM[4]", '('), MOST_TEXT + 1, NULL, &archive);
    GIVES(OK, archive_open, text, MOST_TEXT / 16, NULL, &archive);
    GIVES(BAD_TEXT, archive_game, archive, 0, &game);
    gridrules_archive_free(archive);
    GIVES(OK, archive_open, padded("(;GM[4];B[hh])", ' '), MOST_TEXT, NULL, &archive);
    GIVES(OK, archive_game, archive, 0, &game);
    gridrules_archive_free(archive);
    gridrules_game_free(game);
}

// Every byte of these tags takes three in a save.
static void tags(void) {
    static char key[256], value[(64 << 10) + 1];
    gridrules_game *game, *loaded;
    gridrules_state state = {.struct_size = sizeof state};
    size_t count;
    memset(key, '%', sizeof key - 1);
    memset(value, '%', sizeof value - 1);
    GIVES(OK, game_new, "tictactoe", &game);
    for (int tag = 0; tag <= 1024; tag++) {
        key[0] = (char)(1 + tag % 40);
        key[1] = (char)(1 + tag / 40);
        if (tag < 1024) GIVES(OK, game_set_tag, game, key, value);
    }
    GIVES(BAD_ARGUMENT, game_set_tag, game, key, value);
    GIVES(OK, game_save, game, text, MOST_TEXT, &count);
    GIVES(OK, game_load, text, count, &loaded);
    GIVES(OK, game_state, loaded, &state);
    REQUIRE(state.tags == 1024);
    gridrules_game_free(loaded);
    gridrules_game_free(game);
}

static void batches(void) {
    gridrules_batch *batch;
    int32_t actions[16];
    size_t count;
    const gridrules_arrays arrays = {.struct_size = sizeof arrays,
                                     .games = 16,
                                     .observation_size = 2 * CELLS,
                                     .actions = CELLS,
                                     .legal_action_mask = (uint8_t *)text};
    GIVES(BAD_SIZE, batch_new, "tictactoe", (1 << 22) + 1, &batch);
    GIVES(BAD_SIZE, batch_new, "tictactoe:n=4096", 17, &batch);
    GIVES(OK, batch_new, "tictactoe:n=4096", 16, &batch);
    GIVES(OK, batch_random_actions, batch, 1, actions, 16, &count);
    GIVES(OK, batch_step, batch, actions, 16, &arrays);
    REQUIRE(memchr(text + 15 * CELLS, 0, CELLS) == text + 15 * CELLS + actions[15]);
    gridrules_batch_free(batch);
}

static void *run(void *nothing) {
    boards();
    engines();
    depths();
    texts();
    archives();
    tags();
    batches();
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
