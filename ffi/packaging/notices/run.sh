#!/bin/sh
# `run.sh write` generates each artefact's THIRD-PARTY-NOTICES with cargo-about. `run.sh check` only checks that
# each names every crate that its artefact links, so it needs no tool.
set -eu
cd "$(dirname "$0")/../../.."
here=ffi/packaging/notices tool=build/tools/about

for crate in ffi bindings/python bindings/js/native bindings/godot bindings/mobile; do
    notices=${crate%/native}/THIRD-PARTY-NOTICES
    case $crate in */native) features=--all-features ;; *) features= ;; esac
    if [ "$1" = write ]; then
        cargo install --quiet --locked cargo-about@0.9.3 --features cli --root $tool
        cargo fetch --quiet --locked --manifest-path $crate/Cargo.toml
        $tool/bin/cargo-about generate --frozen --fail $features --manifest-path $crate/Cargo.toml \
            --config $here/about.toml --output-file $notices $here/template.hbs
    fi
    linked=$(cargo tree --quiet --locked $features --manifest-path $crate/Cargo.toml -e normal,no-proc-macro --prefix none)
    echo "$linked" | grep -v ^gridrules | while read -r name version _; do
        grep -qxF "  $name $version" $notices || { echo "$notices lacks $name $version: run make notices"; exit 1; }
    done
done
