// A C program written against release 1.0, which calls every function. Never edit it.
#include "gridrules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static gridrules_error error;
static int passed, failed;

static void check(int holds, const char *what, int line) {
    if (holds) {
        passed++;
    } else {
        failed++;
        printf("%s:%d: failed: %s (last error: %s)\n", __FILE__, line, what, error.message);
    }
}

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TEXT(literal) literal, sizeof(literal) - 1
#define CHECK(condition) check((condition) != 0, #condition, __LINE__)
#define CALL(function, ...) CHECK(gridrules_##function(__VA_ARGS__, &error) == GRIDRULES_OK)
// The call gives this status, and a message in any words.
#define REFUSED(wanted, function, ...) \
    CHECK((error.status = error.message[0] = 0, gridrules_##function(__VA_ARGS__, &error)) == \
              GRIDRULES_##wanted && \
          error.status == GRIDRULES_##wanted && error.message[0])

static gridrules_game *game_after(const char *rules, const char *moves) {
    gridrules_game *game = NULL;
    CALL(game_new, rules, &game);
    CALL(game_read_moves, game, moves, strlen(moves));
    return game;
}

static gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    CALL(game_state, game, &state);
    return state;
}

// The tally, and the two checks on the caller's own array.

typedef struct {
    int32_t player, row, col;
} placement;

static void tally_case(int32_t n, const placement *moves, size_t count) {
    gridrules_tally *tally = NULL;
    int32_t winner = -1;
    CALL(tally_new, n, &tally);
    for (size_t i = 0; i < count; i++) {
        CALL(tally_move, tally, moves[i].row, moves[i].col, moves[i].player, &winner);
        CHECK(winner == (i + 1 == count ? moves[i].player : 0));
    }
    placement last = moves[count - 1];
    REFUSED(BAD_COUNT, tally_move, tally, last.row, last.col, last.player, &winner);
    REFUSED(OFF_BOARD, tally_move, tally, -1, 0, 1, &winner);
    REFUSED(BAD_ARGUMENT, tally_move, tally, 0, 0, 3, &winner);
    CHECK(winner == last.player);
    CALL(tally_undo, tally, last.row, last.col, last.player);
    CALL(tally_move, tally, last.row, last.col, last.player, &winner);
    CHECK(winner == last.player);
    CALL(tally_reset, tally);
    REFUSED(BAD_COUNT, tally_undo, tally, last.row, last.col, last.player);
    gridrules_tally_free(tally);
}

static void tally(void) {
    const placement row[] = {{1, 0, 0}, {2, 1, 0}, {1, 0, 1}, {2, 1, 1}, {1, 0, 2}};
    const placement diagonal[] = {{1, 0, 0}, {2, 0, 1}, {1, 1, 1}, {2, 0, 2}, {1, 2, 2}};
    const placement repeats[] = {{2, 0, 3}, {1, 1, 0}, {2, 1, 2}, {1, 2, 1},
                                 {2, 2, 1}, {1, 3, 2}, {2, 3, 0}};
    tally_case(3, row, COUNT(row));
    tally_case(3, diagonal, COUNT(diagonal));
    tally_case(4, repeats, COUNT(repeats));

    const uint8_t empty[16] = {0};
    gridrules_game *game = game_after("tictactoe:n=4", "");
    CALL(game_set_position, game, empty, sizeof empty, 2);
    for (size_t i = 0; i < 4; i++)
        CALL(game_place, game, repeats[i].row, repeats[i].col, repeats[i].player, NULL);
    REFUSED(OCCUPIED, game_place, game, 2, 1, 2, NULL);
    gridrules_game_free(game);
}

static void reversi_check(void) {
    const char a[] = "...B.......W.......W.......W....WBB.WWWB...B.......B.......W....";
    const char b[] = ".........B..W.....W........WB...............BW.......W........B.";
    gridrules_grid grid = {.cells = a, .len = 64, .rows = 8, .cols = 8, .empty = '.'};
    int32_t legal = -1;
    CALL(reversi_check_move, &grid, 4, 3, 'B', 'W', &legal);
    CHECK(legal == 1);
    CALL(reversi_check_move, &grid, 0, 3, 'B', 'W', &legal);
    CHECK(legal == 0);
    grid.cells = b;
    CALL(reversi_check_move, &grid, 4, 4, 'W', 'B', &legal);
    CHECK(legal == 0);
    REFUSED(OFF_BOARD, reversi_check_move, &grid, 0, 8, 'W', 'B', &legal);
    REFUSED(BAD_GRID, reversi_check_move, &grid, 0, 0, 'W', 'W', &legal);
    grid.len = 63;
    REFUSED(BAD_GRID, reversi_check_move, &grid, 0, 0, 'W', 'B', &legal);
}

static void connect_check(void) {
    int32_t wins = -1;
    int columns[7][6] = {{0}};
    columns[3][5] = columns[4][4] = columns[6][2] = -1;
    gridrules_grid grid = {columns,     sizeof columns,    6,           7,
                           sizeof(int), sizeof columns[0], sizeof(int), 0};
    CALL(connect_check_win, &grid, 3, 5, -1, 4, &wins);
    CHECK(wins == 1);
    CALL(connect_check_win, &grid, 3, 5, 1, 4, &wins);
    CHECK(wins == 0);
    REFUSED(OCCUPIED, connect_check_win, &grid, 5, 3, 1, 4, &wins);
    REFUSED(BAD_SIZE, connect_check_win, &grid, 0, 0, 1, -4, &wins);
    grid.row_stride = -4;
    REFUSED(BAD_GRID, connect_check_win, &grid, 0, 0, 1, 4, &wins);

    struct {
        float x;
        short owner;
    } tiles[3] = {{0, 3}, {0, 0}, {0, 3}};
    gridrules_grid field = {
        &tiles[0].owner, sizeof tiles - sizeof(float), 1, 3, 0, sizeof tiles[0], sizeof(short), 0};
    CALL(connect_check_win, &field, 0, 1, 3, 3, &wins);
    CHECK(wins == 1);
}

static void test_engines(void) {
    tally();
    reversi_check();
    connect_check();
}

// Whole games.

static void lines(void) {
    const char *overline = "a15 a13 b15 c13 c15 e13 e15 g13 f15 i13 d15";
    const struct {
        const char *rules, *moves;
        int32_t outcome;
        size_t cells;
    } cases[] = {
        {"connect", "76655454144", 1, 4},
        {"connect", "777171727", 1, 4},
        {"connect", "112244553", 1, 5},
        {"connect", "275426276454667743573232412373156635541111", 2, 4},
        {"connect", "6173122", 0, 0},
        {"connect", "211121171", 0, 0},
        {"tictactoe", "a3 b3 a2 c3 c2 b2 b1 c1 a1", 1, 3},
        {"gomoku", overline, 1, 6},
        {"gomoku:overlines=0", overline, 0, 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        gridrules_game *game = game_after(cases[i].rules, cases[i].moves);
        size_t count = 99;
        CALL(game_winning_cells, game, NULL, 0, &count);
        CHECK(state_of(game).outcome == cases[i].outcome && count == cases[i].cells);
        gridrules_game_free(game);
    }
}

static void reversi(void) {
    int32_t list[64];
    size_t count = 0;
    gridrules_game *game = game_after("reversi", "d3 c3 b3 b2 f5 a3 a1 c1");
    CALL(game_legal_moves, game, list, COUNT(list), &count);
    CHECK(count == 1 && list[0] == GRIDRULES_PASS);
    REFUSED(MUST_PASS, game_play, game, 63, NULL);
    CALL(game_play, game, GRIDRULES_PASS, NULL);
    CALL(game_last_flips, game, list, COUNT(list), &count);
    CHECK(count == 0);
    CALL(game_legal_moves, game, list, COUNT(list), &count);
    CHECK(count == 2 && list[0] == 20 && list[1] == 45);

    CALL(game_reset, game);
    CALL(game_read_moves, game, TEXT("e6 f4 e3 f6 g5 d6 e7 f5 c5"));
    gridrules_state state = state_of(game);
    CHECK(state.outcome == 1 && state.to_move == 0 && state.ply == 9 && state.last_move == 34);
    CHECK(state.pieces[0] == 13 && state.pieces[1] == 0 && state.score[0] == 64 &&
          state.score[1] == 0);
    REFUSED(GAME_OVER, game_play, game, 0, NULL);

    CALL(game_reset, game);
    CALL(game_read_moves, game, TEXT("d3 c3 b3 b2 c4 a3"));
    REFUSED(FLIPS_NOTHING, game_check_move, game, 15);

    uint8_t start[64], now[64];
    CALL(game_reset, game);
    CALL(game_cells, game, start, sizeof start, &count);
    CALL(game_flips, game, 19, list, COUNT(list), &count);
    CHECK(count == 1 && list[0] == 27);
    CALL(game_play, game, 19, NULL);
    CALL(game_last_flips, game, list + 1, 1, &count);
    CHECK(count == 1 && list[1] == 27);
    CALL(game_undo, game);
    CALL(game_cells, game, now, sizeof now, &count);
    CHECK(memcmp(start, now, 64) == 0 && state_of(game).to_move == 1 && state_of(game).undone == 1);
    REFUSED(CANNOT_PASS, game_play, game, GRIDRULES_PASS, NULL);
    REFUSED(NO_GRAVITY, game_drop, game, 3, NULL);
    gridrules_game_free(game);
}

static void dropping_and_history(void) {
    gridrules_game *game = game_after("connect", "111111"), *copy = NULL;
    int32_t move = 0, outcome = -1, player = 0, history[16];
    size_t count = 0;
    REFUSED(COLUMN_FULL, game_drop, game, 0, &outcome);
    REFUSED(FLOATING, game_place, game, 0, 3, 1, &outcome);
    CALL(game_landing, game, 3, &move);
    CHECK(move == 38 && outcome == -1);
    CALL(game_drop, game, 3, &outcome);
    CALL(game_cell, game, 5, 3, &player);
    CHECK(outcome == GRIDRULES_IN_PLAY && player == 1);
    REFUSED(OUT_OF_TURN, game_place, game, 5, 4, 1, NULL);
    REFUSED(OUT_OF_TURN, game_play_as, game, 39, 1, NULL);

    const int32_t moves[] = {39, 31, 39};
    REFUSED(OCCUPIED, game_play_all, game, moves, 3, NULL);
    CHECK(error.position == 2 && state_of(game).ply == 7);
    CALL(game_play_all, game, moves, 2, NULL);
    CALL(game_undo, game);
    CALL(game_clone, game, &copy);
    CALL(game_redo, copy);
    REFUSED(NOTHING_TO_REDO, game_redo, copy);
    CALL(game_history, copy, history, COUNT(history), &count);
    CHECK(count == 9 && history[0] == 35 && history[8] == 31 && state_of(game).ply == 8);
    CALL(game_reset, game);
    REFUSED(NOTHING_TO_UNDO, game_undo, game);
    gridrules_state state = state_of(game);
    CHECK(state.last_move == GRIDRULES_NO_MOVE && state.kind == GRIDRULES_CONNECT && state.k == 4 &&
          state.gravity);
    gridrules_game_free(game);
    gridrules_game_free(copy);
}

static void setting_up(void) {
    gridrules_game *game = game_after("tictactoe", "a3");
    REFUSED(OCCUPIED, game_read_moves, game, TEXT("a3"));
    CHECK(state_of(game).to_move == 2);
    uint8_t cells[9] = {1, 1, 1, 2, 2, 2, 0, 0, 3};
    REFUSED(BAD_SIZE, game_set_position, game, cells, 8, 1);
    REFUSED(BAD_ARGUMENT, game_set_position, game, cells, 9, 1);
    CHECK(error.position == 8);
    cells[8] = 0;
    REFUSED(BAD_POSITION, game_set_position, game, cells, 9, 1);
    cells[0] = cells[1] = cells[3] = 0;
    REFUSED(BAD_ARGUMENT, game_set_position, game, cells, 9, 3);
    REFUSED(NO_SIDE_TO_MOVE, game_set_position, game, cells, 9, 0);
    CHECK(state_of(game).ply == 1);
    CALL(game_set_position, game, cells, 9, 2);
    int32_t outcome = 0;
    CALL(game_play, game, 3, &outcome);
    CHECK(outcome == 2);
    gridrules_game_free(game);
}

static void perft(const char *rules, const uint64_t *counts, size_t depths) {
    gridrules_game *game = game_after(rules, "");
    uint64_t leaves = 0;
    for (size_t depth = 0; depth < depths; depth++) {
        CALL(game_perft, game, (int32_t)depth, &leaves);
        CHECK(leaves == counts[depth]);
    }
    REFUSED(BAD_ARGUMENT, game_perft, game, -1, &leaves);
    gridrules_game_free(game);
}

static void test_games(void) {
    const uint64_t discs[] = {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288};
    const uint64_t drops[] = {1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234};
    const uint64_t marks[] = {1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0};
    lines();
    reversi();
    dropping_and_history();
    setting_up();
    perft("reversi", discs, COUNT(discs));
    perft("connect", drops, COUNT(drops));
    perft("tictactoe", marks, COUNT(marks));
}

// The conventions at the top of the header.

static void errors(void) {
    gridrules_game *game = game_after("tictactoe", ""), *out = game;
    REFUSED(BAD_RULES, game_new, "tictactoe:q=3", &out);
    CHECK(out == NULL && error.position == 10);
    REFUSED(BAD_RULES, game_new, "go\xFF", &out);
    REFUSED(BAD_SIZE, game_new, "reversi:rows=1", &out);
    gridrules_tally *tally = NULL;
    REFUSED(BAD_SIZE, tally_new, INT32_MIN, &tally);
    CHECK(error.position == UINT32_MAX);

    CHECK(gridrules_game_play(game, 9, NULL, NULL) == GRIDRULES_OFF_BOARD);
    CALL(game_play, game, 4, NULL);
    CHECK(error.status == GRIDRULES_BAD_SIZE);
    CHECK(strcmp(gridrules_status_name(GRIDRULES_OCCUPIED), "GRIDRULES_OCCUPIED") == 0);
    CHECK(strcmp(gridrules_status_name(-1), "GRIDRULES_UNKNOWN") == 0);
    CHECK(atoi(gridrules_library_version()) >= 1);
    gridrules_game_free(game);
}

static void buffers(void) {
    gridrules_game *game = game_after("reversi", "");
    int32_t moves[5] = {7, 7, 7, 7, 7};
    size_t count = 0;
    REFUSED(BUFFER_TOO_SMALL, game_legal_moves, game, moves, 3, &count);
    CHECK(count == 4 && moves[0] == 7);
    CALL(game_legal_moves, game, moves, SIZE_MAX, &count);
    CHECK(moves[3] == 44 && moves[4] == 7);

    char text[32] = "untouched";
    CALL(game_rules, game, NULL, 0, &count);
    REFUSED(BUFFER_TOO_SMALL, game_rules, game, text, count, &count);
    CHECK(count == 21 && strcmp(text, "untouched") == 0);
    CALL(game_rules, game, text, count + 1, &count);
    CHECK(strcmp(text, "reversi:rows=8,cols=8") == 0);
    gridrules_game_free(game);
}

static void struct_sizes(void) {
    gridrules_game *game = game_after("connect", "4");
    for (uint32_t size = 0; size <= sizeof(gridrules_state) + 16; size++) {
        union {
            gridrules_state state;
            unsigned char bytes[sizeof(gridrules_state) + 32];
        } room;
        memset(&room, 0xAA, sizeof room);
        room.state.struct_size = size;
        gridrules_status status = gridrules_game_state(game, &room.state, &error);
        CHECK(status == (size < 44 ? GRIDRULES_BAD_ARGUMENT : GRIDRULES_OK));
        CHECK(room.state.struct_size == size && (room.state.last_move == 38) == (size >= 44));
        CHECK(room.bytes[size < 44 ? 4 : size] == 0xAA);
    }
    gridrules_game_free(game);
}

#define NEEDS_LIST(function, buffer) \
    REFUSED(NULL_POINTER, function, NULL, buffer, 1, &count); \
    REFUSED(NULL_POINTER, function, game, NULL, 1, &count); \
    REFUSED(NULL_POINTER, function, game, buffer, 1, NULL)

static void null_game_pointers(void) {
    gridrules_game *game = game_after("connect", "4"), *out = NULL;
    gridrules_state state = state_of(game);
    int32_t number = 0;
    uint64_t wide[3];
    uint8_t cell = 0;
    char letter = 0;
    size_t count = 99;
    REFUSED(NULL_POINTER, game_new, NULL, &out);
    REFUSED(NULL_POINTER, game_new, "reversi", NULL);
    REFUSED(NULL_POINTER, game_clone, NULL, &out);
    REFUSED(NULL_POINTER, game_clone, game, NULL);
    REFUSED(NULL_POINTER, game_play, NULL, 0, NULL);
    REFUSED(NULL_POINTER, game_place, NULL, 0, 0, 1, NULL);
    REFUSED(NULL_POINTER, game_drop, NULL, 0, NULL);
    REFUSED(NULL_POINTER, game_play_all, NULL, &number, 1, NULL);
    REFUSED(NULL_POINTER, game_play_all, game, NULL, 1, NULL);
    REFUSED(NULL_POINTER, game_undo, NULL);
    REFUSED(NULL_POINTER, game_redo, NULL);
    REFUSED(NULL_POINTER, game_reset, NULL);
    REFUSED(NULL_POINTER, game_set_position, NULL, &cell, 1, 1);
    REFUSED(NULL_POINTER, game_set_position, game, NULL, 42, 1);
    REFUSED(NULL_POINTER, game_state, NULL, &state);
    REFUSED(NULL_POINTER, game_state, game, NULL);
    REFUSED(NULL_POINTER, game_cell, NULL, 0, 0, &number);
    REFUSED(NULL_POINTER, game_cell, game, 0, 0, NULL);
    REFUSED(NULL_POINTER, game_check_move, NULL, 0);
    REFUSED(NULL_POINTER, game_landing, NULL, 0, &number);
    REFUSED(NULL_POINTER, game_landing, game, 0, NULL);
    REFUSED(NULL_POINTER, game_hash, NULL, wide);
    REFUSED(NULL_POINTER, game_hash, game, NULL);
    REFUSED(NULL_POINTER, game_perft, NULL, 1, wide);
    REFUSED(NULL_POINTER, game_perft, game, 1, NULL);
    REFUSED(NULL_POINTER, game_playouts, NULL, 1, 1, wide);
    REFUSED(NULL_POINTER, game_playouts, game, 1, 1, NULL);
    REFUSED(NULL_POINTER, game_flips, NULL, 35, &number, 1, &count);
    REFUSED(NULL_POINTER, game_flips, game, 35, NULL, 1, &count);
    REFUSED(NULL_POINTER, game_flips, game, 35, &number, 1, NULL);
    NEEDS_LIST(game_cells, &cell);
    NEEDS_LIST(game_legal_moves, &number);
    NEEDS_LIST(game_last_flips, &number);
    NEEDS_LIST(game_winning_cells, &number);
    NEEDS_LIST(game_history, &number);
    NEEDS_LIST(game_rules, &letter);
    NEEDS_LIST(game_write_moves, &letter);
    NEEDS_LIST(game_write_position, &letter);
    NEEDS_LIST(game_write_diagram, &letter);
    NEEDS_LIST(game_save, &letter);
    REFUSED(NULL_POINTER, game_write_move, NULL, 0, &letter, 1, &count);
    REFUSED(NULL_POINTER, game_write_move, game, 0, NULL, 1, &count);
    REFUSED(NULL_POINTER, game_write_move, game, 0, &letter, 1, NULL);
    REFUSED(NULL_POINTER, game_read_move, NULL, "4", 1, &number);
    REFUSED(NULL_POINTER, game_read_move, game, NULL, 1, &number);
    REFUSED(NULL_POINTER, game_read_move, game, "4", 1, NULL);
    REFUSED(NULL_POINTER, game_read_moves, NULL, "4", 1);
    REFUSED(NULL_POINTER, game_read_moves, game, NULL, 0);
    REFUSED(NULL_POINTER, game_read_position, NULL, ".", 1, 1);
    REFUSED(NULL_POINTER, game_read_position, game, NULL, 1, 1);
    REFUSED(NULL_POINTER, game_load, NULL, 1, &out);
    REFUSED(NULL_POINTER, game_load, "", 0, NULL);
    CHECK(count == 99 && state_of(game).ply == 1);
    gridrules_game_free(game);
    gridrules_game_free(NULL);
}

static void null_engine_pointers(void) {
    gridrules_tally *tally = NULL;
    gridrules_grid grid = {.cells = ".", .len = 1, .rows = 1, .cols = 1, .empty = '.'};
    int32_t answer = 0;
    REFUSED(NULL_POINTER, tally_new, 3, NULL);
    CALL(tally_new, 3, &tally);
    REFUSED(NULL_POINTER, tally_move, NULL, 0, 0, 1, &answer);
    REFUSED(NULL_POINTER, tally_move, tally, 0, 0, 1, NULL);
    REFUSED(BAD_COUNT, tally_undo, tally, 0, 0, 1);
    REFUSED(NULL_POINTER, tally_undo, NULL, 0, 0, 1);
    REFUSED(NULL_POINTER, tally_reset, NULL);
    REFUSED(NULL_POINTER, reversi_check_move, NULL, 0, 0, 1, 2, &answer);
    REFUSED(NULL_POINTER, reversi_check_move, &grid, 0, 0, 1, 2, NULL);
    REFUSED(NULL_POINTER, connect_check_win, NULL, 0, 0, 1, 4, &answer);
    REFUSED(NULL_POINTER, connect_check_win, &grid, 0, 0, 1, 4, NULL);
    grid.cells = NULL;
    REFUSED(NULL_POINTER, connect_check_win, &grid, 0, 0, 1, 4, &answer);
    gridrules_tally_free(tally);
    gridrules_tally_free(NULL);
}

static void test_conventions(void) {
    errors();
    buffers();
    struct_sizes();
    null_game_pointers();
    null_engine_pointers();
}

// Reading, writing, saving and loading.

static void reading_and_writing(void) {
    gridrules_game *game = game_after("tictactoe", "1. B2 A3");
    char text[128];
    size_t count = 0;
    int32_t move = 0;
    CALL(game_write_moves, game, text, sizeof text, &count);
    CHECK(strcmp(text, "b2 a3") == 0 && count == 5);
    CALL(game_read_move, game, TEXT("C1\n"), &move);
    CALL(game_write_move, game, move, text, sizeof text, &count);
    CHECK(move == 8 && strcmp(text, "c1") == 0);
    CALL(game_write_diagram, game, text, sizeof text, &count);
    CALL(game_read_position, game, text, count, 2);
    CALL(game_write_position, game, text, sizeof text, &count);
    CHECK(strcmp(text, "O../.X./... O") == 0 && state_of(game).ply == 0);
    REFUSED(BAD_TEXT, game_read_position, game, TEXT("X..\n.?.\n..."), 0);
    CHECK(error.position == 5);
    REFUSED(TOO_LARGE, game_read_moves, game, "a1", SIZE_MAX);
    gridrules_game_free(game);
}

static void a_short_row(void) {
    gridrules_game *game = game_after("reversi", "");
    REFUSED(BAD_SIZE, game_read_position, game,
            TEXT("[\"........\", \".B..W...\", \"..W....\", \"...WB...\","
                 " \"........\", \"....BW..\", \".....W..\", \"......B.\"]"),
            2);
    gridrules_game_free(game);
}

static void saving(void) {
    gridrules_game *game = game_after("connect", "4453"), *loaded = NULL;
    char text[256];
    size_t count = 0;
    CALL(game_undo, game);
    CALL(game_save, game, text, sizeof text, &count);
    REFUSED(BAD_SAVE, game_load, text, count - 1, &loaded);
    REFUSED(NEWER_SAVE, game_load, TEXT("gridrules-save 999\n"), &loaded);
    CALL(game_load, text, count, &loaded);
    CALL(game_redo, loaded);
    CHECK(state_of(loaded).ply == 4 && state_of(loaded).last_move == 37);
    gridrules_game_free(game);
    gridrules_game_free(loaded);
}

static void test_text(void) {
    reading_and_writing();
    a_short_row();
    saving();
}

// Opponents, hints and solving.

static gridrules_choice choose(const char *options, const gridrules_game *game, uint64_t nodes) {
    gridrules_bot *bot = NULL;
    gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = nodes};
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_new, options, &bot);
    CALL(bot_choose, bot, game, &limits, &choice);
    CALL(game_check_move, game, choice.move);
    gridrules_bot_free(bot);
    return choice;
}

