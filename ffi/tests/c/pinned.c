// Numbers that must be the same on every platform. Hashes and saves never change, so they are
// stored here. Seeded playouts and searches may change between releases, so they are printed, and
// the tests of the other platforms compare those lines with this machine's.
#include "check.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *rules, *moves;
    // The hash and the save's checksum.
    const char *answers;
} cases[] = {
    {"tictactoe", "b2", "3c3eec858846b5a3 857f05cf"},
    {"tictactoe:n=9", "e5 a1", "ef72141194fbba31 132b67f2"},
    {"connect", "4453", "4ac093c34769c9ab e99cc2a4"},
    {"connect:rows=9,cols=9", "55", "aa6c4f90c3edeed1 b36b3816"},
    {"gomoku:overlines=0", "h8 i9", "0bac06cae9507f16 22f6cb42"},
    {"reversi", "f5d6c3", "03ea33cb45084065 dab15616"},
    {"reversi:rows=6,cols=6", "c2", "ba567ac4219d3b1e 22100903"},
};

static void check_answers(const gridrules_game *game, const char *rules, const char *wanted) {
    uint64_t hash = 0;
    char save[256] = "", answers[128];
    size_t count = 8;
    CALL(game_hash, game, &hash);
    CALL(game_save, game, save, sizeof save, &count);
    snprintf(answers, sizeof answers, "%016" PRIx64 " %.8s", hash, save + count - 8);
    check(strcmp(answers, wanted) == 0, answers, rules, __LINE__);
}

static void print_seeded(const gridrules_game *game, const char *rules, const char *moves) {
    uint64_t totals[3] = {0};
    gridrules_bot *bot = NULL;
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(game_playouts, game, 1000, 7, totals);
    CALL(bot_new, "level=7,seed=7,memory_mb=1", &bot);
    CALL(bot_choose, bot, game, NULL, &choice);
    gridrules_bot_free(bot);
    printf("seeded|%s|%s|%d %d %d|move %d, score %d, %d nodes\n", rules, moves, (int)totals[0],
           (int)totals[1], (int)totals[2], choice.move, choice.score, (int)choice.nodes);
}

void test_pinned(void) {
    for (size_t i = 0; i < COUNT(cases); i++) {
        gridrules_game *game = game_after(cases[i].rules, cases[i].moves);
        check_answers(game, cases[i].rules, cases[i].answers);
        print_seeded(game, cases[i].rules, cases[i].moves);
        gridrules_game_free(game);
    }
}
