// Whole games.
#include "check.h"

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
    REFUSED(MUST_PASS, "must pass", game_play, game, 63, NULL);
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
    REFUSED(GAME_OVER, "player 1 won", game_play, game, 0, NULL);

    CALL(game_reset, game);
    CALL(game_read_moves, game, TEXT("d3 c3 b3 b2 c4 a3"));
    REFUSED(FLIPS_NOTHING, "row 1, column 7", game_check_move, game, 15);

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
    REFUSED(CANNOT_PASS, "cannot pass", game_play, game, GRIDRULES_PASS, NULL);
    REFUSED(NO_GRAVITY, "column 3", game_drop, game, 3, NULL);
    gridrules_game_free(game);
}

static void dropping_and_history(void) {
    gridrules_game *game = game_after("connect", "111111"), *copy = NULL;
    int32_t move = 0, outcome = -1, player = 0, history[16];
    size_t count = 0;
    REFUSED(COLUMN_FULL, "column 0", game_drop, game, 0, &outcome);
    REFUSED(FLOATING, "lands in row 5", game_place, game, 0, 3, 1, &outcome);
    CALL(game_landing, game, 3, &move);
    CHECK(move == 38 && outcome == -1);
    CALL(game_drop, game, 3, &outcome);
    CALL(game_cell, game, 5, 3, &player);
    CHECK(outcome == GRIDRULES_IN_PLAY && player == 1);
    REFUSED(OUT_OF_TURN, "player 1", game_place, game, 5, 4, 1, NULL);
    REFUSED(OUT_OF_TURN, "player 1", game_play_as, game, 39, 1, NULL);

    const int32_t moves[] = {39, 31, 39};
    REFUSED(OCCUPIED, "index 2", game_play_all, game, moves, 3, NULL);
    CHECK(error.position == 2 && state_of(game).ply == 7);
    CALL(game_play_all, game, moves, 2, NULL);
    CALL(game_undo, game);
    CALL(game_clone, game, &copy);
    CALL(game_redo, copy);
    REFUSED(NOTHING_TO_REDO, "redo", game_redo, copy);
    CALL(game_history, copy, history, COUNT(history), &count);
    CHECK(count == 9 && history[0] == 35 && history[8] == 31 && state_of(game).ply == 8);
    CALL(game_copy_from, copy, game);
    CALL(game_copy_from, copy, copy);
    CHECK(state_of(copy).ply == 8);
    CALL(game_reset, game);
    REFUSED(NOTHING_TO_UNDO, "undo", game_undo, game);
    gridrules_state state = state_of(game);
    CHECK(state.last_move == GRIDRULES_NO_MOVE && state.kind == GRIDRULES_CONNECT && state.k == 4 &&
          state.gravity);
    gridrules_game_free(game);
    gridrules_game_free(copy);
}

static void setting_up(void) {
    gridrules_game *game = game_after("tictactoe", "a3");
    REFUSED(OCCUPIED, "move 1", game_read_moves, game, TEXT("a3"));
    CHECK(state_of(game).to_move == 2);
    uint8_t cells[9] = {1, 1, 1, 2, 2, 2, 0, 0, 3};
    REFUSED(BAD_SIZE, "count is 8", game_set_position, game, cells, 8, 1);
    REFUSED(BAD_ARGUMENT, "cell 8 is 3", game_set_position, game, cells, 9, 1);
    CHECK(error.position == 8);
    cells[8] = 0;
    REFUSED(BAD_POSITION, "both players", game_set_position, game, cells, 9, 1);
    cells[0] = cells[1] = cells[3] = 0;
    REFUSED(BAD_ARGUMENT, "to_move is 3", game_set_position, game, cells, 9, 3);
    REFUSED(NO_SIDE_TO_MOVE, "1 pieces against 2", game_set_position, game, cells, 9, 0);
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
    REFUSED(BAD_ARGUMENT, "depth is -1", game_perft, game, -1, &leaves);
    gridrules_game_free(game);
}

void test_games(void) {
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
