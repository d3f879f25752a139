// A C program written against release 1.1, which calls every function that it added. Never edit it.
#include "gridrules.h"

#include <stdio.h>
#include <string.h>

static gridrules_error error;
static int passed, failed;
// What the latest call listed or wrote.
static int32_t list[256];
static char text[1024];
static size_t count;

static void check(int holds, const char *what, int line) {
    if (holds) {
        passed++;
    } else {
        failed++;
        printf("%s:%d: failed: %s (last error: %s)\n", __FILE__, line, what, error.message);
    }
}

#define CHECK(condition) check((condition) != 0, #condition, __LINE__)
#define CALL(function, ...) CHECK(gridrules_##function(__VA_ARGS__, &error) == GRIDRULES_OK)
#define LIST(function, ...) CALL(function, __VA_ARGS__, list, 256, &count)
#define WRITE(function, ...) CALL(function, __VA_ARGS__, text, sizeof text, &count)
#define REFUSED(wanted, function, ...) \
    CHECK(gridrules_##function(__VA_ARGS__, &error) == GRIDRULES_##wanted)

static gridrules_game *after(const char *rules, const char *moves) {
    gridrules_game *game = NULL;
    CALL(game_new, rules, &game);
    CALL(game_read_moves, game, moves, strlen(moves));
    return game;
}

static gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    CALL(game_state, game, &state);
    return state;
}

static void finish(gridrules_bot *bot) {
    for (int32_t done = 0; !done && !failed;) CALL(bot_step, bot, 1000, &done);
}

static void variants(void) {
    gridrules_game *games[] = {after("renju", "f8 a1 g8 a3 h9 a5 h10 a7"),
                               after("connect6", "j10"),
                               after("pente", "a1 b1 f1 c1 d1"),
                               after("popout", "4 4"),
                               after("ultimate", "e5"),
                               after("reversi:walls=a1,misere=1", ""),
                               after("caro", "b1 a1 c1 g1 d1 a5 e1 a7 f1")};
    REFUSED(FORBIDDEN, game_play, games[0], 112, NULL);
    CHECK(state_of(games[1]).stones_left == 2 && state_of(games[1]).block == -1);
    CHECK(state_of(games[2]).score[0] == 1);
    CALL(game_play, games[3], 6 * 7 + 3, NULL);
    CHECK(state_of(games[3]).pieces[0] == 0);
    LIST(game_blocks, games[4]);
    CHECK(count == 9 && list[4] == GRIDRULES_IN_PLAY && state_of(games[4]).block == 4);
    CALL(game_cell, games[5], 0, 0, list);
    CHECK(list[0] == GRIDRULES_WALL && state_of(games[5]).misere == 1);
    CHECK(state_of(games[6]).outcome == GRIDRULES_IN_PLAY);
    CALL(game_copy_from, games[6], games[4]);
    CHECK(state_of(games[6]).block == 4);
    for (int i = 0; i < 7; i++) gridrules_game_free(games[i]);
}

static void endings(void) {
    gridrules_game *game = after("connect4", "4");
    CALL(game_set_tag, game, "first", "Ann Lee");
    CALL(game_end, game, GRIDRULES_FIRST, GRIDRULES_RESIGNED);
    CHECK(state_of(game).reason == GRIDRULES_RESIGNED && state_of(game).tags == 1);
    REFUSED(GAME_OVER, game_drop, game, 0, NULL);
    WRITE(game_tag_key, game, 0);
    CHECK(!strcmp(text, "first"));
    WRITE(game_tag, game, "FIRST");
    CHECK(!strcmp(text, "Ann Lee"));
    WRITE(game_save, game);
    CHECK(strstr(text, "gridrules-save 2\n") && strstr(text, "crc32 301161ed"));
    CALL(game_undo_turn, game, GRIDRULES_FIRST);
    CHECK(state_of(game).ply == 0 && state_of(game).reason == 0);
    REFUSED(BAD_ARGUMENT, game_end, game, GRIDRULES_DRAW, GRIDRULES_UNSTATED);
    gridrules_game_free(game);
}

