// Checks Reversi moves on the program's own array, with its own symbols.
#include "gridrules.h"

#include <stdio.h>

// Rows are string literals, so each takes nine bytes.
static const char a[8][9] = {"...B....", "...W....", "...W....", "...W....",
                             "WBB.WWWB", "...B....", "...B....", "...W...."};
static const char b[8][9] = {"........", ".B..W...", "..W.....", "...WB...",
                             "........", "....BW..", ".....W..", "......B."};

static gridrules_status ask(const char board[8][9], int32_t row, int32_t col, char player,
                            char opponent, gridrules_error *error) {
    const gridrules_grid grid = {
        .cells = board, .len = 8 * 9, .rows = 8, .cols = 8, .row_stride = 9, .empty = '.'};
    int32_t legal = 0;
    gridrules_status status =
        gridrules_reversi_check_move(&grid, row, col, player, opponent, &legal, error);
    if (status != GRIDRULES_OK) return status;
    for (int line = 0; line < 8; line++) printf("  %s\n", board[line]);
    printf("%c at (%d,%d) is %s\n", player, row, col, legal ? "legal" : "not legal");
    return GRIDRULES_OK;
}

int main(void) {
    gridrules_error error;
    if (ask(a, 4, 3, 'B', 'W', &error) || ask(b, 4, 4, 'W', 'B', &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
