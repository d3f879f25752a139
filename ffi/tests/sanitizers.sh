#!/bin/sh
# The C tests under valgrind and AddressSanitizer, and the threads under helgrind and ThreadSanitizer.
# It is for x86-64 Linux.
set -eu
cd "$(dirname "$0")/../.."
make -s build/test-shared build/host-threads
valgrind -q --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all build/test-shared
valgrind -q --error-exitcode=1 --tool=helgrind --fair-sched=yes build/host-threads

target=x86_64-unknown-linux-gnu
CARGO_PROFILE_DEV_OPT_LEVEL=0 RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zsanitizer=address -Zexternal-clangrt -Cunsafe-allow-abi-mismatch=sanitizer' \
    cargo rustc --quiet --locked -p gridrules-ffi --crate-type staticlib --target $target --target-dir target/asan
sanitized() {
    cc -g -fsanitize=address,undefined -fno-sanitize-recover=all -Iinclude "$@" \
        target/asan/$target/debug/libgridrules.a $(cat build/lib/native-libs) -o build/sanitized
    build/sanitized
}
sanitized ffi/tests/c/*.c

# The Rust side is really watched: it is seen to read a freed game.
echo '#include "gridrules.h"
int main(void) {
    gridrules_game *game;
    gridrules_game_new("reversi", &game, NULL);
    gridrules_game_free(game);
    return gridrules_game_undo(game, NULL);
}' > build/freed.c
sanitized build/freed.c 2>&1 | grep -q heap-use-after-free

# ThreadSanitizer, unlike helgrind, understands the atomics that the threads of one search share.
RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zsanitizer=thread -Cunsafe-allow-abi-mismatch=sanitizer' CARGO_PROFILE_DEV_OPT_LEVEL=1 \
    cargo rustc --quiet --locked -p gridrules-ffi \
    --crate-type staticlib --target $target --target-dir target/tsan
runtime=$(ls "$(rustc --print target-libdir)"/librustc*_rt.tsan.a)
# It does not understand fences, and `triomphe::Arc` has one before it frees what it holds.
echo 'race:triomphe::arc::Arc*drop_slow' > build/tsan-suppressions
watched() {
    cc -g -fsanitize=thread -Iinclude -c "$1" -o build/watched.o
    cc build/watched.o target/tsan/$target/debug/libgridrules.a -Wl,--whole-archive "$runtime" -Wl,--no-whole-archive \
        -lpthread -ldl -lm -lstdc++ -o build/watched
    TSAN_OPTIONS=halt_on_error=1:suppressions=build/tsan-suppressions timeout 600 build/watched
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
