// The conventions at the top of the header.
#include "check.h"

static void errors(void) {
    gridrules_game *game = game_after("tictactoe", ""), *out = game;
    REFUSED(BAD_RULES, "unknown key \"m\"; the keys are n", game_new, "tictactoe:m=3", &out);
    CHECK(out == NULL && error.position == 10);
    REFUSED(BAD_RULES, "not UTF-8", game_new, "go\xFF", &out);
    REFUSED(BAD_SIZE, "even sides", game_new, "reversi:rows=5", &out);
    gridrules_tally *tally = NULL;
    REFUSED(BAD_SIZE, "n is -2147483648", tally_new, INT32_MIN, &tally);
    CHECK(error.position == UINT32_MAX);

    CHECK(gridrules_game_play(game, 9, NULL, NULL) == GRIDRULES_OFF_BOARD);
    CALL(game_play, game, 4, NULL);
    CHECK(error.status == GRIDRULES_BAD_SIZE);
    CHECK(strcmp(gridrules_status_name(GRIDRULES_OCCUPIED), "GRIDRULES_OCCUPIED") == 0);
    CHECK(strcmp(gridrules_status_name(-1), "GRIDRULES_UNKNOWN") == 0);
    CHECK(strncmp(gridrules_library_version(), "1.", 2) == 0);
    gridrules_game_free(game);
}

static void buffers(void) {
    gridrules_game *game = game_after("reversi", "");
    int32_t moves[5] = {7, 7, 7, 7, 7};
    size_t count = 0;
    REFUSED(BUFFER_TOO_SMALL, "room for 3, but 4", game_legal_moves, game, moves, 3, &count);
    CHECK(count == 4 && moves[0] == 7);
    CALL(game_legal_moves, game, moves, SIZE_MAX, &count);
    CHECK(moves[3] == 44 && moves[4] == 7);

    char text[32] = "untouched";
    CALL(game_rules, game, NULL, 0, &count);
    REFUSED(BUFFER_TOO_SMALL, "room for 21, but 22", game_rules, game, text, count, &count);
    CHECK(count == 21 && strcmp(text, "untouched") == 0);
    CALL(game_rules, game, text, count + 1, &count);
    CHECK(strcmp(text, "reversi:rows=8,cols=8") == 0);
    gridrules_game_free(game);
}

// A length that is refused, or that is more than the call needs, is never followed.
static void lengths_beyond_memory(void) {
    gridrules_game *game = game_after("tictactoe", ""), *out = NULL;
    const int32_t moves[] = {4, 4};
    const uint8_t cell = 0;
    int32_t answer = 0;
    REFUSED(OCCUPIED, "", game_play_all, game, moves, SIZE_MAX, NULL);
    CHECK(error.position == 1);
    REFUSED(BAD_SIZE, "count", game_set_position, game, &cell, SIZE_MAX, 1);
    REFUSED(TOO_LARGE, "256 MiB", game_read_move, game, "a1", ((size_t)256 << 20) + 1, &answer);
    REFUSED(TOO_LARGE, "256 MiB", game_load, "", SIZE_MAX, &out);
    gridrules_grid grid = {.cells = "X.", .len = SIZE_MAX, .rows = 1, .cols = 2, .empty = '.'};
    CALL(connect_check_win, &grid, 0, 1, 'X', 2, &answer);
    CHECK(answer == 1);
    gridrules_game_free(game);
}

// The padding is never set, and each answer goes between two cells.
static void only_cells_are_read(void) {
    struct {
        char piece;
        int32_t is_legal;
    } board[8][8];
    for (int i = 0; i < 64; i++) board[i / 8][i % 8].piece = i == 27 ? 'W' : i == 28 ? 'B' : '.';
    gridrules_grid grid = {.cells = board, .len = sizeof board, .rows = 8, .cols = 8, .empty = '.'};
    grid.col_stride = sizeof board[0][0];
    for (int i = 0; i < 64; i++) {
        CALL(reversi_check_move, &grid, i / 8, i % 8, 'B', 'W', &board[i / 8][i % 8].is_legal);
        CHECK(board[i / 8][i % 8].is_legal == (i == 26));
    }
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
        if (size > sizeof room.state + 8) CHECK(room.bytes[size - 1] == 0);
    }
    gridrules_game_free(game);
}

#define NEEDS_LIST(function, buffer) \
    NEEDS("game", function, NULL, buffer, 1, &count); \
    NEEDS("buffer", function, game, NULL, 1, &count); \
    NEEDS("count", function, game, buffer, 1, NULL)

