#!/bin/sh
# Builds through CMake for systems that cannot be run here, with Clang and LLD, and looks at what
# comes out. The library is a stub and so are the systems' own, since only the build is on trial.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
leave_checkout
passed=0

mkdir gridrules/stub
echo '#[unsafe(no_mangle)] pub extern "C" fn gridrules_stub() {}' > gridrules/stub/lib.rs
echo 'package = { name = "gridrules-ffi", edition = "2024", build = "../ffi/build.rs" }
    lib = { name = "gridrules", path = "lib.rs", crate-type = ["cdylib", "staticlib"] }' > gridrules/stub/Cargo.toml
printf '[workspace]\nmembers = ["stub"]\n[workspace.package]\nversion = "1.0.0"\n' > gridrules/Cargo.toml
quietly cargo generate-lockfile --manifest-path gridrules/Cargo.toml

echo 'void gridrules_stub(void); int main(void) { gridrules_stub(); return 0; }' > game.c
echo 'cmake_minimum_required(VERSION 3.20)
    project(game ${LANGUAGES})
    add_subdirectory(gridrules)
    add_library(plugin MODULE EXCLUDE_FROM_ALL game.c)
    target_link_libraries(plugin PRIVATE gridrules::gridrules)' > CMakeLists.txt

configure() {
    rm -rf build prefix
    cmake -B build -G Ninja -DLANGUAGES=C -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DGRIDRULES_INSTALL=ON -DCMAKE_INSTALL_PREFIX="$scratch/prefix" "$@"
}

# says PATTERN COMMAND...: the command succeeds, and prints that.
says() {
    pattern=$1
    shift
    quietly "$@"
    grep -q -- "$pattern" log || { cat log; echo "$* did not say: $pattern"; exit 1; }
    passed=$((passed + 1))
}

# stops PATTERN OPTION...: configuring fails, and says that.
stops() {
    pattern=$1
    shift
    if configure "$@" > log 2>&1 || ! tr -s ' \n' ' ' < log | grep -q -- "$pattern"; then
        cat log
        echo "$* did not stop with: $pattern"
        exit 1
    fi
    passed=$((passed + 1))
}

# installs SYSTEM COMPILER-TARGET OPTION...
installs() {
    system=$1 target=$2
    shift 2
    quietly configure -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET="$target" "$@"
    quietly cmake --build build --target install
}

says 'Configuring done' cmake -S "$root/ffi/tests/platforms/inference" -B inference -DCMAKE_C_COMPILER=clang \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY

# Neither of these targets is installed.
stops 'rustup target add i686-unknown-linux-gnu' -DLANGUAGES=CXX -DCMAKE_CXX_FLAGS=-m32
stops 'rustup target add x86_64-pc-windows-gnu' -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
stops 'is aarch64-linux-android, but the compiler builds for x86_64' -DGRIDRULES_RUST_TARGET=aarch64-linux-android
stops 'Give both the same flags' '-DLANGUAGES=C;CXX' -DCMAKE_C_FLAGS=-m32
stops 'Set GRIDRULES_RUST_TARGET' -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=--target=x86_64-netbsd

# Clang's GNU driver, for the MSVC ABI.
installs Windows x86_64-pc-windows-msvc -DCMAKE_RC_COMPILER=llvm-rc
says gridrules.lib grep -l gridrules_stub prefix/lib/gridrules.lib
echo 'cmake_minimum_required(VERSION 3.20)
    project(finder NONE)
    find_package(gridrules 1 REQUIRED)' > prefix/CMakeLists.txt
finds() { rm -rf finder && cmake -S prefix -B finder -DCMAKE_PREFIX_PATH="$scratch/prefix" "$@" 2>&1 || echo Refused; }
says 'Configuring done' finds -DCMAKE_SIZEOF_VOID_P=8
says 'for pointers of 8 bytes' finds -DCMAKE_SIZEOF_VOID_P=4
says 'only static' finds -DGRIDRULES_SHARED=ON

# Android's pages are 16 KB. Elsewhere they are what the project asks for.
mkdir system
for name in c m dl log unwind; do echo '!<arch>' > system/lib$name.a; done
for name in crtbegin_so crtend_so; do clang --target=aarch64-linux-android24 -c -x c /dev/null -o system/$name.o; done
bare="-fuse-ld=lld -B$scratch/system -L$scratch/system"
installs Linux aarch64-linux-android24 -DGRIDRULES_SHARED=ON -DCMAKE_SHARED_LINKER_FLAGS="$bare"
says 'SONAME.*\[libgridrules.so\]' readelf -d prefix/lib/libgridrules.so
says 'LOAD.* 0x4000$' readelf -lW prefix/lib/libgridrules.so
quietly configure -DCMAKE_SHARED_LINKER_FLAGS=-Wl,-z,max-page-size=65536
quietly cmake --build build --target install
says 'LOAD.* 0x10000$' readelf -lW prefix/lib/libgridrules.so

# On macOS, pkg-config's flags lead to the dylib, and a plugin keeps the static library to itself.
for name in System c m iconv; do
    printf -- '--- !tapi-tbd\ntbd-version: 4\ntargets: [arm64-macos]\ninstall-name: /usr/lib/lib%s.dylib\n...\n' $name > system/lib$name.tbd
done
printf '#!/bin/sh\necho 14.0\n' > system/sw_vers && chmod +x system/sw_vers
PATH=$PATH:$scratch/system
mac="-DCMAKE_OSX_SYSROOT=$scratch/system -DCMAKE_OSX_ARCHITECTURES=arm64 -DCMAKE_OSX_DEPLOYMENT_TARGET=12.3"
installs Darwin arm64-apple-macos $mac -DGRIDRULES_SHARED=ON -DCMAKE_SHARED_LINKER_FLAGS="$bare"
says 'minos 12.3' llvm-objdump -p prefix/lib/libgridrules.1.dylib
link="clang --target=arm64-apple-macos12.3 $bare -Wl,-undefined,dynamic_lookup"
quietly $link game.c $(PKG_CONFIG_PATH="$scratch/prefix/lib/pkgconfig" pkg-config --libs gridrules) -o game
says 'name @rpath/libgridrules.1.dylib' llvm-objdump -p game
says libgridrules ls "$(llvm-objdump -p game | awk '$1 == "path" { print $2 }')/libgridrules.1.dylib"
quietly cmake -B build -DGRIDRULES_SHARED=OFF -DCMAKE_MODULE_LINKER_FLAGS="$bare -Wl,-undefined,dynamic_lookup"
quietly cmake --build build --target plugin
says ' t _gridrules_stub' llvm-nm build/libplugin.so
mac="$mac -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=arm64-apple-macos"
stops 'rustup target add x86_64-apple-darwin' $mac -DCMAKE_OSX_ARCHITECTURES=x86_64
stops 'join the results with lipo' $mac -DCMAKE_C_COMPILER_WORKS=ON '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64'

echo "Targets: $passed passed, 0 failed"
