// A game's own search of Connect Four: through the library, and on the usual hand-written bitboard,
// in which each column takes seven bits.
#include "timing.h"

#include <inttypes.h>

static const uint64_t BOTTOM = 0x40810204081, BOARD = 0x3F * 0x40810204081;

static inline uint64_t plain_moves(uint64_t own, uint64_t other) {
    return ((own | other) + BOTTOM) & BOARD;
}

static inline uint64_t plain_column(int32_t col) {
    return (uint64_t)0x3F << 7 * col;
}

static inline uint64_t fours(uint64_t pieces, int step) {
    uint64_t pairs = pieces & pieces >> step;
    return pairs & pairs >> 2 * step;
}

static inline int plain_has_four(uint64_t pieces) {
    return (fours(pieces, 1) | fours(pieces, 6) | fours(pieces, 7) | fours(pieces, 8)) != 0;
}

static uint64_t nodes;

// One alpha-beta search, compiled for each bitboard. A leaf is worth its pieces in the middle
// column.
#define SEARCH(search, find_moves, column, has_four) \
    __attribute__((noinline)) static int search(uint64_t own, uint64_t other, int depth, \
                                                int alpha, int beta) { \
        static const int32_t order[7] = {3, 2, 4, 1, 5, 0, 6}; \
        uint64_t moves = find_moves(own, other); \
        nodes++; \
        if (has_four(other)) return -100 - depth; \
        if (depth == 0 || moves == 0) \
            return __builtin_popcountll(own & column(3)) - \
                   __builtin_popcountll(other & column(3)); \
        for (int at = 0; at < 7 && alpha < beta; at++) { \
            uint64_t piece = moves & column(order[at]); \
            if (piece == 0) continue; \
            int value = -search(other, own | piece, depth - 1, -beta, -alpha); \
            if (value > alpha) alpha = value; \
        } \
        return alpha; \
    }

SEARCH(our_search, gridrules_connect4_moves, gridrules_connect4_column, gridrules_connect4_has_four)
SEARCH(plain_search, plain_moves, plain_column, plain_has_four)

void time_connect4_search(int is_ours) {
    double start = seconds();
    (is_ours ? our_search : plain_search)(0, 0, 14, -1000, 1000);
    printf("%g %" PRIu64 "\n", (seconds() - start) / (double)nodes, nodes);
}

// Whether the first player wins a random game.
static int plain_playout(uint64_t *random) {
    uint64_t own = 0, other = 0;
    for (int ply = 0; ply < 42; ply++) {
        uint64_t piece = 0;
        while (piece == 0) {
            *random = *random * 6364136223846793005u + 1442695040888963407u;
            piece = plain_moves(own, other) & plain_column((int32_t)((*random >> 32) * 7 >> 32));
        }
        uint64_t mover = own | piece;
        if (plain_has_four(mover)) return ply % 2 == 0;
        own = other;
        other = mover;
    }
    return 0;
}

// One random game per call. Both sides must find that the first player wins 56 in 100.
void time_single_playouts(int is_ours) {
    enum { GAMES = 4000000 };
    gridrules_game *game = new_game("connect4");
    uint64_t wins = 0, random = 1, totals[3];
    double start = seconds();
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        if (is_ours) require(!gridrules_game_playouts(game, 1, seed, totals, NULL));
        wins += is_ours ? totals[0] : (uint64_t)plain_playout(&random);
    }
    printf("%g %" PRIu64 "\n", (seconds() - start) / GAMES, (100 * wins + GAMES / 2) / GAMES);
    gridrules_game_free(game);
}
