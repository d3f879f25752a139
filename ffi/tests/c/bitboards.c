// The bitboard calls, against a gridrules_game on every position of many random games.
#include "check.h"

#include <stdlib.h>

#define BIT(cell) ((uint64_t)1 << (cell))

static uint64_t random_bits(void) {
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static uint64_t bits_of(const int32_t *cells, size_t count) {
    uint64_t bits = 0;
    for (size_t i = 0; i < count; i++) bits |= cells[i] < 0 ? 0 : BIT(cells[i]);
    return bits;
}

static uint64_t legal_bits(const gridrules_game *game) {
    int32_t moves[64];
    size_t count = 0;
    CALL(game_legal_moves, game, moves, 64, &count);
    return bits_of(moves, count);
}

// Calls `visit` on each position of random games, the last included. `player` is next to move.
static void each_position(const char *rules, int games,
                          void (*visit)(gridrules_game *game, int32_t player, uint64_t own,
                                        uint64_t other)) {
    gridrules_game *game = game_after(rules, ""), *copy = game_after(rules, "");
    for (int32_t player = 1; games > 0; player = 3 - player) {
        uint64_t own = 0, other = 0, pieces[3] = {0}, hashes[2] = {0, 1};
        uint8_t cells[64];
        int32_t moves[64];
        size_t count = 0;
        CALL(game_bitboards, game, player, &own, &other);
        CALL(game_cells, game, cells, 64, &count);
        for (size_t cell = 0; cell < count; cell++) pieces[cells[cell]] |= BIT(cell);
        CHECK(own == pieces[player] && other == pieces[3 - player]);
        CALL(game_set_bitboards, copy, player, own, other);
        CALL(game_hash, game, &hashes[0]);
        CALL(game_hash, copy, &hashes[1]);
        CHECK(hashes[0] == hashes[1]);

        visit(game, player, own, other);
        CALL(game_legal_moves, game, moves, 64, &count);
        if (count > 0) {
            CALL(game_play, game, moves[random_bits() % count], NULL);
        } else {
            CALL(game_reset, game);
            player = 2;
            games--;
        }
    }
    gridrules_game_free(copy);
    gridrules_game_free(game);
}

static gridrules_bot *solver;
// The positions that are not drawn and whose evaluation was only an estimate, and how many of those
// estimates named the winner.
static int estimated, right;

static int32_t compare_with_solver(const gridrules_game *game, int32_t value) {
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_solve, solver, game, NULL, &choice);
    if (choice.score != 0 && value > -10000 && value < 10000) {
        estimated++;
        right += (value > 0) == (choice.score > 0);
    }
    return choice.score;
}

static void visit_reversi(gridrules_game *game, int32_t player, uint64_t own, uint64_t other) {
    gridrules_reversi_child children[64], *child = children;
    size_t total = gridrules_reversi_children(own, other, children), count = 0;
    uint64_t legal = legal_bits(game);
    CHECK(gridrules_reversi_moves(own, other) == legal);
    for (int32_t cell = 0; cell < 64; cell++) {
        int32_t flipped[64];
        uint64_t next = 0, mover = 0;
        if (!(legal & BIT(cell))) {
            CHECK(gridrules_reversi_flips(own, other, cell) == 0);
            continue;
        }
        CALL(game_flips, game, cell, flipped, 64, &count);
        CHECK(gridrules_reversi_flips(own, other, cell) == bits_of(flipped, count));
        CALL(game_play, game, cell, NULL);
        CALL(game_bitboards, game, 3 - player, &next, &mover);
        CHECK(child->cell == cell && child->reserved == 0);
        CHECK(child->own == next && child->other == mover && child->moves == legal_bits(game));
        CALL(game_undo, game);
        child++;
    }
    CHECK(child == children + total && gridrules_reversi_children(own, other, NULL) == total);

    gridrules_state state = state_of(game);
    int32_t value = gridrules_reversi_evaluate(own, other);
    if (state.outcome) CHECK(value == 100 * (state.score[player - 1] - state.score[2 - player]));
    if (state.ply == 50 && !state.outcome) compare_with_solver(game, value);
}

static void visit_connect4(gridrules_game *game, int32_t player, uint64_t own, uint64_t other) {
    uint64_t moves = gridrules_connect4_moves(own, other), threats = 0;
    int32_t outcome = state_of(game).outcome, wins[7];
    size_t count = 0;
    CHECK(gridrules_connect4_has_four(other) == (outcome == 3 - player));
    CHECK(!gridrules_connect4_has_four(own));
    int32_t value = gridrules_connect4_evaluate(own, other);
    if (outcome) CHECK(value == (outcome == GRIDRULES_DRAW ? 0 : -10000));
    if (!outcome && state_of(game).ply == 24) {
        int32_t score = compare_with_solver(game, value);
        CHECK((value < 10000 || score > 0) && (value > -10000 || score < 0));
    }
    if (outcome == 3 - player) return;
    CHECK(moves == legal_bits(game));
    for (int32_t col = 0; col < 7; col++) {
        int32_t cell = 0;
        uint64_t landing = gridrules_game_landing(game, col, &cell, NULL) ? 0 : BIT(cell);
        CHECK((moves & gridrules_connect4_column(col)) == landing);
    }
    for (int32_t cell = 0; cell < 42; cell++)
        if (gridrules_connect4_has_four(own | (BIT(cell) & ~other))) threats |= BIT(cell);
    CHECK(gridrules_connect4_threats(own, other) == threats);
    CALL(game_winning_moves, game, player, wins, 7, &count);
    CHECK((threats & moves) == bits_of(wins, count));
    CHECK(count == 0 || value == 10000);
}

