// Your own Reversi player on bitboards: alpha-beta with move ordering and a transposition table.
// It plays a match against the library's level 5.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 10, DEPTH = 7, TABLE_BITS = 16, INFINITE = 10000 };

// What a search of `depth` plies found: the best move, and bounds on the position's value.
typedef struct {
    uint64_t own, other;
    int32_t depth, best, lower, upper;
} entry;

static entry table[1 << TABLE_BITS];
static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static entry *slot(uint64_t own, uint64_t other) {
    return &table[(own * 0x9E3779B97F4A7C15 + other * 0xC2B2AE3D27D4EB4F) >> (64 - TABLE_BITS)];
}

// Returns the value for the side to move. If it has a move, the best is left in the table.
static int32_t search(uint64_t own, uint64_t other, int32_t depth, int32_t alpha, int32_t beta) {
    if (depth == 0) return gridrules_reversi_evaluate(own, other);
    entry known = *slot(own, other);
    int is_known = known.own == own && known.other == other;
    if (is_known && known.depth >= depth) {
        if (known.lower >= beta || known.lower == known.upper) return known.lower;
        if (known.upper <= alpha) return known.upper;
    }

    gridrules_reversi_child children[64];
    size_t count = gridrules_reversi_children(own, other, children);
    if (count == 0) {
        if (gridrules_reversi_moves(other, own)) return -search(other, own, depth, -beta, -alpha);
        return gridrules_reversi_evaluate(own, other); // The game is over, so this is exact.
    }

    // Try the table's move first, and then the moves that look worst for the opponent.
    int32_t ranks[64];
    for (size_t i = 0; i < count; i++) {
        ranks[i] = depth > 1 ? gridrules_reversi_evaluate(children[i].own, children[i].other) : 0;
        if (is_known && children[i].cell == known.best) ranks[i] = -INFINITE;
    }
    int32_t value = -INFINITE, best = 0;
    for (size_t tried = 0; tried < count && value < beta; tried++) {
        size_t next = 0;
        for (size_t i = 1; i < count; i++)
            if (ranks[i] < ranks[next]) next = i;
        ranks[next] = INFINITE;
        const gridrules_reversi_child *child = &children[next];
        int32_t bound = value > alpha ? value : alpha;
        int32_t found = -search(child->own, child->other, depth - 1, -beta, -bound);
        if (found > value) {
            value = found;
            best = child->cell;
        }
    }
    int32_t lower = value > alpha ? value : -INFINITE, upper = value < beta ? value : INFINITE;
    *slot(own, other) = (entry){own, other, depth, best, lower, upper};
    return value;
}

// Iterative deepening: each search fills the table with good moves for the next.
static int32_t choose(const gridrules_game *game, int32_t player) {
    uint64_t own = 0, other = 0;
    must(gridrules_game_bitboards(game, player, &own, &other, &error));
    if (gridrules_reversi_moves(own, other) == 0) return GRIDRULES_PASS;
    for (int32_t depth = 1; depth <= DEPTH; depth++) search(own, other, depth, -INFINITE, INFINITE);
    return slot(own, other)->best;
}

int main(void) {
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    must(gridrules_game_new("reversi", &game, &error));
    must(gridrules_bot_new("level=5,seed=1", &bot, &error));
    int wins = 0;
    for (int round = 0; round < GAMES; round++) {
        int32_t us = 1 + round % 2, outcome = GRIDRULES_IN_PLAY;
        must(gridrules_game_reset(game, &error));
        // A pass is a move, so the players always alternate.
        for (int32_t player = 1; outcome == GRIDRULES_IN_PLAY; player = 3 - player) {
            gridrules_choice choice = {.struct_size = sizeof choice};
            if (player == us)
                choice.move = choose(game, us);
            else
                must(gridrules_bot_choose(bot, game, NULL, &choice, &error));
            must(gridrules_game_play(game, choice.move, &outcome, &error));
        }
        wins += outcome == us;
    }
    printf("Alpha-beta won %d of %d games against level 5\n", wins, GAMES);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return 0;
}
