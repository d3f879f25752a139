#!/bin/sh
# Builds Rust's standard library for MinGW, which conda-forge lacks: `mingw-std.sh SYSROOT`.
# The Rust on the PATH must have rust-src.
set -eu
target=x86_64-pc-windows-gnu
export RUSTC_BOOTSTRAP=1
lib=$1/lib/rustlib/$target/lib
mkdir -p "$lib" "$1/empty"
for name in rsbegin rsend; do
    rustc --target $target --emit obj -o "$lib/$name.o" \
        "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$name.rs"
done
echo 'package = { name = "empty", edition = "2024" }
    lib.path = "lib.rs"
    workspace = {}' > "$1/empty/Cargo.toml"
: > "$1/empty/lib.rs"
RUSTFLAGS=-Cembed-bitcode=yes cargo build --quiet --release --manifest-path "$1/empty/Cargo.toml" \
    --target $target --target-dir "$1/empty/target" -Zbuild-std
cp "$1/empty/target/$target/release/deps/"*.rlib "$1/empty/target/$target/release/deps/"*.rmeta "$lib"
