#!/bin/sh
# Uses what `make archives` has made: runs all that can be run on Linux, and inspects the rest.
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/common.sh"
cd "$scratch"
tools=$root/build/tools/archives
llvm=$tools/lib/rustlib/x86_64-unknown-linux-gnu/bin
for archive in "$root"/build/archives/*.tar.gz; do tar -xzf "$archive"; done
python3 -m zipfile -e "$root"/build/archives/*-windows-x86_64.zip .
python3 -m zipfile -e "$root"/build/archives/*.nupkg nuget
python3 -m zipfile -e "$root"/build/archives/*-godot.zip demo
for folder in gridrules-*; do mv "$folder" "${folder#gridrules-*-}"; done
addon=demo/addons/gridrules

# holds SYSTEM LIBRARY RID FORMAT: the NuGet package has that very library, and the add-on one of its kind.
holds() {
    cmp "$1/$2" nuget/runtimes/"$3"/native/*
    in_addon=$(ls $addon/"$(echo "$1" | sed 's/darwin.*/macos/')"/*)
    # The add-on's library for macOS is universal, and is checked below.
    for library in "$1/$2" $(echo "$in_addon" | grep -v macos); do
        "$llvm/llvm-objdump" -h "$library" | grep -q "file format $4\$"
    done
    grep -qa gridrules_bot_choose "$1/$2"
    grep -qa gdext_rust_init "$in_addon"
    grep -qF "\"${in_addon#"$addon"/}\"" $addon/gridrules.gdextension
}
holds linux-x86_64 lib/libgridrules.so linux-x64 elf64-x86-64
holds linux-aarch64 lib/libgridrules.so linux-arm64 elf64-littleaarch64
holds windows-x86_64 bin/gridrules.dll win-x64 coff-x86-64
holds darwin-arm64 lib/libgridrules.dylib osx-arm64 'mach-o arm64'
holds darwin-x86_64 lib/libgridrules.dylib osx-x64 'mach-o 64-bit x86-64'
tar -xzf "$root"/build/archives/*-unity.tgz
cmp package/Runtime/Plugins/gridrules.dll windows-x86_64/bin/gridrules.dll
for library in package/Runtime/Plugins/*.dylib $addon/macos/*; do "$tools/bin/llvm-lipo" "$library" -verify_arch arm64 x86_64; done

for library in linux-*/lib/libgridrules.so $addon/linux-*/*; do
    newest=$(readelf -V "$library" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    echo "$library needs $newest"
    printf '%s\nGLIBC_2.17\n' "${newest:?}" | sort -V -C
done
for library in darwin-*/lib/libgridrules.dylib; do
    "$llvm/llvm-objdump" --macho --dylib-id "$library" | grep -qx @rpath/libgridrules.1.dylib
done

# passes SYSTEM COMPILER RUNNER...: the C tests, with the shared library and with the static one.
passes() (
    prefix=$scratch/$1 cc=$2
    shift 2
    cd "$root"
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    mkdir -p "$prefix/bin"
    $cc ffi/tests/c/*.c $(pkg-config --cflags --libs gridrules) -Wl,-rpath,"$prefix/lib" -o "$prefix/bin/shared.exe"
    quietly $cc ffi/tests/c/*.c -static $(pkg-config --static --cflags --libs gridrules) -o "$prefix/bin/static.exe"
    for way in shared static; do agrees "$@" "$prefix/bin/$way.exe"; done
)
passes linux-x86_64 cc env
links_beside_rust "$scratch/linux-x86_64/lib/libgridrules.a"
passes linux-aarch64 aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu
# Only an optimised DLL will do: any other still imports one that Wine 8 lacks.
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
passes windows-x86_64 x86_64-w64-mingw32-gcc wine
wineserver -w

# Conda's compiler brings a real glibc, which is 2.17 here.
old=$tools/x86_64-conda-linux-gnu/sysroot/lib64
[ -f "$old/libc-2.17.so" ]
passes linux-x86_64 "$tools/bin/x86_64-conda-linux-gnu-gcc -Wl,--dynamic-linker=$old/ld-linux-x86-64.so.2,-rpath,$old" env
LD_TRACE_LOADED_OBJECTS=1 linux-x86_64/bin/shared.exe | grep -qF "$old/libc.so.6"

confine_dotnet
cp "$root"/build/archives/*.nupkg feed
new_dotnet_project packaged
quietly "$tools/bin/dotnet" add packaged package GridRules --source "$scratch/feed"
cp "$root/bindings/csharp/tests/Program.cs" packaged
"$tools/bin/dotnet" run --project packaged

# The editor finds the add-on by itself. Without the delay, Godot crashes as it quits: see docs/godot.md.
cp "$root"/bindings/godot/demo/* demo
quietly env HOME="$scratch" "$GODOT" --headless --path demo --import --frame-delay 2000
sh "$root/bindings/godot/tests/run.sh" demo
echo 'Archives: passed'
