#!/bin/sh
# Shared handles and the threads of one search under ThreadSanitizer, which unlike helgrind understands atomics.
set -eu
cd "$(dirname "$0")/../.."
mkdir -p build
target=x86_64-unknown-linux-gnu
RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zsanitizer=thread -Cunsafe-allow-abi-mismatch=sanitizer' CARGO_PROFILE_DEV_OPT_LEVEL=1 \
    cargo rustc --quiet --locked -p gridrules-ffi \
    --crate-type staticlib --target $target --target-dir target/tsan
runtime=$(ls "$(rustc --print target-libdir)"/librustc*_rt.tsan.a)
watched() {
    cc -g -fsanitize=thread -Iinclude -c "$1" -o build/watched.o
    cc build/watched.o target/tsan/$target/debug/libgridrules.a -Wl,--whole-archive "$runtime" -Wl,--no-whole-archive \
        -lpthread -ldl -lm -lstdc++ -o build/watched
    TSAN_OPTIONS=halt_on_error=1 timeout 600 build/watched
}
watched ffi/tests/hosts/helpers.c
watched ffi/tests/hosts/threads.c

# The Rust side is really watched: two threads are seen to write one count. A race that did harm could
# hang the sanitizer.
cat > build/raced.c << 'END'
#include "gridrules.h"
#include <pthread.h>
static size_t count;
static void *list(void *game) {
    gridrules_game_legal_moves(game, NULL, 0, &count, NULL);
    return NULL;
}
int main(void) {
    gridrules_game *game;
    pthread_t thread;
    gridrules_game_new("reversi", &game, NULL);
    pthread_create(&thread, NULL, list, game);
    list(game);
    return pthread_join(thread, NULL);
}
END
watched build/raced.c 2>&1 | grep -q 'ThreadSanitizer: data race'
