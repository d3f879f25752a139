// Endings, tags and archives.
#include "check.h"

static void endings(void) {
    gridrules_game *game = game_after("connect6", "j10 a1 a2 k10"), *loaded = NULL;
    char text[256];
    size_t count = 0;
    REFUSED(BAD_ARGUMENT, "outcome is 0", game_end, game, GRIDRULES_IN_PLAY, GRIDRULES_AGREED);
    REFUSED(BAD_ARGUMENT, "reason is 5", game_end, game, GRIDRULES_DRAW, GRIDRULES_UNSTATED);
    CALL(game_end, game, GRIDRULES_SECOND, GRIDRULES_OUT_OF_TIME);
    REFUSED(GAME_OVER, "player 2 won", game_play, game, 0, NULL);
    CALL(game_set_tag, game, "first", "Zo\xC3\xAB");
    REFUSED(BAD_TEXT, "not UTF-8", game_set_tag, game, "first", "Zo\xEB");
    CALL(game_save, game, text, sizeof text, &count);
    CALL(game_load, text, count, &loaded);
    gridrules_state state = state_of(loaded);
    CHECK(state.outcome == 2 && state.reason == 2 && state.to_move == 0 && state.tags == 1);
    CALL(game_tag_key, loaded, 0, text, sizeof text, &count);
    CHECK(strcmp(text, "first") == 0);
    CALL(game_tag, loaded, "first", text, sizeof text, &count);
    CHECK(strcmp(text, "Zo\xC3\xAB") == 0);

    CALL(game_undo, game);
    CHECK(state_of(game).ply == 4 && state_of(game).reason == 0 && state_of(game).to_move == 1);
    CALL(game_undo_turn, loaded, GRIDRULES_SECOND);
    CHECK(state_of(loaded).ply == 1 && state_of(loaded).stones_left == 2);
    gridrules_game_free(game);
    gridrules_game_free(loaded);
}

static void archives(void) {
    char text[256] = "(;GM[4];B[zz])\n(;GM[4]RE[B+R];B[hh])";
    gridrules_archive *archive = NULL;
    gridrules_game *game = NULL;
    size_t count = 0;
    NEEDS("bytes", archive_open, NULL, 0, NULL, &archive);
    CALL(archive_open, text, strlen(text), "renju", &archive);
    memset(text, 0, sizeof text);
    CALL(archive_count, archive, &count);
    REFUSED(OFF_BOARD, "line 1, character 11", archive_game, archive, 0, &game);
    CHECK(count == 2 && error.position == 10 && game == NULL);
    CALL(archive_game, archive, 1, &game);
    gridrules_archive_free(archive);
    REFUSED(BAD_ARGUMENT, "only Reversi", game_write_record, game, GRIDRULES_GGF, NULL, 0, &count);
    CALL(game_write_record, game, GRIDRULES_PSQ, text, sizeof text, &count);
    CHECK(strstr(
        text, "8,8,0\nhomo-1\nhomo-2\n-1\ngridrules rules renju\ngridrules end first resigned\n"));
    gridrules_game_free(game);
}

void test_records(void) {
    endings();
    archives();
}
