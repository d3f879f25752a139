// Reading, writing, saving and loading.
#include "check.h"

static void reading_and_writing(void) {
    gridrules_game *game = game_after("tictactoe", "1. B2 A3");
    char text[128];
    size_t count = 0;
    int32_t move = 0;
    CALL(game_write_moves, game, text, sizeof text, &count);
    CHECK(strcmp(text, "b2 a3") == 0 && count == 5);
    CALL(game_read_move, game, TEXT("C1\n"), &move);
    CALL(game_write_move, game, move, text, sizeof text, &count);
    CHECK(move == 8 && strcmp(text, "c1") == 0);
    CALL(game_write_diagram, game, text, sizeof text, &count);
    CALL(game_read_position, game, text, count, 2);
    CALL(game_write_position, game, text, sizeof text, &count);
    CHECK(strcmp(text, "O../.X./... O") == 0 && state_of(game).ply == 0);
    REFUSED(BAD_TEXT, "unknown symbol \"?\"", game_read_position, game, TEXT("X..\n.?.\n..."), 0);
    CHECK(error.position == 5);
    REFUSED(TOO_LARGE, "256 MiB", game_read_moves, game, "a1", SIZE_MAX);
    gridrules_game_free(game);
}

static void a_short_row(void) {
    gridrules_game *game = game_after("reversi", "");
    REFUSED(BAD_SIZE, "row 3 from the top has 7 cells, but the board has 8", game_read_position,
            game,
            TEXT("[\"........\", \".B..W...\", \"..W....\", \"...WB...\","
                 " \"........\", \"....BW..\", \".....W..\", \"......B.\"]"),
            2);
    gridrules_game_free(game);
}

static void saving(void) {
    gridrules_game *game = game_after("connect", "4453"), *loaded = NULL;
    char text[256];
    size_t count = 0;
    CALL(game_undo, game);
    CALL(game_save, game, text, sizeof text, &count);
    REFUSED(BAD_SAVE, "checksum", game_load, text, count - 1, &loaded);
    REFUSED(NEWER_SAVE, "version 4", game_load, TEXT("gridrules-save 4\n"), &loaded);
    CALL(game_load, text, count, &loaded);
    CALL(game_redo, loaded);
    CHECK(state_of(loaded).ply == 4 && state_of(loaded).last_move == 37);
    gridrules_game_free(game);
    gridrules_game_free(loaded);
}

void test_text(void) {
    reading_and_writing();
    a_short_row();
    saving();
}
