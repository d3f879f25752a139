#!/usr/bin/env bash
# Installs what the slower test suites need, on Debian 12 with Rust, Python and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
    g++ make cmake ninja-build pkg-config valgrind clang-format mono-runtime libmono-system-core4.0-cil
    libsdl2-dev love luajit xvfb xauth xdotool libgl1-mesa-dri imagemagick
    qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 wine wine64
)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" > /dev/null
fi

# prefix NAME PACKAGE...: installs them from conda-forge in build/tools/NAME.
prefix() {
    local folder=$PWD/build/tools/$1 verb=create
    if grep -qsxF "$*" "$folder/wanted"; then return; fi
    [ ! -d "$folder/bin" ] || verb=install
    micromamba $verb -q -y -c conda-forge -p "$folder" "${@:2}"
    echo "$*" > "$folder/wanted"
}
prefix cross rust=1.93.1 rust-src=1.93.1 \
    rust-std-{aarch64-{unknown-linux-gnu,apple-darwin,apple-ios,linux-android},wasm32-unknown-emscripten,x86_64-pc-windows-msvc}
prefix oldest "rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" rust-std-wasm32-unknown-emscripten
prefix emscripten emscripten=4.0.9
prefix other dotnet-sdk=8 cargo-deny

# Emscripten would compile libc++ for each way of unwinding, which takes minutes. Our C programs use none
# of it, so in this private copy the build that it ships stands in.
(
    PATH=$PWD/build/tools/emscripten/bin:$PATH
    emcc --check 2> /dev/null
    cd "$(em-config CACHE)/sysroot/lib/wasm32-emscripten"
    for name in libc++.a libc++-legacyexcept.a; do [ -f $name ] || cp libc++-noexcept.a $name; done
)

make build/venv/ready
build/venv/bin/pip install -q --no-compile -r .ci/requirements.txt
bash .ci/install-web.sh
bash .ci/install-kotlin.sh
[ -x build/tools/godot/bin/godot ] || bash .ci/install-godot.sh
