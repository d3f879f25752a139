// Loads, uses and unloads the library 1,000 times, as an engine's hot reload does.
#include "host.h"

#include <dlfcn.h>
#include <malloc.h>

// Only the GNU C library says; elsewhere the unloading alone is checked.
static size_t bytes_in_use(void) {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0;
#endif
}

#define FIND(name) \
    __typeof__(gridrules_##name) *name; \
    REQUIRE(*(void **)&name = dlsym(library, "gridrules_" #name))

static void use(const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    REQUIRE(library);
    FIND(game_new);
    FIND(game_play);
    FIND(game_free);
    FIND(bot_new);
    FIND(bot_choose);
    FIND(bot_free);
    gridrules_game *game;
    gridrules_bot *bot;
    gridrules_error error;
    gridrules_choice choice = {.struct_size = sizeof choice};
    REQUIRE(!game_new("reversi", &game, NULL) && !bot_new("memory_mb=1", &bot, NULL));
    REQUIRE(!bot_choose(bot, game, NULL, &choice, NULL) &&
            !game_play(game, choice.move, NULL, NULL));
    REQUIRE(game_play(game, choice.move, NULL, &error) == GRIDRULES_OCCUPIED);
    bot_free(bot);
    game_free(game);
    REQUIRE(!dlclose(library) && !dlopen(path, RTLD_NOW | RTLD_NOLOAD));
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    // The loader and the allocator fill their caches in the first rounds.
    for (int round = 0; round < 100; round++) use(argv[1]);
    const size_t before = bytes_in_use();
    for (int round = 0; round < 1000; round++) use(argv[1]);
    // A leak of one block a round would be 16 times this.
    REQUIRE(bytes_in_use() < before + 2000);
    return REPORT("unload");
}
