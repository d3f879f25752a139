#include "screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void must(gridrules_status status, const gridrules_error *error) {
    if (status != GRIDRULES_OK) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) {
        fprintf(stderr, "out of memory\n");
        exit(1);
    }
    return memory;
}

int32_t *fetch(const gridrules_game *game, list_function *list, size_t *count) {
    gridrules_error error;
    must(list(game, NULL, 0, count, &error), &error);
    int32_t *items = allocate(*count, sizeof *items);
    must(list(game, items, *count, count, &error), &error);
    return items;
}

gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    gridrules_error error;
    must(gridrules_game_state(game, &state, &error), &error);
    return state;
}

static void name_move(const gridrules_game *game, int32_t move, char name[16]) {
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

// Sets `marks[cell]` to `mark` for each cell of a list.
static void mark_cells(const gridrules_game *game, list_function *list, char *marks, char mark) {
    size_t count = 0;
    int32_t *cells = fetch(game, list, &count);
    for (size_t i = 0; i < count; i++)
        if (cells[i] != GRIDRULES_PASS) marks[cells[i]] = mark;
    free(cells);
}

// The labels are the letters and the digits of the library's own names for the cells.
static void print_column_labels(const gridrules_game *game, const gridrules_state *state) {
    printf("    ");
    for (int32_t col = 0; col < state->cols; col++) {
        char name[16];
        name_move(game, col, name);
        if (!state->gravity) name[strcspn(name, "0123456789")] = '\0';
        printf("%2s ", name);
    }
    printf("\n");
}

static void print_status(const gridrules_state *state) {
    const char *endings[] = {"", "X wins", "O wins", "A draw"};
    if (state->to_move) printf("%c to move", ".XO"[state->to_move]);
    printf("%s", endings[state->outcome]);
    if (state->kind == GRIDRULES_REVERSI) printf(": X %d, O %d", state->score[0], state->score[1]);
    printf(".\n");
}

void draw(const gridrules_game *game) {
    gridrules_state state = state_of(game);
    gridrules_error error;
    size_t count = (size_t)state.rows * (size_t)state.cols;
    uint8_t *cells = allocate(count, 1);
    char *marks = allocate(count, 1);
    must(gridrules_game_cells(game, cells, count, &count, &error), &error);
    // Where every free cell is legal, marking them all would only be noise.
    if (state.gravity || state.kind == GRIDRULES_REVERSI)
        mark_cells(game, gridrules_game_legal_moves, marks, '+');
    if (state.last_move >= 0) marks[state.last_move] = '(';
    mark_cells(game, gridrules_game_winning_cells, marks, '[');

    printf("\n");
    print_column_labels(game, &state);
    for (int32_t row = 0; row < state.rows; row++) {
        char name[16];
        name_move(game, row * state.cols, name);
        printf("%3s ", state.gravity ? "" : name + 1);
        for (int32_t cell = row * state.cols; cell < (row + 1) * state.cols; cell++) {
            const char *format = marks[cell] == '[' ? "[%c]" : marks[cell] == '(' ? "(%c)" : " %c ";
            printf(format, marks[cell] == '+' ? '+' : ".XO"[cells[cell]]);
        }
        printf("\n");
    }
    print_status(&state);
    free(cells);
    free(marks);
}
