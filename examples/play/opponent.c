#include "opponent.h"
#include "query.h"
#include "screen.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_HINTS = 8 };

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

// In a line game a proven win is better than any estimate, and a proven loss worse.
static int rank(const gridrules_choice *hint) {
    return hint->score + (hint->plies ? (hint->score > 0 ? 100 : -100) : 0);
}

static void print_hint(const gridrules_game *game, const gridrules_choice *hint) {
    printf("  ");
    print_move(game, hint->move);
    if (hint->outcome == GRIDRULES_DRAW) {
        printf(": a draw\n");
    } else if (hint->plies) {
        printf(": %c wins %s move %d from here\n", ".XO"[hint->outcome],
               hint -> exact ? "on" : "by", hint->plies);
    } else {
        printf(": %s%+d\n", hint->exact ? "" : "about ", hint->score);
    }
}

void print_hints(gridrules_bot *bot, const gridrules_game *game) {
    gridrules_error error;
    if (gridrules_bot_start_hints(bot, game, NULL, &error) != GRIDRULES_OK) {
        printf("%s\n", error.message);
        return;
    }
    for (int32_t done = 0; !done;) must(gridrules_bot_step(bot, 100000, &done, &error), &error);

    gridrules_choice best[MOST_HINTS + 1];
    size_t count = 0, kept = 0;
    int32_t *moves = fetch(game, gridrules_game_legal_moves, &count);
    for (size_t i = 0; i < count; i++) {
        gridrules_choice hint = {.struct_size = sizeof hint};
        must(gridrules_bot_hint(bot, moves[i], &hint, &error), &error);
        size_t at = kept;
        for (; at > 0 && rank(&best[at - 1]) < rank(&hint); at--) best[at] = best[at - 1];
        best[at] = hint;
        kept += kept < MOST_HINTS;
    }
    free(moves);
    for (size_t i = 0; i < kept; i++) print_hint(game, &best[i]);

    int32_t line[128];
    must(gridrules_bot_line(bot, line, 128, &count, &error), &error);
    printf("Expected play:");
    for (size_t i = 0; i < count; i++) {
        printf(" ");
        print_move(game, line[i]);
    }
    printf("\n");
}
