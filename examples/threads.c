// One search on several threads: solves a Connect Four position without the book.
// Usage: threads [COUNT [MOVES]]
#include "gridrules.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 64 };

// A helper thread's main function. A job system would run short steps instead, on any thread.
static void *help(void *helper) {
    int32_t done = 0;
    while (!done && gridrules_helper_step(helper, UINT32_MAX, &done, NULL) == GRIDRULES_OK) {
    }
    gridrules_helper_free(helper);
    return NULL;
}

int main(int argc, char **argv) {
    char *end = "";
    const long count = argc > 1 ? strtol(argv[1], &end, 10) : 4;
    const char *moves = argc > 2 ? argv[2] : "444445";
    if (argc > 3 || *end || count < 1 || count > MAX_THREADS) {
        fprintf(stderr, "usage: threads [COUNT [MOVES]], with 1 to %d threads\n", MAX_THREADS);
        return 2;
    }

    gridrules_error error;
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    gridrules_status status = gridrules_game_new("connect4", &game, &error);
    if (!status) status = gridrules_game_read_moves(game, moves, strlen(moves), &error);
    if (!status) status = gridrules_bot_new("memory_mb=64,book=0", &bot, &error);
    if (!status) status = gridrules_bot_start_solve(bot, game, NULL, &error);

    // The main thread counts as one. If a thread cannot be started, the search runs with fewer.
    pthread_t threads[MAX_THREADS];
    int helpers = 0;
    for (; !status && helpers < count - 1; helpers++) {
        gridrules_helper *helper = NULL;
        if (gridrules_helper_new(bot, &helper, NULL) ||
            pthread_create(&threads[helpers], NULL, help, helper)) {
            gridrules_helper_free(helper);
            break;
        }
    }

    gridrules_choice choice = {.struct_size = sizeof choice};
    for (int32_t done = 0; !status && !done;)
        status = gridrules_bot_step(bot, UINT32_MAX, &done, &error);
    if (!status) status = gridrules_bot_result(bot, &choice, &error);
    if (status)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("score %+d in column %d, after %" PRIu64 " nodes on %d of our threads\n",
               choice.score, choice.move % 7 + 1, choice.nodes, helpers + 1);

    // Even if the search failed, its helpers stop once the bot is freed.
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    for (int i = 0; i < helpers; i++) pthread_join(threads[i], NULL);
    return status != GRIDRULES_OK;
}
