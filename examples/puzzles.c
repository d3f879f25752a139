// Makes Connect Four and Gomoku puzzles: a win in N moves that only one first move achieves.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1000 };

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

// Counts the moves that win in at most n moves. Returns -1 if the node limit is reached first.
static int count_wins(gridrules_bot *solver, const gridrules_game *game, int n) {
    // A limit in nodes, unlike one in time, gives the same puzzles on every machine.
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 100000};
    must(gridrules_bot_start_puzzle(solver, game, 2 * n - 1, &limits, &error));
    for (int32_t done = 0; !done;) must(gridrules_bot_step(solver, 100000, &done, &error));
    size_t count = 0;
    const gridrules_status status = gridrules_bot_solutions(solver, NULL, 0, &count, &error);
    if (status == GRIDRULES_NO_SEARCH) return -1;
    must(status);
    return (int)count;
}

// Lets a weak bot play itself, since weak play leaves wins on the board. Stops when X has a unique
// win in n, which the solver's current search then holds. Returns 0 if the game ends first.
static int find_puzzle(gridrules_bot *player, gridrules_bot *solver, gridrules_game *game, int n) {
    must(gridrules_game_reset(game, &error));
    for (int32_t ply = 0, outcome = GRIDRULES_IN_PLAY; outcome == GRIDRULES_IN_PLAY; ply++) {
        if (ply >= 10 && ply % 2 == 0 && count_wins(solver, game, n - 1) == 0 &&
            count_wins(solver, game, n) == 1)
            return 1;
        gridrules_choice choice = {.struct_size = sizeof choice};
        must(gridrules_bot_choose(player, game, NULL, &choice, &error));
        must(gridrules_game_play(game, choice.move, &outcome, &error));
    }
    return 0;
}

static void print_puzzle(const gridrules_bot *solver, const gridrules_game *game) {
    char text[1024];
    int32_t line[128];
    size_t len = 0, count = 0;
    must(gridrules_game_write_diagram(game, text, sizeof text, &len, &error));
    printf("%sSolution:", text);
    must(gridrules_bot_line(solver, line, 128, &count, &error));
    for (size_t i = 0; i < count; i++) {
        must(gridrules_game_write_move(game, line[i], text, sizeof text, &len, &error));
        printf(" %s", text);
    }
    printf("\n\n");
}

// Prints a win in 2, one in 3, and so on. Returns 0 if one of them was not found.
static int make_puzzles(const char *rules, int longest) {
    gridrules_game *game = NULL;
    gridrules_bot *player = NULL, *solver = NULL;
    must(gridrules_game_new(rules, &game, &error));
    must(gridrules_bot_new("level=2,seed=1,memory_mb=1", &player, &error));
    must(gridrules_bot_new(NULL, &solver, &error));
    int n = 2;
    for (int i = 0; i < GAMES && n <= longest; i++) {
        if (!find_puzzle(player, solver, game, n)) continue;
        printf("%s: X wins in %d\n", rules, n++);
        print_puzzle(solver, game);
    }
    gridrules_bot_free(solver);
    gridrules_bot_free(player);
    gridrules_game_free(game);
    return n > longest;
}

int main(void) {
    return make_puzzles("connect4", 5) && make_puzzles("gomoku", 3) ? 0 : 1;
}
