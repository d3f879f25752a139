// Each variant, as a whole game.
#include "check.h"

enum { MOST = 19 * 19 };

typedef gridrules_status list_function(const gridrules_game *, int32_t *, size_t, size_t *,
                                       gridrules_error *);

static int lists(const gridrules_game *game, list_function *list, const int32_t *wanted,
                 size_t length) {
    int32_t found[MOST];
    size_t count = 0;
    return list(game, found, MOST, &count, &error) == GRIDRULES_OK && count == length &&
           memcmp(found, wanted, length * sizeof *wanted) == 0;
}
#define LISTS(function, game, ...) \
    CHECK(lists(game, gridrules_##function, (int32_t[]){__VA_ARGS__}, \
                COUNT(((int32_t[]){__VA_ARGS__}))))

static size_t count_of(const gridrules_game *game, list_function *list) {
    size_t count = 0;
    CHECK(list(game, NULL, 0, &count, &error) == GRIDRULES_OK);
    return count;
}

static uint64_t hash_of(const gridrules_game *game) {
    uint64_t hash = 0;
    CALL(game_hash, game, &hash);
    return hash;
}

static int32_t cell_of(const gridrules_game *game, int32_t row, int32_t col) {
    int32_t cell = -1;
    CALL(game_cell, game, row, col, &cell);
    return cell;
}

static int is_same(const gridrules_game *a, const gridrules_game *b) {
    const gridrules_state x = state_of(a), y = state_of(b);
    return hash_of(a) == hash_of(b) && x.to_move == y.to_move && x.outcome == y.outcome &&
           x.score[0] == y.score[0] && x.score[1] == y.score[1] && x.stones_left == y.stones_left &&
           x.block == y.block;
}

// As a save, as a line and as a diagram.
static void reads_back(const gridrules_game *game, const char *rules) {
    char text[4096];
    size_t len = 0;
    gridrules_game *loaded = NULL, *set_up = game_after(rules, "");
    CALL(game_save, game, text, sizeof text, &len);
    CALL(game_load, text, len, &loaded);
    CHECK(is_same(game, loaded) && state_of(loaded).undone == state_of(game).undone);
    CALL(game_write_position, game, text, sizeof text, &len);
    CALL(game_read_position, set_up, text, len, 0);
    CHECK(is_same(game, set_up));
    CALL(game_reset, set_up);
    CALL(game_write_diagram, game, text, sizeof text, &len);
    CALL(game_read_position, set_up, text, len, 0);
    CHECK(is_same(game, set_up));
    gridrules_game_free(loaded);
    gridrules_game_free(set_up);
}

// Plays the move of a level 3 bot, and gives the outcome.
static int32_t bot_plays(gridrules_game *game) {
    gridrules_bot *bot = NULL;
    gridrules_choice choice = {.struct_size = sizeof choice};
    int32_t outcome = -1;
    CALL(bot_new, "level=3,memory_mb=1", &bot);
    CALL(bot_choose, bot, game, NULL, &choice);
    CALL(game_play, game, choice.move, &outcome);
    gridrules_bot_free(bot);
    return outcome;
}

// A game that the first player's last move ends. It is taken back to the start, and played again.
static void whole_game(const char *rules, const char *moves, int32_t winner, size_t line) {
    gridrules_game *game = game_after(rules, moves), *start = game_after(rules, "");
    const gridrules_state end = state_of(game);
    const uint64_t hash = hash_of(game);
    CHECK(end.outcome == winner && end.stones_left == 0 && end.block == -1);
    CHECK(end.misere == (strstr(rules, "misere") != NULL));
    CHECK(count_of(game, gridrules_game_winning_cells) == line);
    for (int32_t ply = end.ply; ply > 0; ply--) {
        reads_back(game, rules);
        CALL(game_undo, game);
    }
    CHECK(is_same(game, start) && count_of(game, gridrules_game_winning_cells) == 0);
    for (int32_t ply = 0; ply < end.ply; ply++) CALL(game_redo, game);
    CHECK(hash_of(game) == hash && state_of(game).outcome == winner);

    // The bot takes the win, or keeps clear of the line that would lose.
    CALL(game_undo, game);
    CHECK(bot_plays(game) == (end.misere ? GRIDRULES_IN_PLAY : winner));
    gridrules_game_free(game);
    gridrules_game_free(start);
}

static void renju(void) {
    gridrules_game *game = game_after("renju", "f8 a1 g8 a3 h9 a5 h10 a7");
    REFUSED(FORBIDDEN, "h8 is forbidden: it makes two threes", game_play, game, 112, NULL);
    REFUSED(FORBIDDEN, "two threes", game_read_moves, game, TEXT("h8"));
    CHECK(count_of(game, gridrules_game_legal_moves) == 225 - 8 - 1 && cell_of(game, 7, 7) == 0);
    CALL(game_read_moves, game, TEXT("o15 h8"));
    CALL(game_reset, game);
    CALL(game_read_moves, game, TEXT("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9"));
    REFUSED(FORBIDDEN, "overline", game_check_move, game, 112);
    CHECK(bot_plays(game) == GRIDRULES_IN_PLAY && cell_of(game, 7, 7) == 0);
    gridrules_game_free(game);
    whole_game("renju", "h8 a1 i8 a3 j8 a5 k8 a7 l8", GRIDRULES_FIRST, 5);
}

