// Numbers that must be the same on every platform and code path. They were recorded on x86-64.
#include "check.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *rules, *moves;
    // The hash, the totals of 1,000 playouts with seed 7, the save's checksum, and the move and
    // nodes of a seeded bot.
    const char *answers;
} cases[] = {
    {"tictactoe", "b2", "3c3eec858846b5a3 696 189 115 857f05cf 0 301"},
    {"tictactoe:n=9", "e5 a1", "ef72141194fbba31 18 14 968 132b67f2 51 218"},
    {"connect", "4453", "4ac093c34769c9ab 560 437 3 e99cc2a4 24 4000"},
    {"connect:rows=9,cols=9", "55", "aa6c4f90c3edeed1 596 404 0 b36b3816 75 4000"},
    {"gomoku:overlines=0", "h8 i9", "0bac06cae9507f16 480 520 0 22f6cb42 99 2000"},
    {"reversi", "f5d6c3", "03ea33cb45084065 488 480 32 dab15616 29 652"},
    {"reversi:rows=6,cols=6", "c2", "ba567ac4219d3b1e 420 509 71 22100903 19 378"},
};

void test_pinned(void) {
    for (size_t i = 0; i < COUNT(cases); i++) {
        gridrules_game *game = game_after(cases[i].rules, cases[i].moves);
        uint64_t hash = 0, totals[3] = {0};
        char save[256], answers[128];
        size_t count = 8;
        CALL(game_hash, game, &hash);
        CALL(game_playouts, game, 1000, 7, totals);
        CALL(game_save, game, save, sizeof save, &count);
        gridrules_bot *bot = NULL;
        gridrules_choice choice = {.struct_size = sizeof choice};
        CALL(bot_new, "level=7,seed=7,memory_mb=1", &bot);
        CALL(bot_choose, bot, game, NULL, &choice);
        gridrules_bot_free(bot);
        snprintf(answers, sizeof answers, "%016" PRIx64 " %d %d %d %.8s %d %d", hash,
                 (int)totals[0], (int)totals[1], (int)totals[2], save + count - 8, choice.move,
                 (int)choice.nodes);
        check(strcmp(answers, cases[i].answers) == 0, answers, cases[i].rules, __LINE__);
        gridrules_game_free(game);
    }
}
