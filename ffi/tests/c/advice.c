// Chances, rankings, reviews, puzzles, openings and threats.
#include "check.h"

// What the latest call for a list gave.
static int32_t list[225];
static size_t count;

#define INTO list, COUNT(list), &count
#define LISTED(...) listed((const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}))

static int listed(const int32_t *moves, size_t size) {
    return count * sizeof *moves == size && memcmp(list, moves, size) == 0;
}

static void finish(gridrules_bot *bot) {
    int32_t done = 0;
    CALL(bot_step, bot, UINT32_MAX, &done);
    CHECK(done);
}

static gridrules_choice result_of(const gridrules_bot *bot) {
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_result, bot, &choice);
    return choice;
}

static void chances_and_ranking(gridrules_bot *bot) {
    // X wins at a1, draws by blocking at c1, and loses otherwise.
    gridrules_game *game = game_after("tictactoe", "a3 c3 a2 c2");
    gridrules_choice hint = {.struct_size = sizeof hint};
    REFUSED(NO_SEARCH, "start one first", bot_ranking, bot, INTO);
    CALL(bot_start_hints, bot, game, NULL);
    finish(bot);
    CALL(bot_ranking, bot, INTO);
    CHECK(count == 5 && list[0] == 6 && list[1] == 8 && result_of(bot).move == 6);
    for (size_t i = 0; i < count; i++) {
        CALL(bot_hint, bot, list[i], &hint);
        const int32_t proven[] = {-1, 10000, 0, 5000};
        CHECK(hint.chance == proven[hint.outcome] && hint.depth > 0);
        CHECK((hint.chance == 0) == (i >= 2));
    }
    REFUSED(BUFFER_TOO_SMALL, "5", bot_ranking, bot, list, 4, &count);
    gridrules_game_free(game);
}

static void among(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "a3 c3 a2 c2");
    const int32_t moves[] = {1, 8, 0};
    for (int32_t task = GRIDRULES_CHOOSE; task <= GRIDRULES_HINTS; task++) {
        CALL(bot_start_among, bot, game, task, moves, 2, NULL);
        finish(bot);
        CHECK(result_of(bot).move == 8);
    }
    CALL(bot_ranking, bot, INTO);
    CHECK(LISTED(8, 1));
    REFUSED(OCCUPIED, "occupied", bot_start_among, bot, game, GRIDRULES_HINTS, moves, 3, NULL);
    CHECK(error.position == 2);
    REFUSED(BAD_ARGUMENT, "task", bot_start_among, bot, game, 0, moves, 2, NULL);
    REFUSED(BAD_ARGUMENT, "move", bot_start_among, bot, game, GRIDRULES_HINTS, moves, 0, NULL);
    gridrules_game_free(game);
}

static void depth_and_outcome(gridrules_bot *bot) {
    gridrules_game *open = game_after("reversi", "d3");
    gridrules_game *small = game_after("reversi:rows=4,cols=4", "");
    gridrules_limits limits = {.struct_size = sizeof limits, .max_depth = 3};
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_solve, bot, open, &limits, &choice);
    CHECK(choice.depth == 3 && !choice.outcome && choice.chance > 0 && choice.chance < 10000);
    limits.max_depth = 61;
    REFUSED(BAD_ARGUMENT, "61", bot_solve, bot, open, &limits, &choice);
    limits = (gridrules_limits){.struct_size = sizeof limits, .outcome_only = 1};
    CALL(bot_solve, bot, small, &limits, &choice);
    CHECK(choice.outcome == GRIDRULES_SECOND && choice.chance == 0 && !choice.exact);
    gridrules_game_free(open);
    gridrules_game_free(small);
}

