// Steps 1,024 games at once, as a learning loop would. Here the policy is random: a network would
// read `observation` and `mask`, and write `actions`. Try an argument such as "reversi" or "pente".
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1024, STEPS = 400, SEED = 1 };

static int32_t actions[GAMES];
static float rewards[GAMES][2];
static uint8_t terminated[GAMES];

static gridrules_status run(gridrules_batch *batch, const gridrules_arrays *arrays,
                            gridrules_error *error) {
    long ended = 0, first_won = 0;
    gridrules_status status = gridrules_batch_observe(batch, arrays, error);
    for (int step = 0; step < STEPS && !status; step++) {
        size_t count;
        status = gridrules_batch_random_actions(batch, SEED, actions, GAMES, &count, error);
        if (!status) status = gridrules_batch_step(batch, actions, GAMES, arrays, error);
        // A game that ended has already been restarted.
        for (int game = 0; game < GAMES; game++) {
            ended += terminated[game];
            first_won += rewards[game][0] > 0;
        }
    }
    if (!status) printf("%ld games ended, and the first player won %ld\n", ended, first_won);
    return status;
}

int main(int argc, char **argv) {
    gridrules_batch *batch = NULL;
    gridrules_shape shape = {.struct_size = sizeof shape};
    gridrules_error error = {.message = "out of memory"};
    int failed = gridrules_batch_new(argc > 1 ? argv[1] : "connect4", GAMES, &batch, &error) ||
                 gridrules_batch_shape(batch, &shape, &error);
    if (!failed) {
        printf("%d x %d x %d planes, %d actions, %d symmetries\n", shape.rows, shape.cols,
               shape.planes, shape.actions, shape.symmetries);
        int32_t size = shape.rows * shape.cols * shape.planes;
        uint8_t *observation = calloc(GAMES, size), *mask = calloc(GAMES, shape.actions);
        gridrules_arrays arrays = {
            .struct_size = sizeof arrays,
            .games = GAMES,
            .observation_size = size,
            .actions = shape.actions,
            .observation = observation,
            .legal_action_mask = mask,
            .rewards = &rewards[0][0],
            .terminated = terminated,
        };
        failed = !observation || !mask || run(batch, &arrays, &error);
        free(observation);
        free(mask);
    }
    if (failed) fprintf(stderr, "%s\n", error.message);
    gridrules_batch_free(batch);
    return failed;
}
