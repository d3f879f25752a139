#!/bin/sh
# Builds the binding for this machine in build/mobile: the Kotlin and Swift sources, and gridrules.jar with the
# library inside. PROFILE=dev builds sooner. It needs kotlinc and JNA, whose jar JNA may name.
set -eu
cd "$(dirname "$0")"
root=$PWD/../.. profile=${PROFILE:-release}
out=$root/build/mobile
export CARGO_TARGET_DIR="$root/target/mobile"
. ./classpath.sh

cargo build --quiet --locked --profile "$profile"
case $(uname) in Darwin) name=libgridrules_mobile.dylib ;; *) name=libgridrules_mobile.so ;; esac
library=$CARGO_TARGET_DIR/$(echo "$profile" | sed s/dev/debug/)/$name
rm -rf "$out"
for language in kotlin swift; do
    cargo run --quiet --locked -p gridrules-uniffi-bindgen -- \
        generate "$library" --no-format --language $language --out-dir "$out/$language"
done

kotlinc -nowarn -cp "$classpath" "$out/kotlin" -d "$out/gridrules.jar"
cp "$library" "$out"
strip -x "$out/$name"
jar uf "$out/gridrules.jar" -C "$out" $name -C "$root" LICENSE-APACHE -C "$root" LICENSE-MIT \
    THIRD-PARTY-NOTICES
rm "$out/$name"
