#!/usr/bin/env bash
# Installs what .ci/run needs on Debian 12 with Rust, Python and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
    g++ make cmake ninja-build pkg-config valgrind clang-format
    libsdl2-dev love luajit xvfb xauth xdotool libgl1-mesa-dri imagemagick
    qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 wine wine64
)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" > /dev/null
fi

# prefix NAME PACKAGE...: installs them from conda-forge in build/tools/NAME.
prefix() {
    [ -d "build/tools/$1/bin" ] || micromamba create -q -y -c conda-forge -p "$PWD/build/tools/$1" "${@:2}"
}
prefix cross rust=1.93.1 rust-src=1.93.1 \
    rust-std-{aarch64-{unknown-linux-gnu,apple-darwin,apple-ios,linux-android},wasm32-unknown-emscripten,x86_64-pc-windows-msvc}
prefix oldest "rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
prefix emscripten emscripten=4.0.9
prefix other dotnet-sdk=8 cargo-deny

make build/venv/ready
build/venv/bin/pip install -q -r .ci/requirements.txt
