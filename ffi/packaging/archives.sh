#!/bin/sh
# Builds all that needs no Rust to use, in build/archives: `archives.sh VERSION`. `make archives` runs it.
set -eu
cd "$(dirname "$0")/../.."
root=$PWD name=gridrules-$1
tools=$root/build/tools/archives cargo=$root/target/archives work=$root/build/archives-work out=$root/build/archives
export PATH="$tools/bin:$PATH" CARGO_ZIGBUILD_ZIG_PATH="$tools/bin/zig" CARGO=cargo-zigbuild RUSTC="$tools/bin/rustc"
addon=$work/godot/addons/gridrules
rm -rf "$work" "$out"
mkdir -p "$addon" "$out"

# builds SYSTEM TARGET RID LIBRARY [GLIBC]: its archive, and its parts of the NuGet package and the add-on.
builds() {
    system=$1 target=$2 runtime=$work/runtimes/$3/native library=$4 glibc=${5:-}
    echo "Building for $system"
    for step in describe build; do
        build/installer $step "$work/$name-$system" --versioned --target="$target" --glibc="$glibc" \
            --target-dir="$cargo" --objcopy="$tools/lib/rustlib/x86_64-unknown-linux-gnu/bin/llvm-objcopy" -- --quiet
    done
    case $system in
        windows-*) (cd "$work" && zip -qr "$out/$name-$system.zip" "$name-$system") ;;
        *) tar -czf "$out/$name-$system.tar.gz" --owner=0 --group=0 -C "$work" "$name-$system" ;;
    esac

    cargo-zigbuild build --quiet --release --locked --manifest-path bindings/godot/Cargo.toml \
        --target "$target${glibc:+.$glibc}" --target-dir "$cargo"
    mkdir -p "$runtime" "$addon/$system"
    cp "$cargo/$target/release/$library" "$runtime"
    cp "$cargo/$target/release/${library%.*}_godot.${library#*.}" "$addon/$system"
}
builds linux-x86_64 x86_64-unknown-linux-gnu linux-x64 libgridrules.so 2.17
builds linux-aarch64 aarch64-unknown-linux-gnu linux-arm64 libgridrules.so 2.17
builds windows-x86_64 x86_64-pc-windows-gnu win-x64 gridrules.dll
builds darwin-arm64 aarch64-apple-darwin osx-arm64 libgridrules.dylib
builds darwin-x86_64 x86_64-apple-darwin osx-x64 libgridrules.dylib

# Godot and Unity each take one library for both of macOS's processors.
mkdir "$addon/macos"
llvm-lipo -create "$addon"/darwin-*/* -output "$addon/macos/libgridrules_godot.dylib"
llvm-lipo -create "$work"/runtimes/osx-*/native/* -output "$work/libgridrules.dylib"
rm -r "$addon"/darwin-*
sh bindings/csharp/unity/pack.sh "$1" "$out/$name-unity.tgz" "$work/libgridrules.dylib" \
    "$work"/runtimes/linux-x64/native/* "$work"/runtimes/win-x64/native/*

cp bindings/godot/gridrules.gdextension bindings/godot/THIRD-PARTY-NOTICES LICENSE-* "$addon"
cp docs/godot.md "$addon/README.md"
(cd "$work/godot" && zip -qr "$out/$name-godot.zip" addons)

DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    dotnet pack bindings/csharp --disable-build-servers --verbosity quiet --artifacts-path "$work/csharp" \
    --output "$out" -p:Runtimes="$work/runtimes/**"
rm -r "$work"
ls "$out"
