// Opponents, hints and solving.
#include "check.h"

static gridrules_choice choose(const char *options, const gridrules_game *game, uint64_t nodes) {
    gridrules_bot *bot = NULL;
    gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = nodes};
    gridrules_choice choice = {.struct_size = sizeof choice};
    CALL(bot_new, options, &bot);
    CALL(bot_choose, bot, game, &limits, &choice);
    CALL(game_check_move, game, choice.move);
    gridrules_bot_free(bot);
    return choice;
}

static void tactics(void) {
    gridrules_game *block = game_after("connect", "17171"), *lost = game_after("connect", "44335");
    gridrules_game *now = game_after("tictactoe", "a3 b3 a2 c3");
    CHECK(choose("level=3,memory_mb=1", block, 1).move == 14);
    CHECK(choose(NULL, lost, 0).outcome == GRIDRULES_FIRST);
    gridrules_choice choice = choose("", now, 0);
    CHECK(choice.move == 6 && choice.exact && choice.score == 3 && choice.plies == 1);
    gridrules_game_free(block);
    gridrules_game_free(lost);
    gridrules_game_free(now);
}

static void slices_and_hints(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "a3 b3");
    gridrules_choice whole = {.struct_size = sizeof whole}, sliced = whole;
    int32_t done = 0, line[9];
    size_t count = 0;
    REFUSED(NO_SEARCH, "start one first", bot_step, bot, 1000, &done);
    CALL(bot_solve, bot, game, NULL, &whole);
    CHECK(whole.exact && whole.score == 2 && whole.outcome == 1 && whole.plies == 5);
    REFUSED(NO_SEARCH, "not for hints", bot_hint, bot, 4, &sliced);

    CALL(bot_reset, bot);
    CALL(bot_start_solve, bot, game, NULL);
    while (!done && gridrules_bot_step(bot, 0, &done, &error) == GRIDRULES_OK) continue;
    CALL(bot_result, bot, &sliced);
    CHECK(memcmp(&whole, &sliced, sizeof whole) == 0);

    CALL(bot_start_hints, bot, game, NULL);
    CALL(game_read_moves, game, TEXT("a2 b2 a1"));
    CALL(bot_step, bot, UINT32_MAX, &done);
    CALL(bot_hint, bot, 2, &sliced);
    CHECK(done && sliced.move == 2 && sliced.exact && sliced.outcome == GRIDRULES_DRAW);
    REFUSED(BAD_ARGUMENT, "move 0 is not legal", bot_hint, bot, 0, &sliced);
    CALL(bot_result, bot, &whole);
    CALL(bot_line, bot, line, COUNT(line), &count);
    CHECK(count >= 1 && line[0] == whole.move);
    REFUSED(GAME_OVER, "player 1 won", bot_start, bot, game, NULL);
    gridrules_game_free(game);
}

static void limits_and_cancelling(gridrules_bot *bot) {
    gridrules_game *game = game_after("reversi", "");
    gridrules_choice choice = {.struct_size = 24, .outcome = 77};
    struct {
        gridrules_limits limits;
        uint64_t later;
    } grown = {{.struct_size = sizeof grown, .max_ms = 5}, 0};
    CALL(bot_solve, bot, game, &grown.limits, &choice);
    CHECK(!choice.exact && choice.nodes > 0 && choice.outcome == 77);
    grown.later = 1;
    REFUSED(BAD_ARGUMENT, "this release lacks", bot_solve, bot, game, &grown.limits, &choice);
    grown.limits.struct_size = 8;
    REFUSED(BAD_ARGUMENT, "struct_size is 8", bot_solve, bot, game, &grown.limits, &choice);

    // The bot keeps the token alive, and a triggered one ends a search that has no limit.
    gridrules_cancel *cancel = NULL;
    CALL(cancel_new, &cancel);
    CALL(bot_set_cancel, bot, cancel);
    CALL(cancel_trigger, cancel);
    CALL(cancel_reset, cancel);
    CALL(bot_choose, bot, game, NULL, &choice);
    CHECK(choice.nodes > 0);
    CALL(cancel_trigger, cancel);
    gridrules_cancel_free(cancel);
    CALL(bot_solve, bot, game, NULL, &choice);
    CALL(game_check_move, game, choice.move);
    CHECK(choice.nodes == 0);
    CALL(bot_set_cancel, bot, NULL);
    gridrules_game_free(game);
}

static void null_pointers(gridrules_bot *bot) {
    gridrules_game *game = game_after("tictactoe", "");
    gridrules_choice choice = {.struct_size = sizeof choice};
    int32_t number = 0;
    size_t count = 0;
    NEEDS("out", bot_new, NULL, NULL);
    NEEDS("bot", bot_reset, NULL);
    NEEDS("bot", bot_set_cancel, NULL, NULL);
    NEEDS("bot", bot_choose, NULL, game, NULL, &choice);
    NEEDS("game", bot_solve, bot, NULL, NULL, &choice);
    NEEDS("choice", bot_choose, bot, game, NULL, NULL);
    NEEDS("game", bot_start, bot, NULL, NULL);
    NEEDS("bot", bot_start_solve, NULL, game, NULL);
    NEEDS("bot", bot_start_hints, NULL, game, NULL);
    NEEDS("done", bot_step, bot, 1, NULL);
    NEEDS("choice", bot_result, bot, NULL);
    NEEDS("bot", bot_hint, NULL, 0, &choice);
    NEEDS("buffer", bot_line, bot, NULL, 1, &count);
    NEEDS("count", bot_line, bot, &number, 1, NULL);
    NEEDS("out", cancel_new, NULL);
    NEEDS("cancel", cancel_trigger, NULL);
    NEEDS("cancel", cancel_reset, NULL);
    gridrules_bot_free(NULL);
    gridrules_cancel_free(NULL);
    gridrules_game_free(game);
}

void test_bots(void) {
    gridrules_bot *bot = NULL;
    REFUSED(BAD_OPTIONS, "level is \"0\"", bot_new, "level=0", &bot);
    CALL(bot_new, "memory_mb=1", &bot);
    tactics();
    slices_and_hints(bot);
    limits_and_cancelling(bot);
    null_pointers(bot);
    gridrules_bot_free(bot);
}