// The file's one game has two moves, and the tag and the ending that records() gives.
static void opens(const char *file) {
    gridrules_archive *archive = NULL;
    gridrules_game *game = NULL;
    CALL(archive_open, file, strlen(file), NULL, &archive);
    CALL(archive_count, archive, &count);
    CHECK(count == 1);
    CALL(archive_game, archive, 0, &game);
    gridrules_archive_free(archive);
    const gridrules_state state = state_of(game);
    CHECK(state.ply == 2 && state.outcome == GRIDRULES_DRAW && state.reason == GRIDRULES_AGREED);
    WRITE(game_tag, game, "our key");
    CHECK(!strcmp(text, "a]\"\nb"));
    gridrules_game_free(game);
}

static void records(void) {
    // As this release wrote them.
    static const char *const files[] = {
        "(;GM[Othello]GR[tag our%20key a%5D%22%0Ab]TY[8]RE[+0.00:s]BO[8 -------- -------- -------- "
        "---O*--- ---*O--- -------- -------- -------- *]B[f5]W[d6];)\n",
        "[Result \"1/2-1/2\"]\n[Termination \"agreement\"]\n[Gridrules \"tag our%20key "
        "a%5D%22%0Ab\"]\n\n1. f5 d6 1/2-1/2\n\n",
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju]RE[0]GR[tag our%20key "
        "a%5D%22%0Ab][end draw agreed]\n;B[hh];W[ig])\n",
        "Piskvorky 15x15, 8:8, 0\n8,8,0\n9,7,0\n-1\ngridrules rules renju\ngridrules end draw "
        "agreed\ngridrules tag our%20key a%5D%22%0Ab\n",
    };
    const int32_t formats[] = {GRIDRULES_GGF, GRIDRULES_PGN, GRIDRULES_SGF, GRIDRULES_PSQ};
    for (int i = 0; i < 4; i++) {
        gridrules_game *game = i < 2 ? after("reversi", "f5 d6") : after("renju", "h8 i9");
        CALL(game_set_tag, game, "our key", "a]\"\nb");
        CALL(game_end, game, GRIDRULES_DRAW, GRIDRULES_AGREED);
        WRITE(game_write_record, game, formats[i]);
        opens(text);
        opens(files[i]);
        gridrules_game_free(game);
    }
}

static void hints_and_reviews(gridrules_bot *bot) {
    gridrules_game *game = after("tictactoe", "a3");
    gridrules_choice choice = {.struct_size = sizeof choice};
    gridrules_helper *helper = NULL;
    int32_t done = 0;
    CALL(bot_start_hints, bot, game, NULL);
    CALL(helper_new, bot, &helper);
    finish(bot);
    CALL(helper_step, helper, 1000, &done);
    CHECK(done);
    gridrules_helper_free(helper);
    LIST(bot_ranking, bot);
    CALL(bot_result, bot, &choice);
    CHECK(count == 8 && list[0] == 4 && choice.chance == 5000 && choice.depth > 0);

    const int32_t tasks[] = {GRIDRULES_CHOOSE, GRIDRULES_SOLVE, GRIDRULES_HINTS}, among[] = {8};
    gridrules_limits limits = {.struct_size = sizeof limits, .max_depth = 9, .outcome_only = 1};
    for (int i = 0; i < 3; i++) {
        CALL(bot_start_among, bot, game, tasks[i], among, 1, &limits);
        finish(bot);
        CALL(bot_result, bot, &choice);
        CHECK(choice.move == 8);
    }

    gridrules_review review = {.struct_size = sizeof review};
    CALL(game_play, game, 1, NULL);
    CALL(bot_start_review, bot, game, NULL);
    finish(bot);
    CALL(bot_review, bot, 1, &review);
    CHECK(review.player == GRIDRULES_SECOND && review.played == 1 && review.best == 4);
    CHECK(review.before == 5000 && review.after == 0 && review.grade == GRIDRULES_BLUNDER);
    gridrules_game_free(game);
}

