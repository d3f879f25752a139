// A Monte Carlo player for any game: UCB1 divides random playouts among the legal moves.
// It plays against a library bot. Try an argument such as "reversi:rows=6,cols=6".
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 4, PULLS = 100, BATCH = 8 };

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory) return memory;
    fprintf(stderr, "Out of memory\n");
    exit(1);
}

// Rough versions of sqrt and log, so that the program links without -lm.
static double root(double x) {
    double y = 1;
    for (int i = 0; i < 10; i++) y = (y + x / y) / 2;
    return y;
}

static double logarithm(size_t n) {
    double y = 0;
    for (; n > 1; n /= 2) y += 0.693;
    return y;
}

// Runs a batch of playouts after a move, and returns its average result, from 0 to 1.
static double pull(gridrules_game *game, int32_t move, int32_t player) {
    static uint64_t seed;
    uint64_t totals[3]; // Player 1's wins, player 2's, and the draws.
    must(gridrules_game_play(game, move, NULL, &error));
    must(gridrules_game_playouts(game, BATCH, seed++, totals, &error));
    must(gridrules_game_undo(game, &error));
    return (totals[player - 1] + totals[2] / 2.0) / BATCH;
}

// Tries each move once, then makes PULLS more tries chosen by UCB1. Returns the move with the most
// points.
static int32_t choose(gridrules_game *game, int32_t player) {
    size_t count, best = 0;
    must(gridrules_game_legal_moves(game, NULL, 0, &count, &error));
    int32_t *moves = zeroed(count, sizeof *moves);
    double *points = zeroed(count, sizeof *points), *pulls = zeroed(count, sizeof *pulls);
    must(gridrules_game_legal_moves(game, moves, count, &count, &error));

    for (size_t total = 0; count > 1 && total < count + PULLS; total++) {
        size_t arm = total;
        double top = -1, log_total = logarithm(total) / BATCH;
        for (size_t i = 0; total >= count && i < count; i++) {
            double bound = points[i] / pulls[i] + root(2 * log_total / pulls[i]);
            if (bound <= top) continue;
            top = bound;
            arm = i;
        }
        points[arm] += pull(game, moves[arm], player);
        pulls[arm]++;
        if (points[arm] > points[best]) best = arm;
    }
    int32_t move = moves[best];
    free(moves);
    free(points);
    free(pulls);
    return move;
}

int main(int argc, char **argv) {
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    must(gridrules_game_new(argc > 1 ? argv[1] : "connect4", &game, &error));
    must(gridrules_bot_new("level=2,seed=1", &bot, &error));

    int won = 0, drawn = 0;
    for (int i = 0; i < GAMES; i++) {
        int32_t me = i % 2 ? GRIDRULES_SECOND : GRIDRULES_FIRST;
        gridrules_state state = {.struct_size = sizeof state};
        must(gridrules_game_reset(game, &error));
        must(gridrules_game_state(game, &state, &error));
        while (state.outcome == GRIDRULES_IN_PLAY) {
            gridrules_choice choice = {.struct_size = sizeof choice};
            if (state.to_move != me) must(gridrules_bot_choose(bot, game, NULL, &choice, &error));
            int32_t move = state.to_move == me ? choose(game, me) : choice.move;
            must(gridrules_game_play(game, move, NULL, &error));
            must(gridrules_game_state(game, &state, &error));
        }
        won += state.outcome == me;
        drawn += state.outcome == GRIDRULES_DRAW;
    }
    printf("UCB1 against level 2: %d won, %d drawn, %d lost\n", won, drawn, GAMES - won - drawn);

    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return 0;
}
