// Makes Connect Four puzzles: a win in N moves, where exactly one first move wins at all.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { COLS = 7, PIECES = 22, TRIES = 10000 };

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static uint32_t random_below(size_t n) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((seed >> 33) % n);
}

// Plays a random opening, with an even number of pieces so that X moves. Returns 0 if the game
// ends.
static int deal(gridrules_game *game) {
    int32_t moves[COLS], outcome = GRIDRULES_IN_PLAY;
    size_t count;
    must(gridrules_game_reset(game, &error));
    for (int i = 0; i < PIECES && outcome == GRIDRULES_IN_PLAY; i++) {
        must(gridrules_game_legal_moves(game, moves, COLS, &count, &error));
        must(gridrules_game_play(game, moves[random_below(count)], &outcome, &error));
    }
    return outcome == GRIDRULES_IN_PLAY;
}

// The only winning move, if it wins with X's n-th piece from now; else GRIDRULES_NO_MOVE.
static int32_t only_win(gridrules_bot *bot, const gridrules_game *game, int n) {
    // A limit in nodes, unlike one in time, gives the same puzzles on every machine.
    gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 200000};
    must(gridrules_bot_start_hints(bot, game, &limits, &error));
    for (int32_t done = 0; !done;) must(gridrules_bot_step(bot, 100000, &done, &error));

    int32_t moves[COLS], answer = GRIDRULES_NO_MOVE;
    size_t count;
    must(gridrules_game_legal_moves(game, moves, COLS, &count, &error));
    for (size_t i = 0; i < count; i++) {
        gridrules_choice hint = {.struct_size = sizeof hint};
        must(gridrules_bot_hint(bot, moves[i], &hint, &error));
        if (!hint.exact) return GRIDRULES_NO_MOVE;
        if (hint.outcome != GRIDRULES_FIRST) continue;
        if (answer != GRIDRULES_NO_MOVE || hint.plies != 2 * n - 1) return GRIDRULES_NO_MOVE;
        answer = moves[i];
    }
    return answer;
}

int main(void) {
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    must(gridrules_game_new("connect4", &game, &error));
    must(gridrules_bot_new(NULL, &bot, &error));

    int n = 2;
    for (int i = 0; i < TRIES && n <= 5; i++) {
        int32_t answer = deal(game) ? only_win(bot, game, n) : GRIDRULES_NO_MOVE;
        if (answer == GRIDRULES_NO_MOVE) continue;
        char diagram[512], column[8];
        size_t len;
        must(gridrules_game_write_diagram(game, diagram, sizeof diagram, &len, &error));
        must(gridrules_game_write_move(game, answer, column, sizeof column, &len, &error));
        printf("Win in %d\n%sAnswer: column %s\n\n", n, diagram, column);
        n++;
    }

    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return n > 5 ? 0 : 1;
}