static void caro(void) {
    gridrules_game *game = game_after("caro", "f8 e8 g8 k8 h8 a1 i8 a3 j8");
    CHECK(state_of(game).to_move == GRIDRULES_SECOND && state_of(game).kind == GRIDRULES_CONNECT);
    REFUSED(OCCUPIED, "player 1", game_play, game, 112, NULL);
    gridrules_game_free(game);
    whole_game("caro", "a1 f1 b1 h8 c1 h10 d1 h12 e1", GRIDRULES_FIRST, 5);
}

static void connect6(void) {
    gridrules_game *game = game_after("connect6", "");
    CHECK(state_of(game).stones_left == 1);
    CALL(game_play, game, 0, NULL);
    CHECK(state_of(game).to_move == 2 && state_of(game).stones_left == 2);
    CALL(game_play, game, 1, NULL);
    CHECK(state_of(game).to_move == 2 && state_of(game).stones_left == 1);
    REFUSED(OUT_OF_TURN, "player 2 is to move", game_play_as, game, 2, 1, NULL);
    CALL(game_undo, game);
    CHECK(state_of(game).to_move == 2 && state_of(game).stones_left == 2);
    gridrules_game_free(game);
    whole_game("connect6", "j10 a1 a3 k10 l10 a5 a7 m10 n10 a9 a11 o10", GRIDRULES_FIRST, 6);
}

static void pente(void) {
    gridrules_game *game = game_after("pente", "a19 b19 a18 c19");
    int32_t flips[16];
    size_t count = 0;
    CALL(game_flips, game, 3, flips, COUNT(flips), &count);
    CHECK(count == 2 && flips[0] == 1 && flips[1] == 2);
    CALL(game_play, game, 3, NULL);
    LISTS(game_last_flips, game, 1, 2);
    CHECK(state_of(game).score[0] == 1 && state_of(game).pieces[1] == 0 &&
          cell_of(game, 0, 1) == 0);
    CALL(game_undo, game);
    CHECK(state_of(game).score[0] == 0 && cell_of(game, 0, 1) == GRIDRULES_SECOND);
    gridrules_game_free(game);

    game = game_after("pente:tournament=1", "");
    LISTS(game_legal_moves, game, 180);
    REFUSED(FORBIDDEN, "the first stone goes on the centre", game_play, game, 0, NULL);
    gridrules_game_free(game);
    whole_game("pente", "a1 b1 s19 c1 d1 b3 a3 c3 d3 b5 a5 c5 d5 b7 a7 c7 d7 b9 a9 c9 d9",
               GRIDRULES_FIRST, 0);
}

static void popout(void) {
    const int32_t pop = 6 * 7;
    gridrules_game *game = game_after("popout", "1 1 2 3");
    char name[8];
    size_t len = 0;
    int32_t move = 0;
    LISTS(game_legal_moves, game, 21, 29, 30, 38, 39, 40, 41, pop, pop + 1);
    REFUSED(FORBIDDEN, "p3 is forbidden: the bottom disc is the opponent's", game_play, game,
            pop + 2, NULL);
    REFUSED(FORBIDDEN, "the column is empty", game_play, game, pop + 3, NULL);
    CALL(game_write_move, game, pop + 3, name, sizeof name, &len);
    CALL(game_read_move, game, TEXT("p1"), &move);
    CHECK(strcmp(name, "p4") == 0 && move == pop);
    CALL(game_play, game, pop, NULL);
    CHECK(cell_of(game, 5, 0) == GRIDRULES_SECOND && cell_of(game, 4, 0) == 0);
    CALL(game_undo, game);
    CHECK(cell_of(game, 5, 0) == GRIDRULES_FIRST && cell_of(game, 4, 0) == GRIDRULES_SECOND);
    gridrules_game_free(game);
    // The pop makes a line for each player, and the popper's wins.
    whole_game("popout", "1 1 1 2 2 3 3 4 4 7 p1", GRIDRULES_FIRST, 4);
}