// Bitboards that no game can reach are safe, and the Reversi calls still agree with each other.
static void test_any_arguments(void) {
    for (int round = 0; round < 2000; round++) {
        uint64_t own = random_bits() & random_bits(), other = random_bits(), moves = 0;
        gridrules_reversi_child children[64];
        size_t count = gridrules_reversi_children(own, other, children);
        for (size_t i = 0; i < count; i++) {
            uint64_t flips = gridrules_reversi_flips(own, other, children[i].cell);
            moves |= BIT(children[i].cell);
            CHECK(flips != 0 && children[i].other == (own | flips | BIT(children[i].cell)));
        }
        CHECK(moves == gridrules_reversi_moves(own, other));
        CHECK(abs(gridrules_reversi_evaluate(own, other)) <= 6400);
        CHECK(abs(gridrules_connect4_evaluate(own, other & random_bits())) <= 10000);
    }
    const int32_t outside[] = {-1, GRIDRULES_PASS, 64, 64 + 19, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < COUNT(outside); i++) {
        CHECK(gridrules_reversi_flips(BIT(35), BIT(27), outside[i]) == 0);
        CHECK(gridrules_connect4_column(outside[i]) == 0);
    }
    CHECK(gridrules_connect4_column(7) == 0);
}

static void test_refusals(void) {
    gridrules_game *small = game_after("connect4", "4"), *large = game_after("gomoku", "");
    uint64_t own = 0, other = 0;
    REFUSED(BAD_SIZE, "225 cells", game_bitboards, large, 1, &own, &other);
    REFUSED(BAD_SIZE, "225 cells", game_set_bitboards, large, 1, 0, 0);
    REFUSED(BAD_ARGUMENT, "cell 41 is in both", game_set_bitboards, small, 1, BIT(41), BIT(41));
    REFUSED(OFF_BOARD, "bit 42 is set", game_set_bitboards, small, 1, 0, BIT(42));
    CHECK(gridrules_game_set_bitboards(small, 1, BIT(0), 0, NULL) != GRIDRULES_OK);
    CHECK(state_of(small).ply == 1);
    gridrules_game_free(small);
    gridrules_game_free(large);
}

// Whether the candidates after `moves` are just these two cells, which may be the same.
static int has_candidates(const char *rules, const char *moves, int32_t first, int32_t second) {
    gridrules_game *game = game_after(rules, moves);
    int32_t found[10];
    size_t count = 0;
    CALL(game_candidate_moves, game, 10, found, 10, &count);
    gridrules_game_free(game);
    for (size_t i = 0; i < count; i++)
        if (found[i] != first && found[i] != second) return 0;
    return count == (first == second ? 1 : 2);
}

static void test_candidates(void) {
    // Two ways to make five, two to stop an open three, and one to stop a four.
    CHECK(has_candidates("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", 111, 116));
    CHECK(has_candidates("renju", "h8 a1 i8 a3 j8", 111, 115));
    CHECK(has_candidates("connect4", "12121", 14, 14));

    gridrules_game *game = game_after("gomoku", "h8 i9 i7"), *reversi = game_after("reversi", "");
    int32_t few[5], many[225];
    size_t count = 0;
    CALL(game_candidate_moves, game, 1000, many, 225, &count);
    CHECK(count == 222);
    CALL(game_candidate_moves, game, 5, few, 5, &count);
    CHECK(count == 5 && memcmp(few, many, sizeof few) == 0);
    for (size_t i = 0; i < count; i++)
        CHECK(abs(few[i] / 15 - 7) <= 3 && abs(few[i] % 15 - 7) <= 3);
    REFUSED(BAD_ARGUMENT, "most is -1", game_candidate_moves, game, -1, few, 5, &count);
    CALL(game_candidate_moves, reversi, 5, few, 5, &count);
    CHECK(count == 0);
    gridrules_game_free(reversi);
    gridrules_game_free(game);
}

void test_bitboards(void) {
    CALL(bot_new, "memory_mb=1", &solver);
    each_position("reversi", 100, visit_reversi);
    CHECK(estimated > 80 && 100 * right > 85 * estimated);
    estimated = right = 0;
    each_position("connect4", 1000, visit_connect4);
    CHECK(estimated > 30 && 100 * right > 70 * estimated);
    gridrules_bot_free(solver);
    test_any_arguments();
    test_refusals();
    test_candidates();
}
