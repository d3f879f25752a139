// Uses a tally to find the winner of n x n tic-tac-toe, in O(1) time per move and O(n) memory.
#include "gridrules.h"

#include <stdio.h>

typedef struct {
    int32_t player, row, col;
} move;

static gridrules_status show(int32_t n, const move *moves, int count, gridrules_error *error) {
    gridrules_tally *tally = NULL;
    gridrules_status status = gridrules_tally_new(n, &tally, error);
    printf("%d x %d:", n, n);
    for (int i = 0; i < count && status == GRIDRULES_OK; i++) {
        int32_t winner = 0;
        status = gridrules_tally_move(tally, moves[i].row, moves[i].col, moves[i].player, &winner,
                                      error);
        printf(" %c(%d,%d)%s", ".XO"[moves[i].player], moves[i].row, moves[i].col,
               winner ? " wins" : "");
    }
    printf("\n");
    gridrules_tally_free(tally);
    return status;
}

int main(void) {
    const move row[] = {{1, 0, 0}, {2, 1, 0}, {1, 0, 1}, {2, 1, 1}, {1, 0, 2}};
    const move diagonal[] = {{1, 0, 0}, {2, 0, 1}, {1, 1, 1}, {2, 0, 2}, {1, 2, 2}};
    // This one plays (2,1) twice. The tally cannot tell; a gridrules_game would refuse it.
    const move trusted[] = {{2, 0, 3}, {1, 1, 0}, {2, 1, 2}, {1, 2, 1},
                            {2, 2, 1}, {1, 3, 2}, {2, 3, 0}};
    gridrules_error error;
    if (show(3, row, 5, &error) || show(3, diagonal, 5, &error) || show(4, trusted, 7, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
