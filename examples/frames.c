// Runs a bot on the game's own thread without dropping frames, by searching for 2 ms per frame.
#include "gridrules.h"

#include <stdio.h>

static gridrules_error error;

// Plays one move for the side to move, a frame at a time.
static gridrules_status think_and_play(gridrules_bot *bot, gridrules_game *game) {
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_ms = 100};
    gridrules_choice choice = {.struct_size = sizeof choice};
    gridrules_status status = gridrules_bot_start(bot, game, &limits, &error);
    int frames = 0;
    for (int32_t done = 0; !done && status == GRIDRULES_OK; frames++) {
        // A real frame would read its input here,
        status = gridrules_bot_step(bot, 2000, &done, &error);
        // and draw here. gridrules_bot_result has the best move so far at any time.
    }

    char name[16];
    size_t len = 0;
    if (status == GRIDRULES_OK) status = gridrules_bot_result(bot, &choice, &error);
    if (status == GRIDRULES_OK)
        status = gridrules_game_write_move(game, choice.move, name, sizeof name, &len, &error);
    if (status != GRIDRULES_OK) return status;
    printf("%s after %d frames, expecting %+d discs\n", name, frames, choice.score);
    return gridrules_game_play(game, choice.move, NULL, &error);
}

int main(void) {
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    gridrules_status status = gridrules_game_new("reversi", &game, &error);
    if (status == GRIDRULES_OK) status = gridrules_bot_new("level=10", &bot, &error);
    for (int move = 0; move < 4 && status == GRIDRULES_OK; move++)
        status = think_and_play(bot, game);
    if (status != GRIDRULES_OK) fprintf(stderr, "%s\n", error.message);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return status != GRIDRULES_OK;
}
