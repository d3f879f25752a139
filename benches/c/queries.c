// Questions about positions from the middle of a game, with the first player to move.
#include "timing.h"

#include <inttypes.h>
#include <string.h>

// Gomoku or Renju with the stones close together, as in a real game. It stays in play.
static gridrules_game *clustered_game(const char *rules, int32_t plies) {
    gridrules_game *game = new_game(rules);
    int32_t played[64] = {112}, outcome = 0;
    require(!gridrules_game_play(game, played[0], NULL, NULL));
    for (int32_t ply = 1; ply < plies;) {
        int32_t near = played[below(ply)], row = near / 15 + below(3) - 1;
        int32_t col = near % 15 + below(3) - 1;
        played[ply] = 15 * row + col;
        if (col < 0 || col > 14 || gridrules_game_play(game, played[ply], &outcome, NULL)) continue;
        if (outcome) require(!gridrules_game_undo(game, NULL));
        ply += !outcome;
    }
    return game;
}

// Asks one question, and returns a checksum of the answer.
static size_t ask(const gridrules_game *game, char query) {
    uint8_t cells[225];
    int32_t moves[225];
    size_t count = 0;
    if (query == 'c') {
        require(!gridrules_game_cells(game, cells, 225, &count, NULL));
        return cells[count - 4] + cells[count / 2];
    }
    require(!(query == 'f' ? gridrules_game_forks(game, 1, moves, 225, &count, NULL)
                           : gridrules_game_legal_moves(game, moves, 225, &count, NULL)));
    return count;
}

void time_query(const char *query, const char *rules) {
    enum { GAMES = 200 };
    gridrules_game *games[GAMES];
    int is_clustered = !strcmp(rules, "gomoku") || !strcmp(rules, "renju");
    for (int at = 0; at < GAMES; at++) {
        int32_t plies = 20 + 2 * (at % 20);
        games[at] = is_clustered ? clustered_game(rules, plies) : random_game(rules, plies);
    }
    double best = 1e9;
    uint64_t sum = 0;
    for (double first = seconds(); seconds() - first < 0.3;) {
        double start = seconds();
        sum = 0;
        for (int at = 0; at < GAMES; at++) sum += ask(games[at], query[0]);
        double time = seconds() - start;
        if (time < best) best = time;
    }
    printf("%g %" PRIu64 "\n", best / GAMES, sum);
    for (int at = 0; at < GAMES; at++) gridrules_game_free(games[at]);
}
