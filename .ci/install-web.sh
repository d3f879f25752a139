#!/usr/bin/env bash
# Installs what bindings/js/tests/package.sh needs on Debian 12 with Node and micromamba: three browsers, and a Rust
# that has the target wasm32-unknown-unknown. The Makefile prefers that Rust for the npm package.
set -euo pipefail
cd "$(dirname "$0")/.."

browsers=(chromium firefox-esr webkit2gtk-driver xvfb xauth)
if ! dpkg -s "${browsers[@]}" > /dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${browsers[@]}" > /dev/null
fi

folder=$PWD/build/tools/web
wanted=(rust=1.93.1 rust-std-wasm32-unknown-unknown geckodriver)
if ! grep -qsxF "${wanted[*]}" "$folder/wanted"; then
    rm -rf "$folder"
    micromamba create -q -y -c conda-forge -p "$folder" "${wanted[@]}"
    echo "${wanted[*]}" > "$folder/wanted"
fi

make -s node_modules/.package-lock.json
