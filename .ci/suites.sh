#!/usr/bin/env bash
# The suites that are too slow for `make test`, or need more tools. `make test-NAME` runs this with one
# suite's NAME, or with `ci` or `all`. .ci/install.sh installs the tools.
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/.ci/common.sh"
set -o pipefail
unset MAKEFLAGS MFLAGS MAKELEVEL
tools=$root/build/tools

# The longest come first, so that the cores finish together.
in_ci=(platforms c js python rust packages kotlin lint godot release csharp windowed reference)
outside_ci=(extras archives slow)

suite_lint() {
    cargo fmt --all --check
    for crate in core/fuzz bindings/godot bindings/mobile; do cargo fmt --check --manifest-path $crate/Cargo.toml; done
    cargo clippy --quiet --locked --workspace --all-targets --features gridrules-ffi/declarations -- -D warnings
    cargo clippy --quiet --locked -p gridrules-ffi --no-default-features --profile small -- -D warnings
    # Nothing is linked, so libFuzzer need not be compiled.
    CUSTOM_LIBFUZZER_PATH=$root/core/fuzz/Cargo.toml \
        cargo clippy --quiet --manifest-path core/fuzz/Cargo.toml --target-dir target -- -D warnings
    RUSTDOCFLAGS='-D warnings' cargo doc --quiet --locked --workspace --no-deps
    PATH=$tools/oldest/bin:$PATH cargo check --quiet --locked -p gridrules-ffi --target-dir target/oldest
    for workspace in . bindings/{js,godot,mobile}; do
        "$tools/other/bin/cargo-deny" --workspace --manifest-path $workspace/Cargo.toml --all-features \
            check --config "$root/.deny.toml" --allow license-exception-not-encountered licenses sources
    done
    sh ffi/packaging/notices/run.sh check
    git ls-files -z '*.c' '*.h' '*.cpp' '*.hpp' ':!*gridrules.h' | xargs -0 clang-format --dry-run --Werror
    build/venv/bin/ruff check --config bindings/python/ruff.toml
    build/venv/bin/ruff format --check --config bindings/python/ruff.toml
    build/venv/bin/mypy --config-file bindings/python/mypy.ini
    build/venv/bin/gdlint bindings/godot/{demo,tests}
    build/venv/bin/gdformat --check bindings/godot/{demo,tests}
    cc -std=c99 -Wall -Wextra -pedantic -Werror -fsyntax-only -x c include/gridrules.h
    c++ -std=c++11 -Wall -Wextra -pedantic -Werror -fsyntax-only -x c++ include/gridrules.h
}

# The Rust tests at full size, and those that take too long to build for `make test`.
suite_rust() {
    GRIDRULES_FUZZ_SECONDS=0 cargo test --quiet --locked
    cargo test --quiet --locked -p gridrules-core --lib
    cargo test --quiet --locked --features gridrules-ffi/declarations --test generated
    cargo_on_tested_core test gridrules-cli
    cargo_on_tested_core test gridrules-benches --benches
}

suite_c() {
    make -s all build/timing
    quietly make demo

    local cxx='c++ -std=c++17 -Wall -Wextra -pedantic -Werror -O2 -Iinclude'
    local link="-pthread -Lbuild/lib -lgridrules -Wl,-rpath,$root/build/lib"
    for flags in -std=c++20 '-fno-exceptions -fno-rtti'; do
        $cxx $flags ffi/tests/cpp.cpp $link -o build/test-cpp
        build/test-cpp
    done
    $cxx -fno-exceptions -fno-rtti examples/match.cpp $link -o build/match
    build/match | grep wins
    sh docs/snippets.sh cpp "$cxx \"\$1\" $link -o \"\$2\" && \"\$2\""

    for source in ffi/tests/hosts/*.c; do
        local host=build/host-$(basename "$source" .c)
        make -s "$host"
        "$host" build/lib/libgridrules.so.1
    done
    links_beside_rust "$root/build/lib/libgridrules.a"
    sh ffi/tests/sanitizers.sh
}

suite_windowed() {
    make -s build/game build/love
    sh docs/snippets.sh lua 'cd build/love && luajit "$1"'
    (cd build/love && luajit "$root/examples/tests/loader.lua")
    on_display sh examples/tests/sdl.sh
    on_display sh examples/tests/love.sh build/love
}

# Other people's data and programs.
suite_reference() {
    cargo test --quiet --locked --test suite -- --ignored --skip slow_
    make -s lib
    for script in ffi/tests/peers/*.py; do build/venv/bin/python "$script" build/lib/libgridrules.so; done
}

suite_packages() {
    sh ffi/tests/package.sh
    sh core/tests/package.sh
}

suite_python() { sh bindings/python/tests/package.sh; }
suite_csharp() { sh bindings/csharp/tests/package.sh; }
suite_js() { sh bindings/js/tests/package.sh; }
suite_platforms() { sh ffi/tests/platforms/run.sh; }
suite_release() { sh .ci/release/run.sh; }

# with_clippy COMMAND...: lints our crates as it builds them, which saves compiling their dependencies twice.
with_clippy() { CLIPPY_ARGS=-Dwarnings RUSTC_WORKSPACE_WRAPPER=clippy-driver "$@"; }

suite_godot() {
    with_clippy make -s build/godot GODOT_PROFILE=dev
    sh bindings/godot/tests/run.sh build/godot
}

suite_kotlin() {
    with_clippy sh bindings/mobile/tests/run.sh
}

# Checks that each compile a lot, and seldom fail.
suite_extras() {
    sh ffi/tests/platforms/run.sh arm64 wasm_oldest built_only
    sh .ci/release/run.sh semver
    sh bindings/js/tests/package.sh --from-git
}

suite_archives() {
    make -s archives build/test-static
    sh ffi/tests/archives.sh
}

suite_slow() {
    cargo test --release --locked -p gridrules-core --test suite -- --ignored slow_
}

# run_together SUITE...: runs three at a time, which keeps two cores busy, and then prints their logs.
# Those that failed come last, so that the end of the output shows the cause.
run_together() {
    # What several suites need is made first, so that they do not race to make it.
    . .ci/release/common.sh
    make -s all build/test-static
    mkdir -p build/ci
    local -A pids
    local passed=() failed=() TIMEFORMAT='It took %0R s, with %0U + %0S s of processor time.'
    for suite; do
        while [ "$(jobs -rp | wc -l)" -ge 3 ]; do sleep 1; done
        echo "Starting $suite after $SECONDS s; its log is build/ci/$suite.log"
        { time bash .ci/suites.sh "$suite"; } > "build/ci/$suite.log" 2>&1 &
        pids[$suite]=$!
    done
    for suite; do
        if wait "${pids[$suite]}"; then passed+=("$suite"); else failed+=("$suite"); fi
    done
    for suite in "${passed[@]}" "${failed[@]}"; do
        printf '\n==== make test-%s\n' "$suite"
        cat "build/ci/$suite.log"
    done
    [ ${#failed[@]} = 0 ] || { echo "FAILED after $SECONDS s: ${failed[*]}"; exit 1; }
    echo "Passed after $SECONDS s."
}

if [ "$1" = ci ]; then
    run_together "${in_ci[@]}"
elif [ "$1" = all ]; then
    run_together "${in_ci[@]}" "${outside_ci[@]}"
elif declare -F "suite_$1" > /dev/null; then
    "suite_$1"
else
    echo "There is no suite called $1. Try: all ${in_ci[*]} ${outside_ci[*]}" >&2
    exit 2
fi
