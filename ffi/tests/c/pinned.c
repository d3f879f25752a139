// Numbers that must be the same on every platform and code path. Those that no release may change
// are stored. A bot's may improve, so they are printed, for ffi/tests/agrees.sh to compare.
#include "check.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *rules, *moves;
    // The hash, the totals of 1,000 playouts with seed 7, and the save's checksum.
    const char *answers;
} cases[] = {
    {"tictactoe", "b2", "3c3eec858846b5a3 696 189 115 857f05cf"},
    {"tictactoe:n=9", "e5 a1", "ef72141194fbba31 18 14 968 132b67f2"},
    {"connect", "4453", "4ac093c34769c9ab 560 437 3 e99cc2a4"},
    {"connect:rows=9,cols=9", "55", "aa6c4f90c3edeed1 596 404 0 b36b3816"},
    {"gomoku:overlines=0", "h8 i9", "0bac06cae9507f16 480 520 0 22f6cb42"},
    {"reversi", "f5d6c3", "03ea33cb45084065 488 480 32 dab15616"},
    {"reversi:rows=6,cols=6", "c2", "ba567ac4219d3b1e 420 509 71 22100903"},
};

static void check_answers(const gridrules_game *game, const char *rules, const char *wanted) {
    uint64_t hash = 0, totals[3] = {0};
    char save[256] = "", answers[128];
    size_t count = 8;
    CALL(game_hash, game, &hash);
    CALL(game_playouts, game, 1000, 7, totals);
    CALL(game_save, game, save, sizeof save, &count);
    snprintf(answers, sizeof answers, "%016" PRIx64 " %d %d %d %.8s", hash, (int)totals[0],
             (int)totals[1], (int)totals[2], save + count - 8);
    check(strcmp(answers, wanted) == 0, answers, rules, __LINE__);
}

static gridrules_choice seeded_choice(const gridrules_game *game) {
    gridrules_bot *bot = NULL;
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_new, "level=7,seed=7,memory_mb=1", &bot);
    CALL(bot_choose, bot, game, NULL, &choice);
    gridrules_bot_free(bot);
    return choice;
}

void test_pinned(void) {
    gridrules_choice choices[COUNT(cases)];
    for (size_t i = 0; i < COUNT(cases); i++) {
        gridrules_game *game = game_after(cases[i].rules, cases[i].moves);
        check_answers(game, cases[i].rules, cases[i].answers);
        choices[i] = seeded_choice(game);
        gridrules_game_free(game);
    }
    printf("move/score/nodes:");
    for (size_t i = 0; i < COUNT(cases); i++)
        printf(" %d/%d/%d", choices[i].move, choices[i].score, (int)choices[i].nodes);
    printf("\n");
}