static void reviews(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "a3 b3 a2 c3 a1");
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 100000};
    gridrules_review review = {.struct_size = sizeof review};
    REFUSED(NO_SEARCH, "review", bot_review, bot, 0, &review);
    CALL(bot_start_review, bot, game, &limits);
    REFUSED(NO_SEARCH, "not got back to ply 0", bot_review, bot, 0, &review);
    finish(bot);
    CALL(bot_review, bot, 1, &review);
    CHECK(review.player == GRIDRULES_SECOND && review.played == 1 && review.best == 4);
    CHECK(review.before == 5000 && review.after == 0 && review.grade == GRIDRULES_BLUNDER);
    CHECK(review.reason == GRIDRULES_FAULT_ALLOWED_WIN && review.count == 3 &&
          review.played_plies == 6);
    CALL(bot_refutation, bot, 1, INTO);
    CHECK(count == 5);
    CALL(bot_better_line, bot, 1, INTO);
    CHECK(count == 8 && list[0] == 4);
    CALL(bot_review, bot, 3, &review);
    CHECK(review.grade == GRIDRULES_INACCURACY && review.reason == GRIDRULES_FAULT_MISSED_BLOCK);
    CALL(bot_review_cells, bot, 3, INTO);
    CHECK(LISTED(6));
    CALL(bot_review, bot, 4, &review);
    CHECK(review.best == 6 && review.after == 10000 && review.grade == GRIDRULES_BEST);
    REFUSED(BAD_ARGUMENT, "no ply 5", bot_review, bot, 5, &review);
    REFUSED(BAD_ARGUMENT, "no ply -1", bot_review, bot, -1, &review);
    gridrules_game_free(game);
}

static void puzzles(gridrules_bot *bot) {
    // Only k8 makes a four that is open at both ends.
    gridrules_game *game = game_after("gomoku", "h8 f8 i8 a3 j8 a5");
    gridrules_game *reversi = game_after("reversi", "");
    int32_t outcome = GRIDRULES_IN_PLAY;
    CALL(bot_start_puzzle, bot, game, 1, NULL);
    finish(bot);
    CALL(bot_solutions, bot, INTO);
    CHECK(count == 0);
    CALL(bot_start_puzzle, bot, game, 3, NULL);
    finish(bot);
    CALL(bot_solutions, bot, INTO);
    CHECK(LISTED(115));
    CALL(bot_line, bot, INTO);
    REFUSED(BAD_ARGUMENT, "from 1 to 60", bot_start_puzzle, bot, game, 0, NULL);
    REFUSED(BAD_ARGUMENT, "won on points", bot_start_puzzle, bot, reversi, 3, NULL);
    CALL(game_play_all, game, list, count, &outcome);
    CHECK(count == 3 && outcome == GRIDRULES_FIRST);
    gridrules_game_free(game);
    gridrules_game_free(reversi);
}

static void made_puzzles(gridrules_bot *bot) {
    gridrules_game *game = game_after("connect4", "");
    gridrules_puzzle puzzle = {.struct_size = sizeof puzzle};
    REFUSED(BAD_ARGUMENT, "from 1 to 5", bot_start_making_puzzle, bot, game, 6);
    CALL(bot_start_making_puzzle, bot, game, 2);
    REFUSED(NO_SEARCH, "not done", bot_made_puzzle, bot, &puzzle);
    finish(bot);
    CALL(bot_made_puzzle, bot, &puzzle);
    CALL(bot_line, bot, INTO);
    CALL(game_play_all, game, list, count, NULL);
    CALL(bot_start_puzzle, bot, game, puzzle.plies, NULL);
    finish(bot);
    CALL(bot_solutions, bot, INTO);
    CHECK(puzzle.plies == 5 && LISTED(puzzle.solution));
    gridrules_game_free(game);
}

