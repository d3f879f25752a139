// Many threads read const handles of every kind, and then cancel a search that would never end.
#include "host.h"

#include <pthread.h>

enum { THREADS = 8 };

static gridrules_game *game;
static gridrules_bot *hinted;
static gridrules_cancel *cancel;
static gridrules_game *variant;
static gridrules_bot *puzzled, *reviewer;
static gridrules_archive *archive;
static gridrules_batch *batch;

// Each of these four gives a digest of what the const functions say, or 0 if one fails.
static uint64_t read_advice(void) {
    int32_t moves[128];
    size_t ranked = 0, solutions = 0, line = 0, wins = 0, forks = 0, stable = 0;
    gridrules_review review = {.struct_size = sizeof review};
    const int failed = gridrules_bot_ranking(hinted, moves, 128, &ranked, NULL) ||
                       gridrules_bot_solutions(puzzled, moves, 128, &solutions, NULL) ||
                       gridrules_bot_line(puzzled, moves, 128, &line, NULL) ||
                       gridrules_bot_review(reviewer, 1, &review, NULL) ||
                       gridrules_game_winning_moves(variant, 1, moves, 128, &wins, NULL) ||
                       gridrules_game_forks(variant, 1, moves, 128, &forks, NULL) ||
                       gridrules_game_stable_discs(game, moves, 128, &stable, NULL);
    return failed ? 0 : ranked + solutions + line + wins + forks + stable + (size_t)review.before;
}

static uint64_t read_records(void) {
    char text[512];
    size_t count = 0, len = 0, name = 0;
    uint64_t hash = 0;
    gridrules_game *read = NULL;
    const int failed =
        gridrules_archive_count(archive, &count, NULL) ||
        gridrules_archive_game(archive, 1, &read, NULL) != GRIDRULES_OCCUPIED ||
        gridrules_archive_game(archive, 0, &read, NULL) || gridrules_game_hash(read, &hash, NULL) ||
        gridrules_game_write_record(variant, GRIDRULES_PGN, text, sizeof text, &len, NULL) ||
        gridrules_game_tag(variant, "first", text, sizeof text, &name, NULL);
    gridrules_game_free(read);
    return failed ? 0 : hash + count + len + name;
}

static uint64_t read_batch(void) {
    uint8_t planes[2][6][7][3];
    const gridrules_arrays arrays = {.struct_size = sizeof arrays,
                                     .games = 2,
                                     .observation_size = sizeof planes[0],
                                     .actions = 14,
                                     .observation = &planes[0][0][0][0]};
    const gridrules_game *const games[] = {variant, variant};
    const int32_t slots[] = {1, 0};
    int32_t actions[14];
    uint64_t hashes[2] = {0};
    size_t count;
    gridrules_batch *own = NULL;
    gridrules_game *copy = NULL;
    const int failed = gridrules_batch_observe(batch, &arrays, NULL) ||
                       gridrules_batch_action_map(batch, 1, actions, 14, &count, NULL) ||
                       gridrules_batch_random_actions(batch, 1, actions, 2, &count, NULL) ||
                       gridrules_batch_canonical_hashes(batch, hashes, 2, &count, NULL) ||
                       gridrules_batch_game(batch, 1, &copy, NULL) ||
                       gridrules_batch_from_games(games, 2, &own, NULL) ||
                       gridrules_batch_copy_slots(own, batch, slots, slots, 2, NULL) ||
                       gridrules_batch_step(own, actions, 2, &arrays, NULL);
    gridrules_game_free(copy);
    gridrules_batch_free(own);
    return failed ? 0 : hashes[0] + (uint64_t)actions[1] + planes[0][5][actions[0]][1];
}

static uint64_t read_game(void) {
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
    return failed ? 0 : hash + leaves + totals[0] + legal + line + len + choice.nodes + hint.score;
}

static uint64_t read_all(void) {
    const uint64_t parts[] = {read_game(), read_advice(), read_records(), read_batch()};
    return parts[0] && parts[1] && parts[2] && parts[3] ? parts[0] ^ parts[1] ^ parts[2] ^ parts[3]
                                                        : 0;
}

static void *read_then_cancel(void *digest) {
    const uint64_t read = read_all();
    *(uint64_t *)digest = gridrules_cancel_trigger(cancel, NULL) ? 0 : read;
    return NULL;
}

// A game of PopOut in which the first player has a fork, and all that is read about it.
static void share_variant(const gridrules_limits *limits) {
    const char *file = "(;GM[4]PB[Ann];B[hh];W[ig])(;GM[4];B[hh];W[hh])";
    int32_t done;
    GIVES(OK, game_new, "popout", &variant);
    GIVES(OK, game_read_moves, variant, "4433", 4);
    GIVES(OK, game_set_tag, variant, "first", "Ann");
    GIVES(OK, bot_new, "memory_mb=1", &puzzled);
    GIVES(OK, bot_start_puzzle, puzzled, variant, 3, NULL);
    GIVES(OK, bot_step, puzzled, UINT32_MAX, &done);
    GIVES(OK, bot_new, "memory_mb=1", &reviewer);
    GIVES(OK, bot_start_review, reviewer, variant, limits);
    GIVES(OK, bot_step, reviewer, UINT32_MAX, &done);
    GIVES(OK, archive_open, file, strlen(file), "renju", &archive);
    GIVES(OK, batch_new, "popout", 2, &batch);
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
    share_variant(&limits);

    uint64_t alone = read_all(), digests[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        REQUIRE(!pthread_create(&threads[i], NULL, read_then_cancel, &digests[i]));
    GIVES(OK, bot_solve, bot, game, NULL, &choice);
    GIVES(OK, game_check_move, game, choice.move);
    REQUIRE(alone && !choice.exact);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(!pthread_join(threads[i], NULL) && digests[i] == alone);

    gridrules_batch_free(batch);
    gridrules_archive_free(archive);
    gridrules_bot_free(reviewer);
    gridrules_bot_free(puzzled);
    gridrules_game_free(variant);
    gridrules_cancel_free(cancel);
    gridrules_bot_free(bot);
    gridrules_bot_free(hinted);
    gridrules_game_free(game);
    return REPORT("threads");
}
