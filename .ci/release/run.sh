#!/bin/sh
# Runs the last release's C, C++, Lua and shell programs on today's code, and compares the stored
# data with the release's. `run.sh semver` compares the Rust API.
# Each package's own script does the same for its language.
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"

stored_data() {
    changed=$(git diff --name-only --no-renames --diff-filter=MD $release_commit -- core/tests/answers core/tests/saves)
    [ -z "$changed" ] || { printf 'What a release stored must never change:\n%s\n' "$changed"; exit 1; }
}

# c_example 'SOURCE...' ARGUMENT...: built with the release's header, as an old binary was, and with today's.
c_example() {
    sources=$1
    shift
    for headers in "$release/include" "$root/include"; do
        $cc -I"$headers" $sources $link -o "$scratch/example"
        "$scratch/example" "$@"
    done
}

cpp_example() {
    $cxx "$1" $link -o "$scratch/example"
    "$scratch/example"
}

# It opens on SDL's dummy display, and must still be running when it is stopped.
sdl_example() {
    $cc -I"$root/include" examples/sdl/*.c $(sdl2-config --cflags --libs) $link -o "$scratch/example"
    status=0
    SDL_VIDEODRIVER=dummy timeout 3 "$scratch/example" "$scratch/save" || status=$?
    [ $status = 124 ]
}

c_and_cpp() (
    make -s lib
    cc='cc -std=c99 -O1 -Werror=implicit-function-declaration' cxx="c++ -std=c++17 -I$root/include"
    link="-pthread -lm -L$root/build/lib -lgridrules -Wl,-rpath,$root/build/lib"
    sh docs/snippets.sh --release c "$cc -I$root/include \"\$1\" $link -o \"\$2\" && \"\$2\""
    sh docs/snippets.sh --release cpp "$cxx \"\$1\" $link -o \"\$2\" && \"\$2\""
    cd "$release"
    for source in examples/*.c; do
        case $source in
            */judge.c) still_works "$source" c_example "$source" connect4 examples/boards/connect.csv 3 ;;
            */columns.c) still_works "$source" c_example "$source" 167743444643 ;;
            *) still_works "$source" c_example "$source" ;;
        esac
    done
    still_works examples/play c_example 'examples/play/*.c' reversi --computer both
    still_works examples/sdl sdl_example
    for source in examples/*.cpp; do still_works "$source" cpp_example "$source"; done
    echo 'C and C++ examples of the last release: passed'
)

# The release's loader and game, with today's header and library.
lua() {
    make -s lib
    mkdir "$scratch/love"
    cp "$release"/examples/love/* include/gridrules.h build/lib/libgridrules.so "$scratch/love"
    sh docs/snippets.sh --release lua "cd '$scratch/love' && luajit \"\$1\""
    still_works examples/love on_display sh examples/tests/love.sh "$scratch/love"
}

# The sessions of the command's page. Some of them show a failure, so only their output counts.
sessions() {
    cargo_on_tested_core build gridrules-cli
    mkdir "$scratch/sessions"
    PATH=${CARGO_TARGET_DIR:-$root/target}/debug:$PATH \
        sh docs/snippets.sh --release console "cd '$scratch/sessions' && { sh \"\$1\" 2>&1 || true; }"
}

# cargo-semver-checks reads an unstable format of rustdoc, so it runs with the Rust that CI pins.
semver() {
    # No package has this tool. Unoptimised, it is built in a few minutes and is still fast enough.
    PATH=$root/build/tools/cross/bin:$PATH CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
        cargo install --quiet --locked cargo-semver-checks@0.51.0 --root build/tools/semver
    status=0
    for features in --default-features --only-explicit-features; do
        PATH=$root/build/tools/cross/bin:$root/build/tools/semver/bin:$PATH CARGO_PROFILE_DEV_OPT_LEVEL=0 \
            cargo semver-checks --color never -p gridrules-core $features --release-type minor \
            --baseline-root "$release/core" >> "$scratch/report" || status=$?
        # 100 means that it ran, and found breaks.
        [ $status = 0 ] || [ $status = 100 ] || exit $status
    done
    cat "$scratch/report"
    found=$(awk '
        /^--- / { lint = $2 == "failure" ? substr($3, 1, length($3) - 1) : ""; listing = 0 }
        listing && lint && sub(/^  /, "") { sub(/,? (previously )?in (file )?\/.*/, ""); print lint, $0 }
        /^Failed in:/ { listing = 1 }
    ' "$scratch/report")
    [ $status = 0 ] || [ -n "$found" ] || { echo 'The report above could not be read.'; exit 1; }
    expect_breaks semver "$found"
}

abi() {
    make -s lib
    sh .ci/release/abi.sh
}

for check in ${*:-stored_data abi c_and_cpp lua sessions}; do $check; done
