// The cost of one checked move, over whole random games, the resets between them included.
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>

// Enough moves that no branch predictor learns them.
enum { MOVES = 1000000 };

// A legal move. Guessing is quicker than listing the moves of a large board.
static int32_t random_move(const gridrules_game *game, const gridrules_state *state) {
    for (int32_t move = GRIDRULES_PASS;;) {
        if (!gridrules_game_check_move(game, move, NULL)) return move;
        if (state->gravity) {
            gridrules_game_landing(game, below(state->cols), &move, NULL);
        } else {
            move = below(state->rows * state->cols);
        }
    }
}

void time_moves(const char *rules) {
    gridrules_game *game = new_game(rules);
    gridrules_state state = {.struct_size = sizeof state};
    require(!gridrules_game_state(game, &state, NULL));
    int32_t *moves = malloc((MOVES + 2 * (size_t)state.rows * (size_t)state.cols) * sizeof *moves);
    int32_t outcome = 0;
    long count = 0, expected = 0;
    require(moves != NULL);
    while (count < MOVES || !outcome) {
        moves[count] = random_move(game, &state);
        require(!gridrules_game_play(game, moves[count++], &outcome, NULL));
        expected += outcome;
        if (outcome) require(!gridrules_game_reset(game, NULL));
    }

    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        long sum = 0;
        gridrules_status status = 0;
        gridrules_error error;
        double start = seconds();
        for (long at = 0; at < count; at++) {
            status |= gridrules_game_play(game, moves[at], &outcome, &error);
            sum += outcome;
            if (outcome) status |= gridrules_game_reset(game, &error);
        }
        double time = seconds() - start;
        require(!status && sum == expected);
        if (time < best) best = time;
    }
    printf("%g %ld\n", best / (double)count, expected);
    free(moves);
    gridrules_game_free(game);
}

// Fills the board again and again in random orders. Player 1 takes every cell, so the last move of
// each filling must win.
void time_tally(int32_t n) {
    const long cells = (long)n * n, boards = (MOVES + cells - 1) / cells;
    struct spot {
        uint16_t row, col;
    } *spots = malloc((size_t)(boards * cells) * sizeof *spots);
    gridrules_tally *tally = NULL;
    require(spots && !gridrules_tally_new(n, &tally, NULL));
    for (struct spot *board = spots; board < spots + boards * cells; board += cells)
        for (int32_t cell = 0; cell < cells; cell++) {
            int32_t other = below(cell + 1);
            if (other != cell) board[cell] = board[other];
            board[other] = (struct spot){(uint16_t)(cell / n), (uint16_t)(cell % n)};
        }

    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        long wins = 0;
        int32_t winner = 0;
        gridrules_status status = 0;
        gridrules_error error;
        double start = seconds();
        for (const struct spot *spot = spots; spot < spots + boards * cells; wins += winner) {
            status |= gridrules_tally_reset(tally, &error);
            for (const struct spot *end = spot + cells; spot < end; spot++)
                status |= gridrules_tally_move(tally, spot->row, spot->col, 1, &winner, &error);
        }
        double time = seconds() - start;
        require(!status && wins == boards);
        if (time < best) best = time;
    }
    printf("%g %ld\n", best / (double)(boards * cells), boards);
    free(spots);
    gridrules_tally_free(tally);
}