static void tactics(void) {
    gridrules_game *block = game_after("connect", "17171"), *lost = game_after("connect", "44335");
    gridrules_game *now = game_after("tictactoe", "a3 b3 a2 c3");
    CHECK(choose("level=3,memory_mb=1", block, 1).move == 14);
    CHECK(choose(NULL, lost, 0).outcome != GRIDRULES_SECOND);
    gridrules_choice choice = choose("level=10", now, 0);
    CHECK(choice.move == 6 && choice.exact && choice.score == 3 && choice.plies == 1);
    gridrules_game_free(block);
    gridrules_game_free(lost);
    gridrules_game_free(now);
}

static void slices_and_hints(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "a3 b3");
    gridrules_choice whole = {.struct_size = sizeof whole}, sliced = whole;
    int32_t done = 0, line[9];
    size_t count = 0;
    REFUSED(NO_SEARCH, bot_step, bot, 1000, &done);
    CALL(bot_solve, bot, game, NULL, &whole);
    CHECK(whole.exact && whole.score == 2 && whole.outcome == 1 && whole.plies == 5);
    REFUSED(NO_SEARCH, bot_hint, bot, 4, &sliced);

    CALL(bot_reset, bot);
    CALL(bot_start_solve, bot, game, NULL);
    while (!done && gridrules_bot_step(bot, 0, &done, &error) == GRIDRULES_OK) continue;
    CALL(bot_result, bot, &sliced);
    CHECK(sliced.exact && sliced.score == 2 && sliced.move == whole.move);

    CALL(bot_start_hints, bot, game, NULL);
    CALL(game_read_moves, game, TEXT("a2 b2 a1"));
    CALL(bot_step, bot, UINT32_MAX, &done);
    CALL(bot_hint, bot, 2, &sliced);
    CHECK(done && sliced.move == 2 && sliced.exact && sliced.outcome == GRIDRULES_DRAW);
    REFUSED(BAD_ARGUMENT, bot_hint, bot, 0, &sliced);
    CALL(bot_result, bot, &whole);
    CALL(bot_line, bot, line, COUNT(line), &count);
    CHECK(count >= 1 && line[0] == whole.move);
    REFUSED(GAME_OVER, bot_start, bot, game, NULL);
    gridrules_game_free(game);
}

