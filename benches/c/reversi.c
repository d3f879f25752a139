// A game's own search of Reversi on bitboards: through the library, and with the rules written out.
#include "timing.h"

#include <inttypes.h>

#define BIT(cell) ((uint64_t)1 << (cell))
#define COUNT(bits) __builtin_popcountll(bits)

static const uint64_t BLACK = BIT(28) | BIT(35), WHITE = BIT(27) | BIT(36);

// The leaves `depth` plies below a position whose moves are known. `depth` is at least 2.
static uint64_t perft(uint64_t own, uint64_t other, uint64_t moves, int depth) {
    if (moves == 0) {
        uint64_t replies = gridrules_reversi_moves(other, own);
        if (replies == 0) return 1;
        return depth == 2 ? (uint64_t)COUNT(replies) : perft(other, own, replies, depth - 1);
    }
    gridrules_reversi_child children[64];
    const gridrules_reversi_child *end =
        children + gridrules_reversi_children(own, other, children);
    uint64_t leaves = 0;
    for (const gridrules_reversi_child *child = children; child < end; child++)
        leaves += depth == 2 ? (uint64_t)COUNT(child->moves) + (child->moves == 0)
                             : perft(child->own, child->other, child->moves, depth - 1);
    return leaves;
}

void time_children(int depth) {
    require(depth >= 2);
    double start = seconds();
    uint64_t leaves = perft(BLACK, WHITE, gridrules_reversi_moves(BLACK, WHITE), depth);
    printf("%g %" PRIu64 "\n", seconds() - start, leaves);
}

static const uint64_t INNER = 0x7E7E7E7E7E7E7E7E;

static inline uint64_t shift(uint64_t bits, int step) {
    return step > 0 ? bits << step : bits >> -step;
}

// The runs of `other` that begin one step from `from`.
static inline uint64_t run(uint64_t from, uint64_t other, int step) {
    uint64_t pairs = other & shift(other, step), found = other & shift(from, step);
    found |= other & shift(found, step);
    found |= pairs & shift(found, 2 * step);
    return found | (pairs & shift(found, 2 * step));
}

static inline uint64_t reach(uint64_t own, uint64_t other, int step) {
    return shift(run(own, other, step), step) | shift(run(own, other, -step), -step);
}

static inline uint64_t plain_moves(uint64_t own, uint64_t other) {
    uint64_t inner = other & INNER;
    uint64_t straight = reach(own, inner, 1) | reach(own, other, 8);
    return (straight | reach(own, inner, 7) | reach(own, inner, 9)) & ~(own | other);
}

static inline uint64_t enclosed(uint64_t own, uint64_t other, uint64_t disc, int step) {
    uint64_t ahead = run(disc, other, step), behind = run(disc, other, -step);
    return (shift(ahead, step) & own ? ahead : 0) | (shift(behind, -step) & own ? behind : 0);
}

static inline uint64_t plain_flips(uint64_t own, uint64_t other, int32_t cell) {
    uint64_t inner = other & INNER, disc = BIT(cell);
    return enclosed(own, inner, disc, 1) | enclosed(own, other, disc, 8) |
           enclosed(own, inner, disc, 7) | enclosed(own, inner, disc, 9);
}

static uint64_t nodes;

// One alpha-beta search, compiled for each way to find the moves and the flips. A leaf is worth its
// mobility, corners and discs.
#define SEARCH(search, find_moves, find_flips) \
    __attribute__((noinline)) static int search(uint64_t own, uint64_t other, int depth, \
                                                int alpha, int beta) { \
        const uint64_t corners = 0x8100000000000081; \
        uint64_t moves = find_moves(own, other); \
        nodes++; \
        if (depth == 0) \
            return 4 * COUNT(moves) + 30 * (COUNT(own & corners) - COUNT(other & corners)) + \
                   COUNT(own) - COUNT(other); \
        if (moves == 0) return -search(other, own, depth - 1, -beta, -alpha); \
        for (; moves && alpha < beta; moves &= moves - 1) { \
            int32_t cell = __builtin_ctzll(moves); \
            uint64_t flips = find_flips(own, other, cell); \
            int value = -search(other ^ flips, own | flips | BIT(cell), depth - 1, -beta, -alpha); \
            if (value > alpha) alpha = value; \
        } \
        return alpha; \
    }

SEARCH(our_search, gridrules_reversi_moves, gridrules_reversi_flips)
SEARCH(plain_search, plain_moves, plain_flips)

void time_reversi_search(int is_ours) {
    double time = 0;
    for (int plies = 10; plies < 40; plies += 2) {
        gridrules_game *game = random_game("reversi", plies);
        uint64_t own = 0, other = 0;
        require(!gridrules_game_bitboards(game, 1, &own, &other, NULL));
        double start = seconds();
        (is_ours ? our_search : plain_search)(own, other, 8, -1000, 1000);
        time += seconds() - start;
        gridrules_game_free(game);
    }
    printf("%g %" PRIu64 "\n", time / (double)nodes, nodes);
}
