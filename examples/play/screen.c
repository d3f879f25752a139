#include "screen.h"
#include "query.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void name_move(const gridrules_game *game, int32_t move, char name[16]) {
    size_t len = 0;
    gridrules_error error;
    must(gridrules_game_write_move(game, move, name, 16, &len, &error), &error);
}

void print_move(const gridrules_game *game, int32_t move) {
    char name[16];
    name_move(game, move, name);
    printf("%s", name);
}

void print_legal_moves(const gridrules_game *game) {
    size_t count = 0;
    int32_t *moves = fetch(game, gridrules_game_legal_moves, &count);
    printf(count ? "Legal moves:" : "There is no legal move. Type undo, new or quit.");
    for (size_t i = 0; i < count && i < 24; i++) {
        printf(" ");
        print_move(game, moves[i]);
    }
    printf(count > 24 ? " and more\n" : "\n");
    free(moves);
}

// What is known of a move's cell, as bits.
enum { LEGAL = 1, LAST = 2, FLIPPED = 4, IN_LINE = 8, OFFERED = 16, OLDEST = 32 };

typedef struct {
    const gridrules_game *game;
    gridrules_state state;
    uint8_t *cells;
    // By move, so with a row under the board for the pops.
    uint8_t *marks;
    // None, except in ultimate tic-tac-toe.
    int32_t *blocks;
    size_t block_count;
} view;

static void mark_cells(view *v, list_function *list, uint8_t mark) {
    size_t count = 0;
    int32_t *cells = fetch(v->game, list, &count);
    for (size_t i = 0; i < count; i++)
        if (cells[i] >= 0) v->marks[cells[i]] |= mark;
    free(cells);
}

// Where pieces vanish, every move removes the same one: the mover's oldest.
static void mark_oldest(view *v) {
    const int32_t cells = v->state.rows * v->state.cols;
    int32_t move = 0, cell = 0;
    size_t count = 0;
    while (move < cells && !(v->marks[move] & LEGAL)) move++;
    if (gridrules_game_flips(v->game, move, &cell, 1, &count, NULL) == GRIDRULES_OK && count &&
        v->cells[cell] == v->state.to_move)
        v->marks[cell] |= OLDEST;
}

// Whether a move is written as its column's number.
static int names_columns(const view *v) {
    return v->state.gravity && v->state.layers == 1;
}

// Whether a block ends before this row or column.
static int divides(const view *v, int32_t line) {
    return v->block_count && line > 0 && line % 3 == 0;
}

// The labels are the letters and the digits of the library's own names for the cells.
static void print_column_labels(const view *v) {
    printf("    ");
    for (int32_t col = 0; col < v->state.cols; col++) {
        char name[16];
        name_move(v->game, col, name);
        if (!names_columns(v)) name[strcspn(name, "0123456789")] = '\0';
        printf("%s%2s ", divides(v, col) ? " " : "", name);
    }
    printf(v->block_count ? "    Blocks\n" : "\n");
}

// Where most free cells are legal, it is the others that are marked.
static char symbol(const view *v, int32_t cell) {
    const int is_legal = v->marks[cell] & LEGAL;
    if (v->marks[cell] & OFFERED) return '*';
    if (v->marks[cell] & OLDEST) return ".xo"[v->cells[cell]];
    if (v->cells[cell] || !v->state.to_move) return ".XO#"[v->cells[cell]];
    if (v->state.gravity || v->state.kind == GRIDRULES_REVERSI || v->block_count)
        return is_legal ? '+' : '.';
    const int32_t phase = v->state.phase;
    const int wants_any_cell = phase == GRIDRULES_PHASE_PLAY || phase == GRIDRULES_PHASE_PLACE ||
                               phase == GRIDRULES_PHASE_OFFER;
    return is_legal || !wants_any_cell ? '.' : '!';
}

// Three blocks, as their winner, = if drawn, + if they may be played in, and else a dot.
static void print_blocks(const view *v, int32_t row) {
    printf("    ");
    for (int32_t block = 3 * row; block < 3 * row + 3; block++) {
        const int is_next = v->state.to_move && (v->state.block < 0 || v->state.block == block);
        printf("%c ", (is_next ? "+XO=" : ".XO=")[v->blocks[block]]);
    }
}

