// The host's allocator gets every allocation, and any of them may fail.
#include "host.h"

#include <malloc.h>

typedef struct {
    size_t calls, bytes, failing;
} account;

static unsigned char arena[16 << 20] __attribute__((aligned(4096)));
static size_t used;

static void *allocate(size_t size, size_t alignment, void *context) {
    account *books = context;
    if (++books->calls == books->failing) return NULL;
    const size_t start = (used + alignment - 1) / alignment * alignment;
    REQUIRE(size > 0 && start + size <= sizeof arena);
    used = start + size;
    books->bytes += size;
    return memset(arena + start, 0xAA, size);
}

static void release(void *memory, size_t size, size_t alignment, void *context) {
    REQUIRE((size_t)((unsigned char *)memory - arena) % alignment == 0);
    ((account *)context)->bytes -= size;
    memset(memory, 0xBB, size);
}

// Opens a record, searches it and saves it. No memory may come from malloc meanwhile.
static gridrules_status work(void) {
    static const char record[] = "(;GM[4]PB[Ann];B[hh](;W[ig]C[Fine])(;W[aa]))";
    const gridrules_limits limits = {.struct_size = sizeof limits, .max_nodes = 200};
    gridrules_choice choice = {.struct_size = sizeof choice};
    gridrules_archive *archive = NULL;
    gridrules_tree *tree = NULL;
    gridrules_game *game = NULL;
    gridrules_bot *bot = NULL;
    char save[1024];
    size_t len = 0;
    const size_t malloced = mallinfo2().uordblks;
    gridrules_status status = gridrules_archive_open(record, strlen(record), NULL, &archive, NULL);
    if (!status) status = gridrules_archive_tree(archive, 0, &tree, NULL);
    if (!status) status = gridrules_archive_game(archive, 0, &game, NULL);
    if (!status) status = gridrules_bot_new("level=10,memory_mb=1", &bot, NULL);
    if (!status) status = gridrules_bot_choose(bot, game, &limits, &choice, NULL);
    if (!status) status = gridrules_tree_save(tree, save, sizeof save, &len, NULL);
    REQUIRE(mallinfo2().uordblks == malloced);
    gridrules_bot_free(bot);
    gridrules_game_free(game);
    gridrules_tree_free(tree);
    gridrules_archive_free(archive);
    used = 0;
    return status;
}

int main(void) {
    account books = {0};
    gridrules_game *game = NULL;
    GIVES(OK, game_new, "reversi", &game);
    GIVES(BAD_ARGUMENT, set_allocator, allocate, release, &books);
    gridrules_game_free(game);
    GIVES(NULL_POINTER, set_allocator, allocate, NULL, &books);
    GIVES(NULL_POINTER, set_allocator, NULL, release, &books);
    GIVES(OK, set_allocator, allocate, release, &books);

    REQUIRE(work() == GRIDRULES_OK && books.calls > 20 && books.bytes == 0);
    for (size_t failing = books.calls; failing > 0; failing--) {
        books = (account){.failing = failing};
        REQUIRE(work() == GRIDRULES_OUT_OF_MEMORY && books.bytes == 0);
    }

    GIVES(OK, set_allocator, NULL, NULL, NULL);
    books.calls = 0;
    GIVES(OK, game_new, "reversi", &game);
    REQUIRE(books.calls == 0);
    gridrules_game_free(game);
    return REPORT("allocator");
}
