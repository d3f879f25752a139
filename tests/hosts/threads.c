// Many threads read one const game and one const bot, and then cancel a search that would never
// end.
#include "host.h"

#include <pthread.h>

enum { THREADS = 8 };

static gridrules_game *game;
static gridrules_bot *hinted;
static gridrules_cancel *cancel;

// Leaves a digest of what the const functions say, or 0 if one fails.
static void *read_all(void *digest) {
    uint64_t leaves = 0, hash = 0, totals[3] = {0};
    int32_t moves[128];
    char save[256];
    size_t legal = 0, line = 0, len = 0;
    gridrules_game *copy = NULL;
    gridrules_bot *own = NULL;
    gridrules_choice hint = {.struct_size = sizeof hint}, choice = hint;
    const int failed = gridrules_game_perft(game, 6, &leaves, NULL) ||
                       gridrules_game_playouts(game, 200, 1, totals, NULL) ||
                       gridrules_game_legal_moves(game, moves, 128, &legal, NULL) ||
                       gridrules_bot_hint(hinted, moves[0], &hint, NULL) ||
                       gridrules_bot_line(hinted, moves, 128, &line, NULL) ||
                       gridrules_game_save(game, save, sizeof save, &len, NULL) ||
                       gridrules_game_clone(game, &copy, NULL) ||
                       gridrules_game_hash(copy, &hash, NULL) ||
                       gridrules_bot_new("memory_mb=1", &own, NULL) ||
                       gridrules_bot_choose(own, game, NULL, &choice, NULL) ||
                       gridrules_bot_set_cancel(own, cancel, NULL);
    gridrules_bot_free(own);
    gridrules_game_free(copy);
    *(uint64_t *)digest =
        failed ? 0 : hash + leaves + totals[0] + legal + line + len + choice.nodes + hint.score;
    return NULL;
}

static void *read_then_cancel(void *digest) {
    read_all(digest);
    if (gridrules_cancel_trigger(cancel, NULL)) *(uint64_t *)digest = 0;
    return NULL;
}

int main(void) {
    gridrules_bot *bot;
    gridrules_choice choice = {.struct_size = sizeof choice};
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 5000};
    int32_t done;
    GIVES(OK, game_new, "reversi", &game);
    GIVES(OK, game_read_moves, game, "f5d6c3", 6);
    GIVES(OK, bot_new, "memory_mb=1", &hinted);
    GIVES(OK, bot_start_hints, hinted, game, &limits);
    GIVES(OK, bot_step, hinted, UINT32_MAX, &done);
    GIVES(OK, bot_new, "memory_mb=1", &bot);
    GIVES(OK, cancel_new, &cancel);
    GIVES(OK, bot_set_cancel, bot, cancel);

    uint64_t alone, digests[THREADS];
    pthread_t threads[THREADS];
    read_all(&alone);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(!pthread_create(&threads[i], NULL, read_then_cancel, &digests[i]));
    GIVES(OK, bot_solve, bot, game, NULL, &choice);
    GIVES(OK, game_check_move, game, choice.move);
    REQUIRE(alone && !choice.exact);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(!pthread_join(threads[i], NULL) && digests[i] == alone);

    gridrules_cancel_free(cancel);
    gridrules_bot_free(bot);
    gridrules_bot_free(hinted);
    gridrules_game_free(game);
    return REPORT("threads");
}