static void ultimate(void) {
    gridrules_game *game = game_after("ultimate", "e5");
    CHECK(state_of(game).block == 4 && state_of(game).kind == GRIDRULES_TICTACTOE);
    REFUSED(FORBIDDEN, "the last move names another block", game_play, game, 0, NULL);
    CALL(game_read_moves, game, TEXT("d6 b8 e6 e8 f6 h8"));
    LISTS(game_blocks, game, 0, 0, 0, 0, GRIDRULES_SECOND, 0, 0, 0, 0);
    CHECK(state_of(game).block == -1);
    REFUSED(FORBIDDEN, "its block is closed", game_play, game, 39, NULL);
    gridrules_game_free(game);
    whole_game("ultimate",
               "h5 e5 f6 h8 f4 i3 g9 b8 f5 i4 g3 c9 i9 h9 d7 c3 i7 i1 i2 g4 c1 g1 b1 f3 i8 h4 e1 "
               "d3 b7 e3 d8 a6 a7 a3 c7 h3 d9",
               GRIDRULES_FIRST, 9);
}

static void misere(void) {
    gridrules_game *game = game_after("reversi:rows=4,cols=4,misere=1", "c4b4a3d2d3a4b1d1a2d4c1a1");
    const gridrules_state state = state_of(game);
    CHECK(state.outcome == GRIDRULES_FIRST && state.score[0] == 1 && state.score[1] == 15);
    reads_back(game, "reversi:rows=4,cols=4,misere=1");
    gridrules_game_free(game);
    REFUSED(BAD_RULES, "floating", game_new, "pente:gravity=1", &game);
    whole_game("tictactoe:misere=1", "a3 a2 b3 b2 c3", GRIDRULES_SECOND, 3);
    whole_game("connect:misere=1", "1212121", GRIDRULES_SECOND, 4);
}

static void walls(void) {
    gridrules_game *game = game_after("reversi:walls=a1+d3", "");
    uint8_t cells[64];
    size_t count = 0;
    LISTS(game_legal_moves, game, 26, 37, 44);
    REFUSED(OFF_BOARD, "it is a wall", game_play, game, 19, NULL);
    CALL(game_play, game, 26, NULL);
    LISTS(game_last_flips, game, 27);
    reads_back(game, "reversi:walls=a1+d3");
    CHECK(bot_plays(game) == GRIDRULES_IN_PLAY);
    CALL(game_reset, game);
    CALL(game_cells, game, cells, sizeof cells, &count);
    CHECK(cells[0] == GRIDRULES_WALL && cell_of(game, 2, 3) == GRIDRULES_WALL);
    CALL(game_set_position, game, cells, count, GRIDRULES_FIRST);
    cells[0] = GRIDRULES_FIRST;
    REFUSED(BAD_POSITION, "wall", game_set_position, game, cells, count, GRIDRULES_FIRST);
    CHECK(count_of(game, gridrules_game_blocks) == 0);
    gridrules_game_free(game);
    // The wall at c1 keeps the first row from winning.
    whole_game("gomoku:rows=5,cols=5,k=3,walls=c1", "b1 a5 d1 e5 e1 a3 d2 e3 d3", GRIDRULES_FIRST,
               3);
}

static void topologies(void) {
    whole_game("qubic", "a1 a2 b6 a3 c11 a4 d16", GRIDRULES_FIRST, 4);
    whole_game("scorefour", "a1 b1 a1 b1 a1 b1 a1", GRIDRULES_FIRST, 4);
    whole_game("connect4:wrap=1", "6677112", GRIDRULES_FIRST, 4);
    whole_game("tictactoe:keep=3", "c3 a2 a1 b2 b1 a3 c1", GRIDRULES_FIRST, 3);
    whole_game("keryo", "a1 a3 b1 b3 c1 c3 d1 d3 e1", GRIDRULES_FIRST, 5);
}

static void openings(void) {
    gridrules_game *game = NULL;
    gridrules_state state = {.struct_size = sizeof state};
    CALL(game_new, "renju:opening=yamaguchi", &game);
    REFUSED(FORBIDDEN, "centre", game_play, game, 0, NULL);
    CALL(game_read_moves, game, "h8 i9 j10", 9);
    CALL(game_play, game, GRIDRULES_OFFER1 - 1, NULL);
    LISTS(game_legal_moves, game, GRIDRULES_STAY, GRIDRULES_SWAP);
    CALL(game_read_moves, game, "swap a1 a15", 11);
    CALL(game_state, game, &state);
    CHECK(state.phase == GRIDRULES_PHASE_OFFER && state.swapped && state.offers == 2);
    CHECK(state.offered[0] == 0 && state.offered[1] == GRIDRULES_NO_MOVE && state.layers == 1);
    gridrules_game_free(game);

    int32_t foul = 0;
    CALL(game_new, "renju", &game);
    CALL(game_read_moves, game, "f8 a1 g8 a3 h9 a5 h10", 21);
    LISTS(game_forbidden_cells, game, 112);
    CALL(game_foul, game, 112, &foul);
    CHECK(foul == GRIDRULES_FOUL_DOUBLE_THREE);
    gridrules_game_free(game);
}

void test_variants(void) {
    topologies();
    openings();
    renju();
    caro();
    connect6();
    pente();
    popout();
    ultimate();
    misere();
    walls();
}
