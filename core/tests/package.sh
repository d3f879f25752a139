#!/bin/sh
# Depends on gridrules-core from git and as a packaged crate, and runs the program of docs/rust.md.
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
leave_checkout
export CARGO_TARGET_DIR="$scratch/target" CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
quietly cargo package --manifest-path gridrules/core/Cargo.toml --no-verify
tar -xzf target/package/gridrules-core-*.crate
for file in LICENSE-APACHE LICENSE-MIT; do cmp gridrules-core-*/$file "$root/$file"; done
cmp gridrules-core-*/README.md "$root/docs/rust.md"
(cd gridrules-core-* && quietly cargo test)
grep -q 'test result: ok. [1-9]' log

# The C ABI catches panics, so it must not be built to abort on one.
(cd gridrules && CARGO_PROFILE_DEV_PANIC=abort cargo check -p gridrules-ffi 2>&1) | grep -q 'gridrules needs panic=unwind'

for way in "--git $url" "--path $(echo "$scratch"/gridrules-core-*)"; do
    rm -rf game
    quietly cargo new --vcs none game
    (cd game && quietly cargo add gridrules-core $way)
    sh "$root/docs/snippets.sh" --both rust "cd '$scratch/game' && cp \"\$1\" src/main.rs && cargo run -q"
done

# The examples in the last release's doc comments become the doc tests of that project.
find "$release/core/src" -name '*.rs' -exec sed -n 's|^ *//[/!] \{0,1\}||p' {} + | sed -n '/^```/,/^```$/p' > game/src/old.md
grep -q gridrules_core game/src/old.md
echo '#![doc = include_str!("old.md")]' > game/src/lib.rs
still_works core/src:doc-tests cargo test --doc --manifest-path game/Cargo.toml

# The command installs from git.
quietly cargo install --debug --locked --git "$url" gridrules-cli --root installed
installed/bin/gridrules solve tictactoe a3 b3 a2 c3 --json | grep -q '"move":"a1"'