static void print_row(const view *v, int32_t row) {
    char name[16];
    name_move(v->game, row * v->state.cols, name);
    if (row > 0 && row % (v->state.rows / v->state.layers) == 0) printf("\n");
    if (divides(v, row)) printf("    ---------+---------+---------\n");
    printf("%3s ", names_columns(v) ? "" : name + 1);
    for (int32_t col = 0; col < v->state.cols; col++) {
        const int32_t cell = row * v->state.cols + col;
        const int is_last = v->marks[cell] & (v->cells[cell] ? LAST : FLIPPED);
        if (divides(v, col)) printf("|");
        printf(v->marks[cell] & IN_LINE ? "[%c]" : is_last ? "(%c)" : " %c ", symbol(v, cell));
    }
    if (v->block_count && row < 3) print_blocks(v, row);
    printf("\n");
}

// Names each legal pop under its column.
static void print_pops(const view *v) {
    const int32_t first = v->state.rows * v->state.cols;
    printf("    ");
    for (int32_t move = first; move < first + v->state.cols; move++) {
        char name[16] = "";
        if (v->marks[move] & LEGAL) name_move(v->game, move, name);
        printf("%-3s", name);
    }
    printf("\n");
}

// Says what an opening rule wants next.
static void print_phase(const view *v) {
    const gridrules_state *state = &v->state;
    const char *plural = state->stones_left > 1 ? "s" : "";
    if (state->phase == GRIDRULES_PHASE_PLACE)
        printf(": place %d more stone%s", state->stones_left, plural);
    if (state->phase == GRIDRULES_PHASE_CHOOSE) printf(": choose");
    if (state->phase == GRIDRULES_PHASE_DECLARE) printf(": declare how many fifth moves");
    if (state->phase == GRIDRULES_PHASE_OFFER)
        printf(": offer %d more fifth move%s", state->stones_left, plural);
    if (state->phase == GRIDRULES_PHASE_KEEP) printf(": keep one of the offered moves");
    if (state->swapped) printf(" (the colours are swapped)");
}

static void print_status(const view *v) {
    const gridrules_state *state = &v->state;
    const char *endings[] = {"", "X wins", "O wins", "A draw"};
    if (state->to_move) printf("%c to move", ".XO"[state->to_move]);
    printf("%s", endings[state->outcome]);
    if (state->to_move) print_phase(v);
    if (state->to_move && is_variant(v->game, "connect6"))
        printf(", with %d stone%s left", state->stones_left, state->stones_left > 1 ? "s" : "");
    if (state->to_move && v->block_count)
        printf(" in %s", state->block < 0 ? "any open block" : "the marked block");
    if (is_variant(v->game, "pente"))
        printf(". Captured pairs: X %d, O %d", state->score[0], state->score[1]);
    if (is_variant(v->game, "keryo"))
        printf(". Captured stones: X %d, O %d", state->score[0], state->score[1]);
    if (state->kind == GRIDRULES_REVERSI) printf(": X %d, O %d", state->score[0], state->score[1]);
    if (state->misere)
        printf(state->kind == GRIDRULES_REVERSI ? ". Fewer discs win" : ". A line loses");
    if (state->wrap) printf(". Lines wrap round");
    printf(".\n");
    if (state->to_move &&
        (state->phase == GRIDRULES_PHASE_CHOOSE || state->phase == GRIDRULES_PHASE_DECLARE))
        print_legal_moves(v->game);
}

void draw(const gridrules_game *game) {
    view v = {.game = game, .state = state_of(game)};
    gridrules_error error;
    size_t count = (size_t)v.state.rows * (size_t)v.state.cols;
    v.cells = allocate(count, 1);
    v.marks = allocate(count + (size_t)v.state.cols, 1);
    v.blocks = fetch(game, gridrules_game_blocks, &v.block_count);
    must(gridrules_game_cells(game, v.cells, count, &count, &error), &error);
    mark_cells(&v, gridrules_game_legal_moves, LEGAL);
    mark_cells(&v, gridrules_game_last_flips, FLIPPED);
    mark_cells(&v, gridrules_game_winning_cells, IN_LINE);
    mark_oldest(&v);
    for (int i = 0; i < v.state.offers && v.state.offered[i] >= 0; i++)
        v.marks[v.state.offered[i]] |= OFFERED;
    if (v.state.last_move >= 0) v.marks[v.state.last_move] |= LAST;

    printf("\n");
    print_column_labels(&v);
    for (int32_t row = 0; row < v.state.rows; row++) print_row(&v, row);
    if (is_variant(game, "popout")) print_pops(&v);
    print_status(&v);
    free(v.cells);
    free(v.marks);
    free(v.blocks);
}
