#!/bin/sh
# Runs the C tests on other platforms, whose answers tests/agrees.sh holds equal: `run.sh PLATFORM...`.
# The Rust on the PATH must have the targets and rust-src. .ci/install.sh lists the other tools.
set -eu
cd "$(dirname "$0")/../.."
out=$PWD/build/platforms
mkdir -p "$out"
export CARGO_TARGET_DIR="$out/cargo"

without_avx2() {
    sh tests/agrees.sh qemu-x86_64 -cpu Nehalem build/test-static
}

# The code that only a build for size has.
small() {
    cargo rustc --quiet --locked --profile small -p gridrules-ffi --crate-type staticlib
    cc -Iinclude tests/c/*.c "$CARGO_TARGET_DIR/small/libgridrules.a" $(cat build/lib/native-libs) -o "$out/small"
    sh tests/agrees.sh "$out/small"
}

arm64() {
    cmake -S tests/platforms -B "$out/arm64" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DGRIDRULES_SHARED=ON \
        -DGRIDRULES_RUST_TARGET=aarch64-unknown-linux-gnu
    cmake --build "$out/arm64"
    sh tests/agrees.sh qemu-aarch64 -L /usr/aarch64-linux-gnu "$out/arm64/tests"
}

wasm() {
    emcmake cmake -S tests/platforms -B "$out/wasm" -DGRIDRULES_RUST_TARGET=wasm32-unknown-emscripten \
        -DCMAKE_EXE_LINKER_FLAGS='-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB'
    cmake --build "$out/wasm"
    sh tests/agrees.sh node "$out/wasm/tests.js"
}

# This Rust may have no standard library for MinGW, so that and its start-up objects are built here.
windows() (
    target=x86_64-pc-windows-gnu cc=x86_64-w64-mingw32-gcc
    export RUSTC_BOOTSTRAP=1 WINEPREFIX="$out/wine" WINEDEBUG=-all
    sysroot=$(rustc --print sysroot)
    objects=$sysroot/lib/rustlib/$target/lib
    mkdir -p "$objects"
    for name in rsbegin rsend; do
        [ -f "$objects/$name.o" ] || rustc --target $target --emit obj -o "$objects/$name.o" \
            "$sysroot/lib/rustlib/src/rust/library/rtstartup/$name.rs"
    done
    cargo rustc --locked --release -p gridrules-ffi --target $target -Zbuild-std --color never -- \
        --print native-static-libs 2> "$out/windows.log" || { cat "$out/windows.log"; exit 1; }
    built=$CARGO_TARGET_DIR/$target/release
    $cc -std=c99 -Wall -Wextra -Werror -Iinclude tests/c/*.c "$built/libgridrules.a" \
        $(sed -n 's/^note: native-static-libs: //p' "$out/windows.log") -o "$out/static.exe"
    $cc -std=c99 -Iinclude -DGRIDRULES_DLL tests/c/*.c "$built/libgridrules.dll.a" -o "$built/shared.exe"
    sh tests/agrees.sh wine "$out/static.exe"
    sh tests/agrees.sh wine "$built/shared.exe"
    wineserver -w
)

# Nothing here can link or run these.
built_only() {
    for target in x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-apple-ios aarch64-linux-android; do
        cargo rustc --quiet --locked --release -p gridrules-ffi --crate-type staticlib --target $target
        grep -q gridrules_bot_choose "$CARGO_TARGET_DIR/$target/release/"*gridrules.[al]*
        echo "$target: built"
    done
    RUSTC_BOOTSTRAP=1 cargo build --quiet --locked --release -p gridrules-core \
        --target thumbv7em-none-eabihf -Zbuild-std=core,alloc
    echo 'thumbv7em-none-eabihf: built'
}

for platform; do
    echo "-- $platform"
    $platform
done
