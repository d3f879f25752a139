#!/bin/sh
# Lints and tests the npm package and the page, and installs the package: with --from-git, from git too. It
# needs what .ci/install-web.sh installs.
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
tarball=$root/build/gridrules-$(node -p 'require("./package.json").version').tgz
(
    cd bindings/js/tests/bundlers
    quietly npm ci --ignore-scripts
    quietly npm install --no-save --ignore-scripts "$tarball"
    node --test-reporter=spec bundlers.test.js
    on_display node --test-reporter=spec browsers.test.js
)

# installs NAME PACKAGE: in a new project of that name, where the manual's programs must run.
installs() {
    mkdir "$scratch/$1" && cd "$scratch/$1"
    echo '{"type": "module"}' > package.json
    quietly npm install "$2"
    for file in LICENSE-APACHE LICENSE-MIT bindings/js/THIRD-PARTY-NOTICES; do cmp node_modules/gridrules/$file "$root/$file"; done
    sh "$root/docs/snippets.sh" js "cd '$PWD' && cp \"\$1\" snippet.js && node snippet.js"
}

installs packed "$tarball"
snippet "$root/docs/javascript.md" js 1 > typed.ts
printf '// @ts-expect-error\nnew Bot().choose(game, { seconds: 1 });\n' >> typed.ts
tsc --strict --noEmit --module nodenext --target es2022 typed.ts
node "$root/bindings/js/tests/installed.js" "$PWD" "$root/docs/javascript.md"

# The last release's programs. Its web game is type-checked and built, but not played.
sh "$root/docs/snippets.sh" --release js "cd '$PWD' && cp \"\$1\" snippet.js && node snippet.js"
still_works docs/javascript.md:html node "$root/bindings/js/tests/installed.js" "$PWD" "$release/docs/javascript.md"
cp -r "$release/examples/web" .
still_works examples/web sh -c 'tsc -p web && vite build web --outDir dist'

# This compiles the library again.
[ "${1:-}" != --from-git ] || installs cloned "git+$url"
