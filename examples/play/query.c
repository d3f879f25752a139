#include "query.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void must(gridrules_status status, const gridrules_error *error) {
    if (status != GRIDRULES_OK) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
}

void *allocate(size_t count, size_t size) {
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

char *text_of(const gridrules_game *game, text_function *write) {
    size_t len = 0;
    gridrules_error error;
    must(write(game, NULL, 0, &len, &error), &error);
    char *text = allocate(len + 1, 1);
    must(write(game, text, len + 1, &len, &error), &error);
    return text;
}

int is_variant(const gridrules_game *game, const char *name) {
    char *rules = text_of(game, gridrules_game_rules);
    rules[strcspn(rules, ":")] = '\0';
    const int is = strcmp(rules, name) == 0;
    free(rules);
    return is;
}