static void names_and_pictures(void) {
    gridrules_game *game = game_after("reversi", "f5d6c3d3c4");
    const int32_t marks[] = {0, 64};
    char text[4096];
    CALL(game_opening_name, game, text, sizeof text, &count);
    CHECK(strcmp(text, "Tiger") == 0);
    CALL(game_write_svg, game, 1, marks, 1, text, sizeof text, &count);
    CHECK(strncmp(text, "<svg", 4) == 0 && strstr(text, "font-size=\"14\">5</text>"));
    REFUSED(OFF_BOARD, "mark 64", game_write_svg, game, 0, marks, 2, text, sizeof text, &count);
    gridrules_game_free(game);
}

// The hash of the position that a new bot's opening leads to.
static uint64_t opening(const char *options) {
    gridrules_game *game = game_after("reversi", "d3");
    gridrules_bot *bot = NULL;
    uint64_t hash = 0;
    CALL(bot_new, options, &bot);
    REFUSED(BAD_ARGUMENT, "from 1 to", bot_start_opening, bot, game, 0);
    CALL(bot_start_opening, bot, game, 6);
    finish(bot);
    CALL(bot_line, bot, INTO);
    CALL(game_play_all, game, list, count, NULL);
    CHECK(state_of(game).ply == 7);
    CALL(game_hash, game, &hash);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    return hash;
}

static void openings(void) {
    const uint64_t first = opening("seed=1,memory_mb=1");
    CHECK(first == opening("seed=1,memory_mb=1") && first != opening("seed=2,memory_mb=1"));
}

static void threats(void) {
    gridrules_game *game = game_after("connect4", "4455");
    gridrules_game *reversi = game_after("reversi", "d3 c3 b3 b2 f5 a3 a1");
    CALL(game_forks, game, GRIDRULES_FIRST, INTO);
    CHECK(LISTED(37, 40));
    CALL(game_read_moves, game, TEXT("3"));
    CALL(game_winning_moves, game, GRIDRULES_FIRST, INTO);
    CHECK(LISTED(36, 40));
    CALL(game_winning_moves, game, GRIDRULES_SECOND, INTO);
    CHECK(count == 0);
    REFUSED(BAD_ARGUMENT, "player", game_winning_moves, game, GRIDRULES_NOBODY, INTO);
    REFUSED(BAD_ARGUMENT, "player", game_forks, game, GRIDRULES_WALL, INTO);
    CALL(game_stable_discs, reversi, INTO);
    CHECK(LISTED(0));
    CALL(game_stable_discs, game, INTO);
    CHECK(count == 0);
    gridrules_game_free(game);
    gridrules_game_free(reversi);
}

static void null_pointers(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "");
    NEEDS("bot", bot_ranking, NULL, INTO);
    NEEDS("moves", bot_start_among, bot, game, GRIDRULES_HINTS, NULL, 1, NULL);
    NEEDS("game", bot_start_review, bot, NULL, NULL);
    NEEDS("review", bot_review, bot, 0, NULL);
    NEEDS("game", bot_start_puzzle, bot, NULL, 1, NULL);
    NEEDS("bot", bot_solutions, NULL, INTO);
    NEEDS("game", bot_start_opening, bot, NULL, 1);
    NEEDS("game", game_winning_moves, NULL, GRIDRULES_FIRST, INTO);
    NEEDS("count", game_forks, game, GRIDRULES_FIRST, list, 1, NULL);
    NEEDS("buffer", game_stable_discs, game, NULL, 1, &count);
    gridrules_game_free(game);
}

void test_advice(void) {
    gridrules_bot *bot = NULL;
    REFUSED(BAD_OPTIONS, "level is \"9.5\"", bot_new, "level=9.5", &bot);
    REFUSED(BAD_OPTIONS, "level is \"4.55\"", bot_new, "level=4.55", &bot);
    CALL(bot_new, "level=8.5,memory_mb=1", &bot);
    chances_and_ranking(bot);
    among(bot);
    depth_and_outcome(bot);
    reviews(bot);
    puzzles(bot);
    made_puzzles(bot);
    names_and_pictures();
    openings();
    threats();
    null_pointers(bot);
    gridrules_bot_free(bot);
}
