// Plays games of Connect Four by dropping pieces in columns, and reports who has won.
#include "gridrules.h"

#include <stdio.h>

// Plays a list of columns, counted from 1, and prints the result.
static gridrules_status show(gridrules_game *game, const char *columns, gridrules_error *error) {
    int32_t outcome = GRIDRULES_IN_PLAY, line[42];
    size_t count = 0;
    gridrules_status status = gridrules_game_reset(game, error);
    for (const char *col = columns; *col && status == GRIDRULES_OK; col++)
        status = gridrules_game_drop(game, *col - '1', &outcome, error);
    if (status == GRIDRULES_OK)
        status = gridrules_game_winning_cells(game, line, 42, &count, error);
    if (status != GRIDRULES_OK) return status;

    const char *verdicts[] = {"in play", "X wins with", "O wins with", "a draw"};
    printf("%s: %s", columns, verdicts[outcome]);
    for (size_t i = 0; i < count; i++) printf(" (%d,%d)", line[i] / 7, line[i] % 7);
    printf("\n");
    return GRIDRULES_OK;
}

int main(void) {
    const char *games[] = {
        "76655454144",                                // A diagonal that ends in the last column.
        "777171727",                                  // The top four cells of a column.
        "112244553",                                  // Two runs joined.
        "275426276454667743573232412373156635541111", // The last piece wins: no draw.
        "6173122",                                    // Lines don't wrap round an edge.
        "211121171",
    };
    gridrules_game *game = NULL;
    gridrules_error error;
    gridrules_status status = gridrules_game_new("connect4", &game, &error);
    for (size_t i = 0; i < sizeof games / sizeof games[0] && status == GRIDRULES_OK; i++)
        status = show(game, games[i], &error);
    if (status != GRIDRULES_OK) fprintf(stderr, "%s\n", error.message);
    gridrules_game_free(game);
    return status != GRIDRULES_OK;
}