static void puzzles_and_threats(gridrules_bot *bot) {
    gridrules_game *game = after("connect4", "4455"),
                   *discs = after("reversi:rows=4,cols=4", "a2 a1");
    CALL(bot_start_puzzle, bot, game, 3, NULL);
    finish(bot);
    LIST(bot_solutions, bot);
    CHECK(count == 2 && list[0] + list[1] == 37 + 40);
    LIST(game_forks, game, GRIDRULES_FIRST);
    CHECK(count == 2 && list[0] == 37 && list[1] == 40);
    CALL(game_play, game, 37, NULL);
    LIST(game_winning_moves, game, GRIDRULES_FIRST);
    CHECK(count == 2 && list[0] == 36 && list[1] == 40);
    LIST(game_stable_discs, discs);
    CHECK(count == 1 && list[0] == 0);
    CALL(game_reset, game);
    CALL(bot_start_opening, bot, game, 2);
    finish(bot);
    LIST(bot_line, bot);
    CHECK(count == 2);
    gridrules_game_free(game);
    gridrules_game_free(discs);
}

static void batches(void) {
    gridrules_game *left = after("connect4", "121212"), *right = after("connect4", "767676"),
                   *copy = NULL;
    const gridrules_game *games[] = {left, right};
    gridrules_batch *batch = NULL, *store = NULL;
    gridrules_shape shape = {.struct_size = sizeof shape};
    CALL(batch_from_games, games, 2, &batch);
    CALL(batch_shape, batch, &shape);
    CHECK(shape.games == 2 && shape.rows == 6 && shape.cols == 7 && shape.planes == 2);
    CHECK(shape.actions == 7 && shape.symmetries == 2);
    LIST(batch_cell_map, batch, 1);
    CHECK(count == 42 && list[7] == 13);
    LIST(batch_action_map, batch, 1);
    CHECK(count == 7 && list[0] == 6);
    uint64_t hash = 0, hashes[2] = {1, 2};
    CALL(game_canonical_hash, left, &hash);
    CALL(batch_canonical_hashes, batch, hashes, 2, &count);
    CHECK(hashes[0] == hash && hashes[1] == hash);

    const int32_t from[] = {1}, to[] = {2}, illegal[] = {0, 7}, actions[] = {0, 0};
    CALL(batch_new, "connect4", 3, &store);
    CALL(batch_copy_slots, store, batch, from, to, 1);
    CALL(batch_game, store, 2, &copy);
    WRITE(game_write_moves, copy);
    CHECK(!strcmp(text, "767676"));

    uint8_t planes[2][6][7][2], last[2][6][7][2], mask[2][7], ended[2];
    int32_t players[2];
    float rewards[2][2];
    const gridrules_arrays arrays = {
        sizeof arrays, 2,       sizeof planes[0], 7,     planes[0][0][0],
        mask[0],       players, rewards[0],       ended, last[0][0][0]};
    REFUSED(OFF_BOARD, batch_step, batch, illegal, 2, &arrays);
    CHECK(error.position == 1);
    CALL(batch_step, batch, actions, 2, &arrays);
    CHECK(ended[0] && !ended[1] && rewards[0][0] == 1 && rewards[0][1] == -1 && players[1] == 1);
    CHECK(!planes[0][5][0][1] && last[0][5][0][1] && planes[1][5][0][1] && mask[1][0]);
    CALL(batch_reset, batch);
    CALL(batch_observe, batch, &arrays);
    CHECK(!ended[0] && players[1] == 0);
    LIST(batch_random_actions, batch, 1);
    CHECK(count == 2 && list[0] == 0 && list[1] == 1);
    gridrules_batch_free(batch);
    gridrules_batch_free(store);
    gridrules_game_free(left);
    gridrules_game_free(right);
    gridrules_game_free(copy);
}

int main(void) {
    gridrules_bot *bot = NULL;
    CALL(bot_new, "level=4.5,memory_mb=1", &bot);
    variants();
    endings();
    records();
    hints_and_reviews(bot);
    puzzles_and_threats(bot);
    batches();
    gridrules_bot_free(bot);
    printf("1.1's C program: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}
