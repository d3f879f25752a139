#include "check.h"

#include <stdio.h>

gridrules_error error;
static int passed, failed;

gridrules_error *blank_error(void) {
    return memset(&error, 0, sizeof error);
}

void check(int holds, const char *what, const char *file, int line) {
    if (holds) {
        passed++;
    } else {
        failed++;
        printf("%s:%d: failed: %s (last error: %s)\n", file, line, what, error.message);
    }
}

void check_refused(gridrules_status got, gridrules_status wanted, const char *message,
                   const char *file, int line) {
    check(got == wanted && error.status == wanted, gridrules_status_name(wanted), file, line);
    check(strstr(error.message, message) != NULL, message, file, line);
}

gridrules_game *game_after(const char *rules, const char *moves) {
    gridrules_game *game = NULL;
    CALL(game_new, rules, &game);
    CALL(game_read_moves, game, moves, strlen(moves));
    return game;
}

gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    CALL(game_state, game, &state);
    return state;
}

int main(void) {
    test_engines();
    test_games();
    test_variants();
    test_conventions();
    test_text();
    test_records();
    test_batches();
    test_bitboards();
    test_bots();
    test_advice();
    test_pinned();
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
