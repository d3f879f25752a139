// Opens a game of Gomoku with the Swap2 rule, which removes Black's advantage. One player places
// three stones. The other picks a colour, or adds two stones and lets the first player pick.
//
//     swap2 [SEED]
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

// Chances are from 0 to 10,000. A player picks a colour if it is at least LEAD above EVEN.
enum { EVEN = 5000, LEAD = 300 };

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

// The opponent picks a colour afterwards, so the stones should be a random balanced start.
static void place(const char *name, gridrules_bot *bot, gridrules_game *game, int32_t stones) {
    int32_t moves[3];
    size_t count = 0, len = 0;
    must(gridrules_bot_start_opening(bot, game, stones, &error));
    for (int32_t done = 0; !done;) must(gridrules_bot_step(bot, 100000, &done, &error));
    must(gridrules_bot_line(bot, moves, 3, &count, &error));
    must(gridrules_game_play_all(game, moves, count, NULL, &error));
    char text[64];
    must(gridrules_game_write_moves(game, text, sizeof text, &len, &error));
    printf("%s places %d stones, which makes %s\n", name, stones, text);
}

// How far White is ahead. A chance is for the side to move, and that is White after three stones
// and after five.
static int32_t whites_lead(const char *name, gridrules_bot *bot, const gridrules_game *game) {
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 100000};
    gridrules_choice choice = {.struct_size = sizeof choice};
    must(gridrules_bot_choose(bot, game, &limits, &choice, &error));
    printf("%s gives White a chance of %d%%\n", name, choice.chance / 100);
    return choice.chance - EVEN;
}

int main(int argc, char **argv) {
    char options[64];
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    snprintf(options, sizeof options, "level=10,seed=%.30s", argc > 1 ? argv[1] : "1");
    must(gridrules_bot_new(options, &bot, &error));
    must(gridrules_game_new("gomoku", &game, &error));

    place("Ann", bot, game, 3);
    const char *picker = "Bob";
    int32_t lead = whites_lead(picker, bot, game);
    if (abs(lead) < LEAD) {
        place("Bob", bot, game, 2);
        picker = "Ann";
        lead = whites_lead(picker, bot, game);
    }
    printf("%s takes %s. White moves next.\n", picker, lead >= 0 ? "White" : "Black");

    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return 0;
}
