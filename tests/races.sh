#!/bin/sh
# The threads of one search under ThreadSanitizer, which unlike helgrind understands atomics.
set -eu
cd "$(dirname "$0")/.."
mkdir -p build
target=x86_64-unknown-linux-gnu
RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zsanitizer=thread -Cunsafe-allow-abi-mismatch=sanitizer' CARGO_PROFILE_DEV_OPT_LEVEL=1 \
    cargo rustc --quiet --locked -p gridrules-ffi --no-default-features --features bots \
    --crate-type staticlib --target $target --target-dir target/tsan
runtime=$(ls "$(rustc --print target-libdir)"/librustc*_rt.tsan.a)
watched() {
    cc -g -fsanitize=thread -Iinclude -c "$1" -o build/watched.o
    cc build/watched.o target/tsan/$target/debug/libgridrules.a -Wl,--whole-archive "$runtime" -Wl,--no-whole-archive \
        -lpthread -ldl -lm -lstdc++ -o build/watched
    TSAN_OPTIONS=halt_on_error=1 build/watched
}
watched tests/hosts/helpers.c

# The Rust side is really watched: two threads are seen to step one helper.
cat > build/raced.c << 'END'
#include "gridrules.h"
#include <pthread.h>
static void *help(void *helper) {
    int32_t done;
    gridrules_helper_step(helper, 20000, &done, NULL);
    return NULL;
}
int main(void) {
    gridrules_game *game;
    gridrules_bot *bot;
    gridrules_helper *helper;
    pthread_t thread;
    gridrules_game_new("reversi", &game, NULL);
    gridrules_bot_new("memory_mb=1", &bot, NULL);
    gridrules_bot_start_solve(bot, game, NULL, NULL);
    gridrules_helper_new(bot, &helper, NULL);
    pthread_create(&thread, NULL, help, helper);
    help(helper);
    return pthread_join(thread, NULL);
}
END
watched build/raced.c 2>&1 | grep -q 'ThreadSanitizer: data race'
