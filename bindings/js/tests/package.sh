#!/bin/sh
# Lints and tests the npm package and the page, and installs the package in each way. It needs what
# .ci/install-web.sh installs.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
leave_checkout
quietly make -C "$root" build/search build/test-static
export CARGO_TARGET_DIR="$root/target/js" PATH="$root/node_modules/.bin:$root/build/tools/web/bin:$PATH"
export npm_config_audit=false npm_config_fund=false

cd "$root"
quietly make npm
prettier --check --log-level warn bindings/js benches/js examples/web
eslint --config bindings/js/eslint.config.js --max-warnings 0
tsc -p examples/web
(
    cd bindings/js
    cargo fmt --check -p gridrules-js -p gridrules-bindgen
    # Both forms reuse the dependencies that were just built.
    cargo clippy --quiet --locked --release --target wasm32-unknown-unknown -p gridrules-js --all-features -- -D warnings
    CLIPPY_ARGS=-Dwarnings RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo build --quiet --locked -p gridrules-bindgen
)
quietly vite build examples/web
node --test --test-concurrency=1 --test-reporter=spec bindings/js/tests/*.test.js examples/web/tests/*.test.js

# installs NAME PACKAGE: in a new project of that name, where the manual's programs must run.
installs() {
    mkdir "$scratch/$1" && cd "$scratch/$1"
    echo '{"type": "module"}' > package.json
    quietly npm install "$2"
    for file in LICENSE-APACHE LICENSE-MIT ffi/packaging/LICENSE-WHATWG; do cmp node_modules/gridrules/$file "$root/$file"; done
    sh "$root/docs/snippets.sh" js "cd '$PWD' && cp \"\$1\" snippet.js && node snippet.js"
}

installs packed "$root/build/gridrules-$(node -p 'require("./package.json").version').tgz"
snippet "$root/docs/javascript.md" js 1 > typed.ts
printf '// @ts-expect-error\nnew Bot().choose(game, { seconds: 1 });\n' >> typed.ts
tsc --strict --noEmit --module nodenext --target es2022 typed.ts
node "$root/bindings/js/tests/installed.js" "$PWD" "$root/docs/javascript.md"

# The last release's programs. Its web game is type-checked and built, but not played.
sh "$root/docs/snippets.sh" --release js "cd '$PWD' && cp \"\$1\" snippet.js && node snippet.js"
still_works docs/javascript.md:html node "$root/bindings/js/tests/installed.js" "$PWD" "$release/docs/javascript.md"
cp -r "$release/examples/web" .
still_works examples/web sh -c 'tsc -p web && vite build web --outDir dist'

# The same sources again. Dating a copy of the build ahead has Cargo only check that each is there.
cp -r "$CARGO_TARGET_DIR" "$scratch/target"
export CARGO_TARGET_DIR="$scratch/target"
find "$CARGO_TARGET_DIR" -exec touch -d "$(date -d tomorrow)" {} +
installs cloned "git+$url"
