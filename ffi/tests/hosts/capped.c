// Under a cap on address space, the host lives on and its games stay whole.
#include "host.h"

#include <sys/resource.h>

static const char *const LARGE = "gomoku:rows=1000,cols=1000";

int main(void) {
    static gridrules_game *games[100000];
    gridrules_game *game, *copy;
    gridrules_bot *bot, *huge;
    gridrules_tally *tally;
    gridrules_choice choice = {.struct_size = sizeof choice};
    gridrules_state state = {.struct_size = sizeof state};
    REQUIRE(!setrlimit(RLIMIT_AS, &(struct rlimit){128 << 20, 128 << 20}));
    GIVES(OUT_OF_MEMORY, bot_new, "memory_mb=128", &huge);
    GIVES(OK, bot_new, "level=1", &bot);
    GIVES(OK, game_new, LARGE, &game);

    // Large games and then small ones take all that there is.
    size_t count = 0;
    while (!gridrules_game_new(LARGE, &games[count], NULL)) count++;
    while (!gridrules_game_new("reversi", &games[count], NULL)) count++;
    GIVES(OUT_OF_MEMORY, game_new, "reversi", &copy);
    GIVES(OUT_OF_MEMORY, game_clone, game, &copy);
    GIVES(OUT_OF_MEMORY, tally_new, 1000000, &tally);
    GIVES(OUT_OF_MEMORY, bot_choose, bot, game, NULL, &choice);
    int32_t moves = 0;
    while (!gridrules_game_play(game, moves, NULL, NULL)) moves++;
    GIVES(OUT_OF_MEMORY, game_play, game, moves, NULL);
    GIVES(OK, game_state, game, &state);
    REQUIRE(state.ply == moves && !huge && !copy && !tally);

    while (count) gridrules_game_free(games[--count]);
    GIVES(OK, game_play, game, moves, NULL);
    GIVES(OK, bot_choose, bot, game, NULL, &choice);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return REPORT("capped");
}