static void limits_and_cancelling(gridrules_bot *bot) {
    gridrules_game *game = game_after("reversi", "");
    gridrules_choice choice = {.struct_size = 24, .outcome = 77};
    gridrules_limits limits = {.struct_size = sizeof limits, .max_ms = 5};
    CALL(bot_solve, bot, game, &limits, &choice);
    CHECK(!choice.exact && choice.outcome == 77);
    limits.struct_size = 8;
    REFUSED(BAD_ARGUMENT, bot_solve, bot, game, &limits, &choice);

    // The bot keeps the token alive, and a triggered one ends a search that has no limit.
    gridrules_cancel *cancel = NULL;
    CALL(cancel_new, &cancel);
    CALL(bot_set_cancel, bot, cancel);
    CALL(cancel_trigger, cancel);
    CALL(cancel_reset, cancel);
    gridrules_game *small = game_after("tictactoe", "");
    CALL(bot_solve, bot, small, NULL, &choice);
    CHECK(choice.exact && choice.nodes > 0);
    gridrules_game_free(small);
    CALL(cancel_trigger, cancel);
    gridrules_cancel_free(cancel);
    CALL(bot_solve, bot, game, NULL, &choice);
    CALL(game_check_move, game, choice.move);
    CHECK(!choice.exact);
    CALL(bot_set_cancel, bot, NULL);
    gridrules_game_free(game);
}

