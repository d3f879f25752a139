#include "opponent.h"
#include "query.h"
#include "screen.h"

#include <stdio.h>

void play_bot_move(gridrules_bot *bot, gridrules_game *game) {
    gridrules_choice choice = {.struct_size = sizeof choice};
    gridrules_error error;
    must(gridrules_bot_choose(bot, game, NULL, &choice, &error), &error);
    printf("%c plays ", ".XO"[state_of(game).to_move]);
    print_move(game, choice.move);
    printf(". ");
    fflush(stdout);
    must(gridrules_game_play(game, choice.move, NULL, &error), &error);
}
