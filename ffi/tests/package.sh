#!/bin/sh
# Builds the program of docs/c.md in each of the ways that the page gives.
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
leave_checkout
page=$root/docs/c.md
snippet "$page" c 1 > game.c
snippet "$page" output 1 > expected
passed=0

# plays PROGRAM SHARED: it runs, and needs the shared library just if SHARED is ON.
plays() {
    "$1" > output
    diff expected output
    readelf -d "$1" | grep -q 'NEEDED.*libgridrules.so.1' && linked=ON || linked=OFF
    [ "$linked" = "$2" ] || { echo "$1 is linked the wrong way"; exit 1; }
    passed=$((passed + 1))
}

# builds N SHARED BOTS OPTION...: the page's N-th project. A program with a bot links just if BOTS is ON.
builds() {
    build=build$1 shared=$2 bots=$3
    snippet "$page" cmake "$1" | sed "s|https://example.com/gridrules.git|$url|" > CMakeLists.txt
    echo 'add_executable(frames EXCLUDE_FROM_ALL gridrules/examples/frames.c)
        target_link_libraries(frames gridrules::gridrules)
        add_library(plugin MODULE EXCLUDE_FROM_ALL game.c)
        target_link_libraries(plugin gridrules::gridrules)' >> CMakeLists.txt
    shift 3
    quietly cmake -B "$build" -DGRIDRULES_SHARED="$shared" -DGRIDRULES_BOTS="$bots" "$@"
    quietly cmake --build "$build"
    plays "$build/game" "$shared"
    if [ "$bots" = ON ]; then
        quietly cmake --build "$build" --target frames
        quietly "$build/frames"
    else
        cmake --build "$build" --target frames > linking 2>&1 || true
        grep -q 'undefined reference.*gridrules_bot_new' linking || { cat linking; exit 1; }
    fi
}

# installed PREFIX BOTS: find_package gives either library, and the component only if it is there.
installed() {
    rm -rf build3
    for shared in OFF ON; do builds 3 $shared "$2" -DCMAKE_PREFIX_PATH="$1"; done
    sed -i 's/REQUIRED/REQUIRED COMPONENTS bots/' CMakeLists.txt
    cmake -B build3 > log 2>&1 && found=ON || found=OFF
    [ "$found" = "$2" ]
}

# fits LIBRARY BYTES
fits() {
    strip -o stripped "$1"
    echo "$1 has $(wc -c < stripped) bytes"
    [ "$(wc -c < stripped)" -le "$2" ]
}

# keeps_private PLUGIN: it exports its own function and none of ours.
keeps_private() {
    [ "$(nm -D --defined-only --format=just-symbols "$1")" = main ]
    passed=$((passed + 1))
}

quietly make -C "$root" install DESTDIR="$scratch/staged" PREFIX=/opt/full
export PKG_CONFIG_PATH="$scratch/staged/opt/full/lib/pkgconfig"
cc game.c $(pkg-config --cflags --libs gridrules) -Wl,-rpath,"$scratch/staged/opt/full/lib" -o shared
plays ./shared ON
quietly cc game.c -static $(pkg-config --static --cflags --libs gridrules) -o static
plays ./static OFF
# Linked first, the static library also supplies a program's own fmod and wide division.
echo '#include <math.h>
    int main(void) { volatile __int128 a = 7, b = 3; return a / b != 2 || fmod(a, b) != 1; }' > divides.c
cc divides.c staged/opt/full/lib/libgridrules.a -lm -o divides
./divides
cc -shared -fPIC game.c -l:libgridrules.a -Wl,--as-needed $(pkg-config --static --cflags --libs gridrules) -o plugin.so
keeps_private plugin.so
fits plugin.so 950000
readelf -d plugin.so | grep 'NEEDED.*libgridrules' && exit 1
c++ -std=c++17 -fsyntax-only $(pkg-config --cflags gridrules) gridrules/examples/match.cpp
installed "$scratch/staged/opt/full" ON
fits staged/opt/full/lib/libgridrules.so 9300000
builds 3 OFF ON
quietly cmake --build build3 --target plugin
fits build3/libplugin.so 950000

quietly make -C gridrules dist BOTS=0
mkdir rules-only
tar -xzf gridrules/build/gridrules-*-rules-*.tar.gz -C rules-only --strip-components 1
rm -rf gridrules/build gridrules/target
installed "$scratch/rules-only" OFF
for file in LICENSE-APACHE LICENSE-MIT ffi/THIRD-PARTY-NOTICES; do
    cmp "rules-only/share/doc/gridrules/${file##*/}" "$root/$file"
done
fits rules-only/lib/libgridrules.so 1000000

make -C gridrules lib ENGINES=chess > log 2>&1 && exit 1
grep -q 'no engine chess' log
quietly make -C gridrules build/play ENGINES=none
fits gridrules/build/lib/libgridrules.so 2500000
for rules in connect4 reversi renju; do
    gridrules/build/play $rules --computer both --level 3 < /dev/null | grep -q 'wins\|draw\|resigns'
done
rm -rf gridrules/build gridrules/target

stop_optimising
builds 1 OFF ON -DGRIDRULES_ENGINES='connect4;gomoku'
quietly cmake --build build1 --target plugin
keeps_private build1/libplugin.so
quietly cmake -B build1 -DGRIDRULES_EXPORT=ON
quietly cmake --build build1 --target plugin
nm -D --defined-only build1/libplugin.so | grep -q gridrules_bot_choose
builds 1 ON OFF
# Only a library made with LTO clashes with its neighbour.
export CARGO_PROFILE_RELEASE_LTO=fat
builds 2 ON ON -G Ninja -DGRIDRULES_INSTALL=ON
quietly cmake --install build2 --prefix "$scratch/by-cmake"
diff -r -x 'libgridrules*' by-cmake staged/opt/full
links_beside_rust "$scratch/by-cmake/lib/libgridrules.a"
stop_optimising
builds 2 OFF OFF -DGRIDRULES_INSTALL=OFF
installed "$scratch/by-cmake" ON

# The last release's projects, in the build folders above, where the library is compiled already.
page=$release/docs/c.md
still_works docs/c.md:cmake1 builds 1 ON OFF
still_works docs/c.md:cmake2 builds 2 OFF OFF
still_works docs/c.md:cmake3 builds 3 ON ON
echo "C packages: $passed passed, 0 failed"
