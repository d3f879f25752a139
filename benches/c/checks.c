// The two checks on a borrowed board, and the plain loops that a user would write instead. The
// loops are compiled here, with their board's size known, and may be inlined.
#include "timing.h"

#include <stdio.h>

enum { BOARDS = 2048, QUESTIONS = 200000 };

static int plain_reversi(const uint8_t *board, int row, int col, int player, int opponent) {
    if (board[row * 8 + col] != 0) return 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            int r = row + down, c = col + right, between = 0;
            for (; r >= 0 && r < 8 && c >= 0 && c < 8 && board[r * 8 + c] == opponent; between++)
                r += down, c += right;
            if (between && r >= 0 && r < 8 && c >= 0 && c < 8 && board[r * 8 + c] == player)
                return 1;
        }
    return 0;
}

static int plain_connect(const uint8_t *board, int row, int col, int player) {
    static const int axes[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int axis = 0; axis < 4; axis++) {
        int run = 1;
        for (int sign = -1; sign <= 1; sign += 2) {
            int down = sign * axes[axis][0], right = sign * axes[axis][1];
            for (int r = row + down, c = col + right;
                 run < 4 && r >= 0 && r < 6 && c >= 0 && c < 7 && board[r * 7 + c] == player;
                 r += down, c += right)
                run++;
        }
        if (run >= 4) return 1;
    }
    return 0;
}

static uint8_t boards[BOARDS][64];
static struct question {
    uint16_t board;
    uint8_t row, col, player;
} questions[QUESTIONS];

// Takes the boards from random games, and asks of free cells (with gravity, landings).
static gridrules_state prepare(const char *rules) {
    gridrules_game *game = new_game(rules);
    gridrules_state state = {.struct_size = sizeof state};
    int32_t moves[64], outcome = 0;
    size_t count = 0;
    for (int board = 0; board < BOARDS; board++) {
        require(!gridrules_game_cells(game, boards[board], 64, &count, NULL) &&
                !gridrules_game_legal_moves(game, moves, 64, &count, NULL) &&
                !gridrules_game_play(game, moves[below((int32_t)count)], &outcome, NULL));
        if (outcome) require(!gridrules_game_reset(game, NULL));
    }
    require(!gridrules_game_state(game, &state, NULL));
    for (int at = 0; at < QUESTIONS;) {
        int board = below(BOARDS), row = below(state.rows), col = below(state.cols);
        const uint8_t *cell = &boards[board][row * state.cols + col];
        if (!*cell && (!state.gravity || row == state.rows - 1 || cell[state.cols]))
            questions[at++] = (struct question){(uint16_t)board, (uint8_t)row, (uint8_t)col,
                                                (uint8_t)(1 + below(2))};
    }
    gridrules_game_free(game);
    return state;
}

static long ask_all(gridrules_grid grid, int is_reversi, int is_ours) {
    long sum = 0;
    gridrules_status status = 0;
    gridrules_error error;
    for (const struct question *q = questions; q < questions + QUESTIONS; q++) {
        int32_t answer = 0;
        grid.cells = boards[q->board];
        if (is_ours && is_reversi) {
            status |= gridrules_reversi_check_move(&grid, q->row, q->col, q->player, 3 - q->player,
                                                   &answer, &error);
        } else if (is_ours) {
            status |=
                gridrules_connect_check_win(&grid, q->row, q->col, q->player, 4, &answer, &error);
        } else if (is_reversi) {
            answer = plain_reversi(boards[q->board], q->row, q->col, q->player, 3 - q->player);
        } else {
            answer = plain_connect(boards[q->board], q->row, q->col, q->player);
        }
        sum += answer;
    }
    require(!status);
    return sum;
}

void time_check(const char *rules, int is_ours) {
    gridrules_state state = prepare(rules);
    gridrules_grid grid = {
        .len = (size_t)(state.rows * state.cols), .rows = state.rows, .cols = state.cols};
    double best = 1e9;
    long sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        sum = ask_all(grid, state.kind == GRIDRULES_REVERSI, is_ours);
        double time = seconds() - start;
        if (time < best) best = time;
    }
    printf("%g %ld\n", best / QUESTIONS, sum);
}
