// Solves the positions on standard input, one a line, answering each with its score and seconds.
// A line is a list of moves in Connect Four, a position in Reversi, or "reset" to empty the table.
#include "timing.h"

#include <stdio.h>
#include <string.h>

void serve_solver(const char *rules) {
    gridrules_game *game = new_game(rules);
    gridrules_bot *bot = NULL;
    gridrules_state state = {.struct_size = sizeof state};
    gridrules_choice choice = {.struct_size = sizeof choice};
    require(!gridrules_bot_new("memory_mb=64,book=0", &bot, NULL) &&
            !gridrules_game_state(game, &state, NULL));
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        if (!strcmp(line, "reset\n")) {
            require(!gridrules_bot_reset(bot, NULL));
            continue;
        }
        require(!gridrules_game_reset(game, NULL));
        require(!(state.gravity ? gridrules_game_read_moves(game, line, strlen(line), NULL)
                                : gridrules_game_read_position(game, line, strlen(line), 0, NULL)));
        double start = seconds();
        require(!gridrules_bot_solve(bot, game, NULL, &choice, NULL) && choice.exact);
        printf("%d %g\n", choice.score, seconds() - start);
    }
    gridrules_bot_free(bot);
    gridrules_game_free(game);
}
