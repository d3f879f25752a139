#!/bin/sh
# The C tests under valgrind and AddressSanitizer, and the threads under helgrind, on x86-64 Linux.
set -eu
cd "$(dirname "$0")/../.."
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
