#include "games.h"

#include <SDL.h>

// clang-format off
const menu_game GAMES[GAME_COUNT] = {
    {"Tic-tac-toe", "tictactoe", "tictactoe", 0, 0,
     "Fill a row, a column or a diagonal to win.",
     "Whoever fills a row, a column or a diagonal loses.", NULL},
    {"Ultimate", "ultimate", "ultimate", 0, 0,
     "Win three small boards in a row. The cell that you pick sends your opponent to that board.", NULL, NULL},
    {"Connect Four", "connect4", "connect", 1, 4,
     "Drop discs to make four in a row.",
     "Whoever makes four in a row loses.", NULL},
    {"PopOut", "popout", "popout", 1, 4,
     "Make four in a row. Drop a disc, or pop one of your own out of the bottom row.", NULL, NULL},
    {"Reversi", "reversi", "reversi", 0, 0,
     "Trap a line of your opponent's discs to flip it. More discs win.",
     "Trap a line of your opponent's discs to flip it. Fewer discs win.", "b2+g2+b7+g7"},
    {"Gomoku", "gomoku", "connect", 0, 5,
     "Make five in a row.",
     "Whoever makes five in a row loses.", "e5+k5+h8+e11+k11+h2+b8+n8+h14"},
    {"Renju", "renju", "renju", 0, 0,
     "Make five in a row. Black may not play on a red cross: two threes, two fours, or six in a row.", NULL, NULL},
    {"Caro", "caro", "caro", 0, 0,
     "Make exactly five in a row. It does not count if your opponent blocks both ends.", NULL, NULL},
    {"Connect6", "connect6", "connect6", 0, 0,
     "Make six in a row. After the first stone, each turn is two stones.", NULL, NULL},
    {"Pente", "pente", "pente", 0, 0,
     "Make five in a row, or capture five pairs. Trap exactly two stones between yours to capture "
     "them.", NULL, NULL},
};
// clang-format on

const menu_game *games_current(const match *m) {
    for (const menu_game *game = GAMES; game < GAMES + GAME_COUNT; game++)
        if (match_is(m, game->name) && game->gravity == m->state.gravity) return game;
    return NULL;
}

void games_start(match *m, const menu_game *game, bool misere, bool walls) {
    char keys[80], rules[100];
    misere = misere && game->misere_goal;
    walls = walls && game->walls;
    SDL_snprintf(keys, sizeof keys, "%s%s%s", misere ? ",misere=1" : "", walls ? ",walls=" : "",
                 walls ? game->walls : "");
    if (keys[0]) keys[0] = ':';
    SDL_snprintf(rules, sizeof rules, "%s%s", game->rules, keys);
    match_new_game(m, rules);
}
