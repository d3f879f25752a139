// Other threads cancel a search that would never end, and all of them read one const game.
#include "gridrules.h"

#include <pthread.h>
#include <stdio.h>

typedef struct {
    const gridrules_game *game;
    const gridrules_cancel *cancel;
    gridrules_status status;
} job;

static void *count_then_cancel(void *argument) {
    job *work = argument;
    uint64_t leaves = 0;
    work->status = gridrules_game_perft(work->game, 9, &leaves, NULL) || leaves != 3005288;
    work->status |= gridrules_cancel_trigger(work->cancel, NULL);
    return NULL;
}

int main(void) {
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    gridrules_cancel *cancel = NULL;
    gridrules_choice choice = {.struct_size = sizeof choice};
    pthread_t threads[2];
    if (gridrules_game_new("reversi", &game, NULL) || gridrules_bot_new(NULL, &bot, NULL) ||
        gridrules_cancel_new(&cancel, NULL) || gridrules_bot_set_cancel(bot, cancel, NULL))
        return 1;
    job jobs[2] = {{game, cancel, -1}, {game, cancel, -1}};
    for (int i = 0; i < 2; i++)
        if (pthread_create(&threads[i], NULL, count_then_cancel, &jobs[i])) return 1;
    int failed = gridrules_bot_solve(bot, game, NULL, &choice, NULL) || choice.exact ||
                 gridrules_game_check_move(game, choice.move, NULL);
    for (int i = 0; i < 2; i++) failed |= pthread_join(threads[i], NULL) || jobs[i].status;
    gridrules_cancel_free(cancel);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    printf("threads: %d passed, %d failed\n", !failed, failed);
    return failed;
}
