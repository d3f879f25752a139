#!/bin/sh
# Runs the C tests on other platforms, and compares their answers with this machine's.
# `run.sh PLATFORM...` runs only those named, which may also be arm64, wasm_oldest and built_only.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
make -s build/test-static
out=$PWD/build/platforms
mkdir -p "$out"
export CARGO_TARGET_DIR="$out/cargo" PATH="$root/build/tools/cross/bin:$PATH:$root/build/tools/emscripten/bin"

without_avx2() {
    agrees qemu-x86_64 -cpu Nehalem build/test-static
}

arm64() {
    cmake -S ffi/tests/platforms -B "$out/arm64" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DGRIDRULES_SHARED=ON
    cmake --build "$out/arm64"
    agrees qemu-aarch64 -L /usr/aarch64-linux-gnu "$out/arm64/tests"
}

wasm() {
    emcmake cmake -S ffi/tests/platforms -B "$out/wasm" -DGRIDRULES_RUST_TARGET=wasm32-unknown-emscripten \
        -DCMAKE_EXE_LINKER_FLAGS='-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB'
    cmake --build "$out/wasm"
    agrees node "$out/wasm/tests.js"
}

# The oldest Rust unwinds in another way.
wasm_oldest() {
    rust=${OLDEST_RUST:-$PWD/build/tools/oldest}/bin
    emcmake cmake -S ffi/tests/platforms -B "$out/wasm-oldest" -DGRIDRULES_CARGO="$rust/cargo" \
        -DGRIDRULES_RUSTC="$rust/rustc" \
        -DCMAKE_EXE_LINKER_FLAGS='-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB'
    cmake --build "$out/wasm-oldest"
    agrees node "$out/wasm-oldest/tests.js"
}

# It is compiled for size, to run the code that only such a build has. Without LTO, Rust's standard
# library would import a DLL that Wine 8 lacks.
windows() (
    cc=x86_64-w64-mingw32-gcc prefix=$out/windows/prefix sysroot=$out/mingw-$(rustc -V | cut -d' ' -f2)
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 sh ffi/packaging/mingw-std.sh "$sysroot"
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=s
    export RUSTFLAGS="--sysroot=$sysroot" WINEPREFIX="$out/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
    cmake -S ffi/tests/platforms -B "$out/windows" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$cc \
        -DGRIDRULES_SHARED=ON -DGRIDRULES_INSTALL=ON -DCMAKE_INSTALL_PREFIX="$prefix"
    cmake --build "$out/windows" --target install
    cp "$prefix/bin/gridrules.dll" "$out/windows"
    agrees wine "$out/windows/tests.exe"

    static="-std=c99 -Wall -Wextra -pedantic -Werror -static"
    flags=$(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --static --cflags --libs gridrules)
    $cc $static ffi/tests/c/*.c $flags -o "$out/static.exe"
    agrees wine "$out/static.exe"
    $cc $static -shared examples/tictactoe.c $flags -o "$out/plugin.dll"
    [ "$(x86_64-w64-mingw32-objdump -p "$out/plugin.dll" | sed -n 's/^\t\[ *[0-9]*\] \([a-z_]*\)$/\1/p')" = main ]

    # The terminal game saves twice under one name, in a folder whose name no code page holds.
    $cc $static examples/play/*.c $flags -o "$out/play.exe"
    cd "$out" && rm -rf Zoë李 && mkdir Zoë李
    printf '4\nsave Zoë李/game\n5\nsave Zoë李/game\nnew\nload Zoë李/game\nmoves\n' |
        wine play.exe --computer none > play.log
    tr -d '\r' < play.log | grep -x '> 45'
    [ "$(ls Zoë李)" = game ]
    wineserver -w
)

# How CMake chooses the target, and what it builds for those that cannot be run.
targets() {
    sh ffi/tests/platforms/targets.sh
}

# Nothing here can link or run these, so they are not optimised.
built_only() (
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
    for target in x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-apple-ios aarch64-linux-android; do
        cargo rustc --quiet --locked --release -p gridrules-ffi --crate-type staticlib --target $target
        grep -q gridrules_bot_choose "$CARGO_TARGET_DIR/$target/release/"*gridrules.[al]*
        echo "$target: built"
    done
    RUSTC_BOOTSTRAP=1 cargo build --quiet --locked --release -p gridrules-core \
        --target thumbv7em-none-eabihf -Zbuild-std=core,alloc
    echo 'thumbv7em-none-eabihf: built'
)

# Emscripten's scripts are CommonJS, whatever the npm package above them says.
echo '{}' > "$out/package.json"

for platform in ${*:-without_avx2 wasm windows targets}; do
    echo "-- $platform"
    $platform
done
