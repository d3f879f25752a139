#!/bin/sh
# Builds and runs a release's C, C++ and Rust programs on today's library: `programs.sh BASELINE`.
# ffi/tests/packages runs those of the bindings, since it installs them. Warnings are off,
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

# rust 'FEATURE...' CARGO-OPTION...: the crate is built alone, so that it lacks the feature `testing`.
rust() {
    cfgs=$(for feature in $1; do printf '%s ' "--cfg=feature=\"$feature\""; done)
    shift
    cargo build --quiet --locked -p gridrules-core --config profile.dev.opt-level=0 --target-dir target/abi "$@"
    rustc --edition 2024 --cap-lints allow $cfgs "$baseline/program.rs" -o $out/program \
        --extern gridrules_core=target/abi/debug/libgridrules_core.rlib -L dependency=target/abi/debug/deps
    $out/program
}
rust 'bots batch records'
rust bots --no-default-features --features bots
rust '' --no-default-features
