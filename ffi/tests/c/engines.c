// The tally, and the two checks on the caller's own array.
#include "check.h"

typedef struct {
    int32_t player, row, col;
} move;

static void tally_case(int32_t n, const move *moves, size_t count) {
    gridrules_tally *tally = NULL;
    int32_t winner = -1;
    CALL(tally_new, n, &tally);
    for (size_t i = 0; i < count; i++) {
        CALL(tally_move, tally, moves[i].row, moves[i].col, moves[i].player, &winner);
        CHECK(winner == (i + 1 == count ? moves[i].player : 0));
    }
    move last = moves[count - 1];
    REFUSED(BAD_COUNT, "already holds all", tally_move, tally, last.row, last.col, last.player,
            &winner);
    REFUSED(OFF_BOARD, "row -1", tally_move, tally, -1, 0, 1, &winner);
    REFUSED(BAD_ARGUMENT, "player is 3", tally_move, tally, 0, 0, 3, &winner);
    CHECK(winner == last.player);
    CALL(tally_undo, tally, last.row, last.col, last.player);
    CALL(tally_move, tally, last.row, last.col, last.player, &winner);
    CHECK(winner == last.player);
    CALL(tally_reset, tally);
    REFUSED(BAD_COUNT, "no piece", tally_undo, tally, last.row, last.col, last.player);
    gridrules_tally_free(tally);
}

static void tally(void) {
    const move row[] = {{1, 0, 0}, {2, 1, 0}, {1, 0, 1}, {2, 1, 1}, {1, 0, 2}};
    const move diagonal[] = {{1, 0, 0}, {2, 0, 1}, {1, 1, 1}, {2, 0, 2}, {1, 2, 2}};
    const move repeats[] = {{2, 0, 3}, {1, 1, 0}, {2, 1, 2}, {1, 2, 1},
                            {2, 2, 1}, {1, 3, 2}, {2, 3, 0}};
    tally_case(3, row, COUNT(row));
    tally_case(3, diagonal, COUNT(diagonal));
    tally_case(4, repeats, COUNT(repeats));

    const uint8_t empty[16] = {0};
    gridrules_game *game = game_after("tictactoe:n=4", "");
    CALL(game_set_position, game, empty, sizeof empty, 2);
    for (size_t i = 0; i < 4; i++)
        CALL(game_place, game, repeats[i].row, repeats[i].col, repeats[i].player, NULL);
    REFUSED(OCCUPIED, "row 2, column 1", game_place, game, 2, 1, 2, NULL);
    gridrules_game_free(game);
}

static void reversi(void) {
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
    REFUSED(OFF_BOARD, "column 8", reversi_check_move, &grid, 0, 8, 'W', 'B', &legal);
    REFUSED(BAD_GRID, "player and opponent", reversi_check_move, &grid, 0, 0, 'W', 'W', &legal);
    grid.len = 63;
    REFUSED(BAD_GRID, "len is 63", reversi_check_move, &grid, 0, 0, 'W', 'B', &legal);
}

static void connect(void) {
    int32_t wins = -1;
    int columns[7][6] = {{0}};
    columns[3][5] = columns[4][4] = columns[6][2] = -1;
    gridrules_grid grid = {columns,     sizeof columns,    6,           7,
                           sizeof(int), sizeof columns[0], sizeof(int), 0};
    CALL(connect_check_win, &grid, 3, 5, -1, 4, &wins);
    CHECK(wins == 1);
    CALL(connect_check_win, &grid, 3, 5, 1, 4, &wins);
    CHECK(wins == 0);
    REFUSED(OCCUPIED, "symbol -1", connect_check_win, &grid, 5, 3, 1, 4, &wins);
    REFUSED(BAD_SIZE, "k is -4", connect_check_win, &grid, 0, 0, 1, -4, &wins);
    grid.row_stride = -4;
    REFUSED(BAD_GRID, "row_stride is -4", connect_check_win, &grid, 0, 0, 1, 4, &wins);

    struct {
        float x;
        short owner;
    } tiles[3] = {{0, 3}, {0, 0}, {0, 3}};
    gridrules_grid field = {
        &tiles[0].owner, sizeof tiles - sizeof(float), 1, 3, 0, sizeof tiles[0], sizeof(short), 0};
    CALL(connect_check_win, &field, 0, 1, 3, 3, &wins);
    CHECK(wins == 1);
}

void test_engines(void) {
    tally();
    reversi();
    connect();
}
