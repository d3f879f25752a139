// Up to eight threads work on one search. Nothing here depends on which of them gets to run.
#include "host.h"

#include <pthread.h>

enum { MOST_HELPERS = 7 };

typedef gridrules_status Start(gridrules_bot *, const gridrules_game *, const gridrules_limits *,
                               gridrules_error *);

typedef struct {
    gridrules_helper *helper;
    pthread_t thread;
    // The steps after which it leaves, done or not.
    uint32_t steps;
} Lent;

static Lent team[MOST_HELPERS];

// Gives NULL unless a step fails.
static void *help(void *argument) {
    Lent *lent = argument;
    gridrules_status status = GRIDRULES_OK;
    for (int32_t done = 0; !done && !status && lent->steps > 0; lent->steps--)
        status = gridrules_helper_step(lent->helper, 200, &done, NULL);
    gridrules_helper_free(lent->helper);
    return status ? lent : NULL;
}

// Each helper joins later than the last, and every third leaves early.
static void lend(gridrules_bot *bot, int helpers) {
    for (int32_t i = 0, done; i < helpers; i++) {
        team[i].steps = i % 3 == 2 ? 5 : UINT32_MAX;
        GIVES(OK, helper_new, bot, &team[i].helper);
        REQUIRE(!pthread_create(&team[i].thread, NULL, help, &team[i]));
        GIVES(OK, bot_step, bot, 100, &done);
    }
}

static void join(int helpers) {
    for (int i = 0; i < helpers; i++) {
        void *failed;
        REQUIRE(!pthread_join(team[i].thread, &failed) && !failed);
    }
}

static gridrules_game *after(const char *rules, const char *moves) {
    gridrules_game *game;
    GIVES(OK, game_new, rules, &game);
    GIVES(OK, game_read_moves, game, moves, strlen(moves));
    return game;
}

// A digest of the exact scores: the position's, and for hints each move's.
static uint64_t scores(Start *start, const gridrules_game *game, int helpers) {
    gridrules_bot *bot;
    gridrules_choice choice = {.struct_size = sizeof choice};
    int32_t done, moves[64];
    size_t count = 0;
    const gridrules_limits endless = {.struct_size = sizeof endless, .max_nodes = UINT64_MAX - 1};
    GIVES(OK, bot_new, "level=10,memory_mb=1,book=0", &bot);
    REQUIRE(!start(bot, game, &endless, NULL));
    lend(bot, helpers);
    GIVES(OK, bot_step, bot, UINT32_MAX, &done);
    GIVES(OK, bot_result, bot, &choice);
    REQUIRE(done && choice.exact);
    uint64_t digest = (uint64_t)choice.score;
    if (start == gridrules_bot_start_hints) GIVES(OK, game_legal_moves, game, moves, 64, &count);
    for (size_t i = 0; i < count; i++) {
        GIVES(OK, bot_hint, bot, moves[i], &choice);
        REQUIRE(choice.exact);
        digest = 257 * digest + (uint64_t)choice.score;
    }
    join(helpers);
    gridrules_bot_free(bot);
    return digest;
}

static void exact_scores_are_those_of_one_thread(void) {
    const char *positions[][2] = {
        {"connect4", "44444533332"},
        {"reversi:rows=4,cols=4", ""},
        {"gomoku:rows=4,cols=4,k=4", "b2 c3 a1 b4 d2"},
        {"connect:rows=4,cols=4,misere=1", ""},
        {"popout:rows=3,cols=3,k=3", ""},
        {"reversi:rows=4,cols=4,misere=1,walls=a1", ""},
    };
    Start *starts[] = {gridrules_bot_start_solve, gridrules_bot_start_hints};
    for (size_t at = 0; at < sizeof positions / sizeof *positions; at++) {
        gridrules_game *game = after(positions[at][0], positions[at][1]);
        for (int task = 0; task < 2; task++) {
            const uint64_t alone = scores(starts[task], game, 0);
            for (int helpers = 1; helpers <= MOST_HELPERS; helpers++)
                REQUIRE(scores(starts[task], game, helpers) == alone);
        }
        gridrules_game_free(game);
    }
}

// These searches would never end, and so neither would a helper that was not stopped.
static void helpers_stop_with_their_search(const char *rules) {
    gridrules_game *game = after(rules, "");
    gridrules_choice choice = {.struct_size = sizeof choice};
    const gridrules_limits brief = {.struct_size = sizeof brief, .max_nodes = 5000};
    for (int way = 0; way < 4; way++) {
        gridrules_bot *bot;
        gridrules_cancel *cancel;
        GIVES(OK, bot_new, "level=10,memory_mb=1", &bot);
        GIVES(OK, cancel_new, &cancel);
        GIVES(OK, bot_set_cancel, bot, cancel);
        GIVES(OK, bot_start_solve, bot, game, NULL);
        lend(bot, MOST_HELPERS);
        GIVES(OK, bot_result, bot, &choice);
        GIVES(OK, game_check_move, game, choice.move);
        if (way == 0) GIVES(OK, cancel_trigger, cancel);
        if (way == 1) GIVES(OK, bot_reset, bot);
        if (way == 2) GIVES(OK, bot_choose, bot, game, &brief, &choice);
        if (way == 3) gridrules_bot_free(bot);
        gridrules_cancel_free(cancel);
        join(MOST_HELPERS);
        if (way != 3) gridrules_bot_free(bot);
    }
    gridrules_game_free(game);
}

int main(void) {
    exact_scores_are_those_of_one_thread();
    const char *endless[] = {"reversi", "gomoku", "renju", "connect6", "pente", "ultimate"};
    for (size_t at = 0; at < sizeof endless / sizeof *endless; at++)
        helpers_stop_with_their_search(endless[at]);
    return REPORT("helpers");
}
