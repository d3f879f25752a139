// One search by the native library: `search RULES MOVES OPTIONS NODES`, where 0 nodes is no limit.
// It prints JSON, for the npm package's race and tests to compare.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    gridrules_error error;
    gridrules_choice it = {.struct_size = sizeof it};
    const gridrules_limits limits = {.struct_size = sizeof limits,
                                     .max_nodes = strtoull(argv[4], NULL, 10)};
    int failed = gridrules_game_new(argv[1], &game, &error) ||
                 gridrules_game_read_moves(game, argv[2], strlen(argv[2]), &error) ||
                 gridrules_bot_new(argv[3], &bot, &error);
    const clock_t began = clock();
    failed = failed || gridrules_bot_choose(bot, game, &limits, &it, &error);
    const double ms = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("{\"move\":%d,\"score\":%d,\"chance\":%d,\"nodes\":%llu,\"ms\":%f}\n", it.move,
               it.score, it.chance, (unsigned long long)it.nodes, ms);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return failed;
}
