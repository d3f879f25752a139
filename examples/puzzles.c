// Prints puzzles of rising difficulty. The seed decides them, so a date gives the puzzles of the
// day.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>

enum { SEED = 20261231, LONGEST_LINE = 128 };

static gridrules_error error;

static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static void finish(gridrules_bot *bot) {
    for (int32_t done = 0; !done;) must(gridrules_bot_step(bot, 100000, &done, &error));
}

// Prints how the side to move wins within this many plies.
static void print_solution(gridrules_bot *bot, const gridrules_game *game, int32_t plies) {
    int32_t line[LONGEST_LINE];
    size_t count = 0, len = 0;
    char name[16];
    must(gridrules_bot_start_puzzle(bot, game, plies, NULL, &error));
    finish(bot);
    must(gridrules_bot_line(bot, line, LONGEST_LINE, &count, &error));
    printf("Solution:");
    for (size_t i = 0; i < count; i++) {
        must(gridrules_game_write_move(game, line[i], name, sizeof name, &len, &error));
        printf(" %s", name);
    }
    printf("\n\n");
}

static void print_puzzle(gridrules_bot *bot, const char *rules, int32_t difficulty) {
    gridrules_game *game = NULL;
    gridrules_puzzle puzzle = {.struct_size = sizeof puzzle};
    int32_t moves[LONGEST_LINE];
    size_t count = 0;
    char diagram[1024];
    must(gridrules_game_new(rules, &game, &error));
    must(gridrules_bot_start_making_puzzle(bot, game, difficulty, &error));
    finish(bot);
    must(gridrules_bot_made_puzzle(bot, &puzzle, &error));
    // The line leads from the game to the puzzle.
    must(gridrules_bot_line(bot, moves, LONGEST_LINE, &count, &error));
    must(gridrules_game_play_all(game, moves, count, NULL, &error));
    must(gridrules_game_write_diagram(game, diagram, sizeof diagram, &count, &error));
    printf("%s: win in %d\n%s", rules, (puzzle.plies + 1) / 2, diagram);
    print_solution(bot, game, puzzle.plies);
    gridrules_game_free(game);
}

int main(void) {
    gridrules_bot *bot = NULL;
    char options[32];
    snprintf(options, sizeof options, "seed=%d", SEED);
    must(gridrules_bot_new(options, &bot, &error));
    for (int32_t difficulty = 1; difficulty <= 4; difficulty++)
        print_puzzle(bot, "connect4", difficulty);
    print_puzzle(bot, "gomoku", 2);
    gridrules_bot_free(bot);
    return 0;
}
