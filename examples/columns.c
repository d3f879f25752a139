// Prints the Connect Four columns after a list of moves, best first, with chances and exact scores.
//
//     columns 167743444643
#include "gridrules.h"

#include <stdio.h>
#include <string.h>

enum { COLS = 7 };

static gridrules_error error;

static gridrules_status print_column(const gridrules_bot *bot, int32_t move) {
    gridrules_choice hint = {.struct_size = sizeof hint};
    const gridrules_status status = gridrules_bot_hint(bot, move, &hint, &error);
    if (status != GRIDRULES_OK) return status;
    printf("%d: %3d%%  %+3d  ", move % COLS + 1, hint.chance / 100, hint.score);
    if (!hint.exact) {
        printf("not exact: the time ran out\n");
    } else if (hint.outcome == GRIDRULES_DRAW) {
        printf("a draw\n");
    } else {
        printf("%c wins on move %d from here\n", ".XO"[hint.outcome], hint.plies);
    }
    return GRIDRULES_OK;
}

int main(int argc, char **argv) {
    // By default hints stop after a second, but a few positions need longer.
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_ms = 10 * 60 * 1000};
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    if (argc != 2) {
        fprintf(stderr, "usage: columns MOVES\n");
        return 2;
    }
    gridrules_status status = gridrules_game_new("connect4", &game, &error);
    if (status == GRIDRULES_OK)
        status = gridrules_game_read_moves(game, argv[1], strlen(argv[1]), &error);
    if (status == GRIDRULES_OK) status = gridrules_bot_new("memory_mb=64", &bot, &error);
    if (status == GRIDRULES_OK) status = gridrules_bot_start_hints(bot, game, &limits, &error);
    for (int32_t done = 0; !done && status == GRIDRULES_OK;)
        status = gridrules_bot_step(bot, 1000000, &done, &error);

    int32_t ranking[COLS];
    size_t count = 0;
    if (status == GRIDRULES_OK) status = gridrules_bot_ranking(bot, ranking, COLS, &count, &error);
    for (size_t i = 0; i < count && status == GRIDRULES_OK; i++)
        status = print_column(bot, ranking[i]);
    if (status != GRIDRULES_OK) fprintf(stderr, "%s\n", error.message);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return status != GRIDRULES_OK;
}