static void null_pointers(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "");
    gridrules_choice choice = {.struct_size = sizeof choice};
    int32_t number = 0;
    size_t count = 0;
    REFUSED(NULL_POINTER, bot_new, NULL, NULL);
    REFUSED(NULL_POINTER, bot_reset, NULL);
    REFUSED(NULL_POINTER, bot_set_cancel, NULL, NULL);
    REFUSED(NULL_POINTER, bot_choose, NULL, game, NULL, &choice);
    REFUSED(NULL_POINTER, bot_solve, bot, NULL, NULL, &choice);
    REFUSED(NULL_POINTER, bot_choose, bot, game, NULL, NULL);
    REFUSED(NULL_POINTER, bot_start, bot, NULL, NULL);
    REFUSED(NULL_POINTER, bot_start_solve, NULL, game, NULL);
    REFUSED(NULL_POINTER, bot_start_hints, NULL, game, NULL);
    REFUSED(NULL_POINTER, bot_step, bot, 1, NULL);
    REFUSED(NULL_POINTER, bot_result, bot, NULL);
    REFUSED(NULL_POINTER, bot_hint, NULL, 0, &choice);
    REFUSED(NULL_POINTER, bot_line, bot, NULL, 1, &count);
    REFUSED(NULL_POINTER, bot_line, bot, &number, 1, NULL);
    REFUSED(NULL_POINTER, cancel_new, NULL);
    REFUSED(NULL_POINTER, cancel_trigger, NULL);
    REFUSED(NULL_POINTER, cancel_reset, NULL);
    gridrules_bot_free(NULL);
    gridrules_cancel_free(NULL);
    gridrules_game_free(game);
}

static void test_bots(void) {
    gridrules_bot *bot = NULL;
    REFUSED(BAD_OPTIONS, bot_new, "level=0", &bot);
    CALL(bot_new, "memory_mb=1", &bot);
    tactics();
    slices_and_hints(bot);
    limits_and_cancelling(bot);
    null_pointers(bot);
    gridrules_bot_free(bot);
}

int main(void) {
    test_engines();
    test_games();
    test_conventions();
    test_text();
    test_bots();
    printf("1.0's C program: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}
