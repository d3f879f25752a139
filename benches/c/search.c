// What a game's own search calls: legal moves, play and undo, hashes and copies.
#include "timing.h"

#include <stdio.h>

uint64_t perft_by_moves(gridrules_game *game, int32_t depth) {
    int32_t moves[64];
    size_t count = 0;
    uint64_t leaves = 0;
    require(!gridrules_game_legal_moves(game, moves, 64, &count, NULL));
    if (count == 0) return 1;
    if (depth == 1) return count;
    for (size_t at = 0; at < count; at++) {
        require(!gridrules_game_play(game, moves[at], NULL, NULL));
        leaves += perft_by_moves(game, depth - 1);
        require(!gridrules_game_undo(game, NULL));
    }
    return leaves;
}

gridrules_game *random_game(const char *rules, int32_t plies) {
    gridrules_game *game = new_game(rules);
    int32_t moves[64];
    size_t count = 0;
    while (plies-- && !gridrules_game_legal_moves(game, moves, 64, &count, NULL) && count)
        require(!gridrules_game_play(game, moves[below((int32_t)count)], NULL, NULL));
    return game;
}

void time_hash_or_copy(int copies) {
    enum { GAMES = 20, CALLS = 1000000 };
    gridrules_game *games[GAMES], *copy = new_game("reversi");
    for (int at = 0; at < GAMES; at++) games[at] = random_game("reversi", 3 * at);
    uint64_t hash = 0, expected = 0;
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        for (int call = 0; call < CALLS; call += GAMES)
            for (int at = 0; at < GAMES; at++)
                require(copies ? !gridrules_game_copy_from(copy, games[at], NULL)
                               : !gridrules_game_hash(games[at], &hash, NULL));
        double time = seconds() - start;
        if (time < best) best = time;
    }
    if (copies) require(!gridrules_game_hash(copy, &hash, NULL));
    require(!gridrules_game_hash(games[GAMES - 1], &expected, NULL) && hash == expected);
    printf("%g 0\n", best / CALLS);
    for (int at = 0; at < GAMES; at++) gridrules_game_free(games[at]);
    gridrules_game_free(copy);
}
