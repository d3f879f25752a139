// Two bots play the opening of a game. Under Swap2, one player places three stones. The other picks
// a colour, or adds two stones and lets the first player pick. The library referees every step.
//
//     swap2 [SEED] [RULES]        such as renju:opening=taraguchi10
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    must(gridrules_game_state(game, &state, &error));
    return state;
}

// Who has a colour. Ann begins as Black.
static const char *holder(const gridrules_game *game, int32_t colour) {
    return (colour == GRIDRULES_FIRST) != state_of(game).swapped ? "Ann" : "Bob";
}

int main(int argc, char **argv) {
    static const char *const verbs[] = {"plays",    "places", "chooses",
                                        "declares", "offers", "keeps"};
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 200000};
    char options[64];
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    snprintf(options, sizeof options, "level=10,seed=%.30s", argc > 1 ? argv[1] : "1");
    must(gridrules_bot_new(options, &bot, &error));
    must(gridrules_game_new(argc > 2 ? argv[2] : "gomoku:opening=swap2", &game, &error));

    for (gridrules_state state; (state = state_of(game)).phase != GRIDRULES_PHASE_PLAY;) {
        gridrules_choice choice = {.struct_size = sizeof choice};
        char name[16];
        size_t len = 0;
        must(gridrules_bot_choose(bot, game, &limits, &choice, &error));
        must(gridrules_game_write_move(game, choice.move, name, sizeof name, &len, &error));
        printf("%s %s %s, with a chance of %d%%\n", holder(game, state.to_move), verbs[state.phase],
               name, choice.chance / 100);
        must(gridrules_game_play(game, choice.move, NULL, &error));
    }
    printf("%s has White, and moves next.\n", holder(game, GRIDRULES_SECOND));

    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return 0;
}
