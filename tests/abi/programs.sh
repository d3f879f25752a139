#!/bin/sh
# Builds and runs a release's C, C++ and Rust programs on today's library: `programs.sh BASELINE`.
# tests/packages runs the Python and C# ones, since it installs those bindings. Warnings are off,
# because a later compiler or a deprecation may raise one, and the programs cannot change.
set -eu
baseline=$1 out=build/abi
mkdir -p $out

# runs COMPILER ARGUMENT...
runs() {
    "$@" -w build/lib/libgridrules.so.1 -Wl,-rpath,"$PWD/build/lib" -o $out/program
    $out/program
}

# As it was compiled then, and as it would be now. The copy has no header beside it to find first.
runs ${CC:-cc} -std=c99 "$baseline/program.c"
cp "$baseline/program.c" $out
runs ${CC:-cc} -std=c99 -Iinclude $out/program.c
runs ${CXX:-c++} -std=c++17 -Iinclude "$baseline/program.cpp"
runs ${CXX:-c++} -std=c++20 -fno-exceptions -fno-rtti -Iinclude "$baseline/program.cpp"

# rust CFG CARGO-OPTION...: the crate is built alone, so that it lacks the feature `testing`.
rust() {
    cfg=$1
    shift
    cargo build --quiet --locked -p gridrules-core --config profile.dev.opt-level=0 --target-dir target/abi "$@"
    rustc --edition 2024 --cap-lints allow --cfg "$cfg" "$baseline/program.rs" -o $out/program \
        --extern gridrules_core=target/abi/debug/libgridrules_core.rlib -L dependency=target/abi/debug/deps
    $out/program
}
rust 'feature="bots"'
rust 'feature="bots"' --no-default-features --features bots
rust rules_only --no-default-features