static void null_game_pointers(void) {
    gridrules_game *game = game_after("connect", "4"), *out = NULL;
    gridrules_state state = state_of(game);
    int32_t number = 0;
    uint64_t wide[3];
    uint8_t cell = 0;
    char letter = 0;
    size_t count = 99;
    NEEDS("rules", game_new, NULL, &out);
    NEEDS("out", game_new, "reversi", NULL);
    NEEDS("game", game_clone, NULL, &out);
    NEEDS("out", game_clone, game, NULL);
    NEEDS("game", game_play, NULL, 0, NULL);
    NEEDS("game", game_place, NULL, 0, 0, 1, NULL);
    NEEDS("game", game_drop, NULL, 0, NULL);
    NEEDS("game", game_play_all, NULL, &number, 1, NULL);
    NEEDS("moves", game_play_all, game, NULL, 1, NULL);
    NEEDS("game", game_undo, NULL);
    NEEDS("game", game_redo, NULL);
    NEEDS("game", game_reset, NULL);
    NEEDS("game", game_set_position, NULL, &cell, 1, 1);
    NEEDS("cells", game_set_position, game, NULL, 42, 1);
    NEEDS("game", game_state, NULL, &state);
    NEEDS("state", game_state, game, NULL);
    NEEDS("game", game_cell, NULL, 0, 0, &number);
    NEEDS("player", game_cell, game, 0, 0, NULL);
    NEEDS("game", game_check_move, NULL, 0);
    NEEDS("game", game_landing, NULL, 0, &number);
    NEEDS("move", game_landing, game, 0, NULL);
    NEEDS("game", game_hash, NULL, wide);
    NEEDS("hash", game_hash, game, NULL);
    NEEDS("game", game_perft, NULL, 1, wide);
    NEEDS("leaves", game_perft, game, 1, NULL);
    NEEDS("game", game_playouts, NULL, 1, 1, wide);
    NEEDS("totals", game_playouts, game, 1, 1, NULL);
    NEEDS("game", game_flips, NULL, 35, &number, 1, &count);
    NEEDS("buffer", game_flips, game, 35, NULL, 1, &count);
    NEEDS("count", game_flips, game, 35, &number, 1, NULL);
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
    NEEDS("game", game_write_move, NULL, 0, &letter, 1, &count);
    NEEDS("buffer", game_write_move, game, 0, NULL, 1, &count);
    NEEDS("count", game_write_move, game, 0, &letter, 1, NULL);
    NEEDS("game", game_read_move, NULL, "4", 1, &number);
    NEEDS("text", game_read_move, game, NULL, 1, &number);
    NEEDS("move", game_read_move, game, "4", 1, NULL);
    NEEDS("game", game_read_moves, NULL, "4", 1);
    NEEDS("text", game_read_moves, game, NULL, 0);
    NEEDS("game", game_read_position, NULL, ".", 1, 1);
    NEEDS("text", game_read_position, game, NULL, 1, 1);
    NEEDS("text", game_load, NULL, 1, &out);
    NEEDS("out", game_load, "", 0, NULL);
    CHECK(count == 99 && state_of(game).ply == 1);
    gridrules_game_free(game);
    gridrules_game_free(NULL);
    gridrules_archive_free(NULL);
    gridrules_batch_free(NULL);
    gridrules_helper_free(NULL);
}

static void null_engine_pointers(void) {
    gridrules_tally *tally = NULL;
    gridrules_grid grid = {.cells = ".", .len = 1, .rows = 1, .cols = 1, .empty = '.'};
    int32_t answer = 0;
    NEEDS("out", tally_new, 3, NULL);
    CALL(tally_new, 3, &tally);
    NEEDS("tally", tally_move, NULL, 0, 0, 1, &answer);
    NEEDS("winner", tally_move, tally, 0, 0, 1, NULL);
    REFUSED(BAD_COUNT, "no piece", tally_undo, tally, 0, 0, 1);
    NEEDS("tally", tally_undo, NULL, 0, 0, 1);
    NEEDS("tally", tally_reset, NULL);
    NEEDS("grid", reversi_check_move, NULL, 0, 0, 1, 2, &answer);
    NEEDS("legal", reversi_check_move, &grid, 0, 0, 1, 2, NULL);
    NEEDS("grid", connect_check_win, NULL, 0, 0, 1, 4, &answer);
    NEEDS("wins", connect_check_win, &grid, 0, 0, 1, 4, NULL);
    grid.cells = NULL;
    NEEDS("grid.cells", connect_check_win, &grid, 0, 0, 1, 4, &answer);
    gridrules_tally_free(tally);
    gridrules_tally_free(NULL);
}

void test_conventions(void) {
    errors();
    buffers();
    lengths_beyond_memory();
    only_cells_are_read();
    struct_sizes();
    null_game_pointers();
    null_engine_pointers();
}
