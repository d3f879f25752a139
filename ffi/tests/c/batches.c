// Batches.
#include "check.h"

void test_batches(void) {
    gridrules_batch *batch = NULL, *store = NULL;
    gridrules_game *games[] = {game_after("connect4", "121212"), game_after("connect4", "767676")};
    uint8_t planes[2][6][7][2], last[2][6][7][2], mask[2][7], ends[2];
    int32_t players[2], actions[2] = {0, 7};
    float rewards[2][2];
    gridrules_arrays arrays = {sizeof arrays, 2,       sizeof planes[0], 7,    &planes[0][0][0][0],
                               &mask[0][0],   players, &rewards[0][0],   ends, &last[0][0][0][0]};
    uint64_t hashes[2];
    size_t count = 0;
    CALL(batch_from_games, (const gridrules_game *const *)games, 2, &batch);
    CALL(batch_canonical_hashes, batch, hashes, 2, &count);
    CHECK(hashes[0] == hashes[1]);

    REFUSED(OFF_BOARD, "at index 1: action 7", batch_step, batch, actions, 2, &arrays);
    actions[1] = 0;
    CALL(batch_step, batch, actions, 2, &arrays);
    CHECK(ends[0] && !ends[1] && rewards[0][0] == 1 && rewards[0][1] == -1 && rewards[1][0] == 0);
    CHECK(last[0][2][0][1] && !planes[0][2][0][1] && planes[1][5][0][1] && planes[1][5][5][0]);
    CHECK(players[0] == 0 && players[1] == 1 && mask[1][6]);

    const int32_t from = 1, to = 2;
    CALL(batch_new, "connect4", 3, &store);
    CALL(batch_copy_slots, store, batch, &from, &to, 1);
    REFUSED(BAD_SIZE, "arrays.games is 2", batch_observe, store, &arrays);
    gridrules_game_free(games[0]);
    CALL(batch_game, store, to, &games[0]);
    CHECK(state_of(games[0]).ply == 7);

    gridrules_game_free(games[0]);
    gridrules_game_free(games[1]);
    gridrules_batch_free(store);
    gridrules_batch_free(batch);
}
