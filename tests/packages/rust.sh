#!/bin/sh
# Depends on gridrules-core from git and as a packaged crate, and runs the program of docs/rust.md.
. "$(dirname "$0")/common.sh"
quietly cargo package --manifest-path gridrules/core/Cargo.toml --no-verify
tar -xzf gridrules/target/package/gridrules-core-*.crate

for way in "--git $url" "--path $(echo "$scratch"/gridrules-core-*)"; do
    rm -rf game
    quietly cargo new --vcs none game
    (cd game && quietly cargo add gridrules-core $way)
    sh "$root/tests/snippets.sh" rust "cd '$scratch/game' && cp \"\$1\" src/main.rs && cargo run -q"
done
