#!/usr/bin/env bash
# Installs what `make archives` needs in build/tools/archives, with micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$PWD/build/tools/archives
rm -rf "$folder"
micromamba create -q -y -c conda-forge -p "$folder" rust=1.93.1 rust-src=1.93.1 \
    rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-apple-darwin} zig=0.15.2 dotnet-sdk=8 zip \
    llvm-tools sysroot_linux-64=2.17
python3 -m venv "$folder/venv"
"$folder/venv/bin/pip" install -q --no-deps cargo-zigbuild==0.24.0
ln -s ../venv/bin/cargo-zigbuild ../lib/dotnet/dotnet "$folder/bin"
PATH=$folder/bin:$PATH sh ffi/packaging/mingw-std.sh "$folder"
