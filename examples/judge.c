// Takes a board file and a move, and says whether the move is legal or wins, or what is wrong.
//
//     judge reversi examples/boards/reversi.txt d5
#include "file.h"
#include "gridrules.h"

#include <string.h>

// Exits with 0 for a legal move, 1 for an illegal one, and 2 if the input cannot be read.
static int judge(gridrules_game *game, const char *path, const char *name) {
    gridrules_error error;
    size_t len = 0;
    char *text = read_file(path, &len);
    if (!text) return 2;
    gridrules_status status = gridrules_game_read_position(game, text, len, 0, &error);
    free(text);
    if (status != GRIDRULES_OK) {
        fprintf(stderr, "%s: %s\n", path, error.message);
        return 2;
    }

    int32_t move = 0, outcome = 0;
    gridrules_state before = {.struct_size = sizeof before};
    status = gridrules_game_state(game, &before, &error);
    if (status == GRIDRULES_OK)
        status = gridrules_game_read_move(game, name, strlen(name), &move, &error);
    if (status == GRIDRULES_OK) status = gridrules_game_play(game, move, &outcome, &error);
    if (status != GRIDRULES_OK) {
        printf("%s is not legal: %s\n", name, error.message);
        return status == GRIDRULES_BAD_TEXT ? 2 : 1;
    }
    const char *result = outcome == GRIDRULES_IN_PLAY ? ""
                         : outcome == GRIDRULES_DRAW  ? ", and draws"
                         : outcome == before.to_move  ? ", and wins"
                                                      : ", and loses";
    printf("%s is legal for %c%s\n", name, ".XO"[before.to_move], result);
    return 0;
}

int main(int argc, char **argv) {
    gridrules_game *game = NULL;
    gridrules_error error;
    if (argc != 4) {
        fprintf(stderr, "usage: judge RULES BOARD-FILE MOVE\n");
        return 2;
    }
    if (gridrules_game_new(argv[1], &game, &error) != GRIDRULES_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    int verdict = judge(game, argv[2], argv[3]);
    gridrules_game_free(game);
    return verdict;
}
