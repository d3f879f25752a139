#include "advice.h"
#include "query.h"
#include "screen.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_HINTS = 8, LONGEST_LINE = 128 };

// One move of each grade, and several.
static const char *const GRADES[][2] = {
    [GRIDRULES_BEST] = {"best", "best"},
    [GRIDRULES_GOOD] = {"good", "good"},
    [GRIDRULES_INACCURACY] = {"inaccuracy", "inaccuracies"},
    [GRIDRULES_MISTAKE] = {"mistake", "mistakes"},
    [GRIDRULES_BLUNDER] = {"blunder", "blunders"},
};

static gridrules_error error;

// Carries a search on to its end, or says why it could not begin.
static int finish(gridrules_bot *bot, gridrules_status started) {
    if (started != GRIDRULES_OK) {
        printf("%s\n", error.message);
        return 0;
    }
    for (int32_t done = 0; !done;) must(gridrules_bot_step(bot, 100000, &done, &error), &error);
    return 1;
}

// It rounds towards even, which keeps 0% and 100% for what is proven.
static int percent(int32_t chance) {
    return 50 + (chance - 5000) / 100;
}

static void print_hint(const gridrules_game *game, const gridrules_choice *hint) {
    char name[16];
    name_move(game, hint->move, name);
    printf("  %-4s %3d%%", name, percent(hint->chance));
    if (hint->outcome == GRIDRULES_DRAW) {
        printf("  a draw");
    } else if (hint->plies) {
        const char *when = hint->exact ? "on" : "by";
        printf("  %c wins %s move %d from here", ".XO"[hint->outcome], when, hint -> plies);
    } else if (state_of(game).kind == GRIDRULES_REVERSI) {
        printf("  %s%+d discs", hint->exact ? "" : "about ", hint->score);
    }
    printf("\n");
}

static void print_line(const gridrules_bot *bot, const gridrules_game *game) {
    int32_t line[LONGEST_LINE];
    size_t count = 0;
    must(gridrules_bot_line(bot, line, LONGEST_LINE, &count, &error), &error);
    printf("Expected play:");
    for (size_t i = 0; i < count; i++) {
        printf(" ");
        print_move(game, line[i]);
    }
    printf("\n");
}

void print_hints(gridrules_bot *bot, const gridrules_game *game) {
    if (!finish(bot, gridrules_bot_start_hints(bot, game, NULL, &error))) return;
    size_t count = 0;
    must(gridrules_bot_ranking(bot, NULL, 0, &count, &error), &error);
    int32_t *ranking = allocate(count, sizeof *ranking);
    must(gridrules_bot_ranking(bot, ranking, count, &count, &error), &error);
    printf("%c's chances, with a draw as half a win:\n", ".XO"[state_of(game).to_move]);
    for (size_t i = 0; i < count && i < MOST_HINTS; i++) {
        gridrules_choice hint = {.struct_size = sizeof hint};
        must(gridrules_bot_hint(bot, ranking[i], &hint, &error), &error);
        if (hint.depth > 0) print_hint(game, &hint);
    }
    free(ranking);
    print_line(bot, game);
}

static void print_reviewed(const gridrules_game *game, int ply, const gridrules_review *review) {
    const char *grade = GRADES[review->grade][0];
    char played[16], best[16];
    name_move(game, review->played, played);
    name_move(game, review->best, best);
    printf("%3d. %c %-6s %3d%%  ", ply + 1, ".XO"[review->player], played, percent(review->after));
    if (review->grade == GRIDRULES_BEST)
        printf("%s\n", grade);
    else if (percent(review->before) == percent(review->after))
        printf("%-11s %s was a little better\n", grade, best);
    else
        printf("%-11s %s had %d%%\n", grade, best, percent(review->before));
}

static void print_totals(int32_t player, const int *totals) {
    printf("%c:", ".XO"[player]);
    for (int grade = GRIDRULES_BEST; grade <= GRIDRULES_BLUNDER; grade++)
        printf(" %d %s%s", totals[grade], GRADES[grade][totals[grade] != 1],
               grade < GRIDRULES_BLUNDER ? "," : "\n");
}

void print_review(gridrules_bot *bot, const gridrules_game *game) {
    const int32_t plies = state_of(game).ply;
    if (plies == 0) {
        printf("There is no move to review yet.\n");
        return;
    }
    printf("Each move, and the chance that it left its player, with a draw as half a win:\n");
    fflush(stdout);
    if (!finish(bot, gridrules_bot_start_review(bot, game, NULL, &error))) return;
    int totals[GRIDRULES_SECOND + 1][GRIDRULES_BLUNDER + 1] = {{0}};
    for (int32_t ply = 0; ply < plies; ply++) {
        gridrules_review review = {.struct_size = sizeof review};
        must(gridrules_bot_review(bot, ply, &review, &error), &error);
        print_reviewed(game, ply, &review);
        totals[review.player][review.grade]++;
    }
    print_totals(GRIDRULES_FIRST, totals[GRIDRULES_FIRST]);
    print_totals(GRIDRULES_SECOND, totals[GRIDRULES_SECOND]);
}
