#include "opponent.h"
#include "query.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

// An opponent that adapts begins as strong as a beginner's script. It gains a step for each game
// that it loses and drops one for each that it wins, so in the end you win about half.
enum { FIRST_RATING = 1000, STEP = 100, MOST_RATING = 3000 };

static gridrules_error error;

static int replace_bot(opponent *it, const char *key, const char *value) {
    char options[64];
    gridrules_bot *next = NULL;
    snprintf(options, sizeof options, "seed=%u,%s=%.20s", (unsigned)time(NULL), key, value);
    if (gridrules_bot_new(options, &next, &error) != GRIDRULES_OK) {
        printf("%s\n", error.message);
        return 0;
    }
    gridrules_bot_free(it->bot);
    it->bot = next;
    it->rating = 0;
    return 1;
}

static int set_rating(opponent *it, int rating) {
    char number[16];
    snprintf(number, sizeof number, "%d", rating);
    if (!replace_bot(it, "rating", number)) return 0;
    it->rating = rating;
    return 1;
}

int opponent_set_level(opponent *it, const char *level) {
    return strcmp(level, "auto") ? replace_bot(it, "level", level) : set_rating(it, FIRST_RATING);
}

void opponent_play(const opponent *it, gridrules_game *game, int may_resign) {
    const int32_t side = state_of(game).to_move;
    gridrules_choice choice = {.struct_size = sizeof choice};
    must(gridrules_bot_choose(it->bot, game, NULL, &choice, &error), &error);
    if (choice.resign && may_resign) {
        const int32_t winner = GRIDRULES_FIRST + GRIDRULES_SECOND - side;
        printf("%c resigns. ", ".XO"[side]);
        must(gridrules_game_end(game, winner, GRIDRULES_RESIGNED, &error), &error);
        return;
    }
    printf("%c plays ", ".XO"[side]);
    print_move(game, choice.move);
    printf(". ");
    fflush(stdout);
    must(gridrules_game_play(game, choice.move, NULL, &error), &error);
}

void opponent_adapt(opponent *it, const gridrules_game *game, int32_t side) {
    const int32_t outcome = state_of(game).outcome;
    if (!it->rating || outcome == GRIDRULES_IN_PLAY || outcome == GRIDRULES_DRAW) return;
    const int wanted = it->rating + (outcome == side ? -STEP : STEP);
    int32_t rating = 0;
    if (wanted < STEP || wanted > MOST_RATING || !set_rating(it, wanted)) return;
    must(gridrules_bot_rating(it->bot, game, &rating, &error), &error);
    printf("The computer now plays at a rating of %d.\n", rating);
}
