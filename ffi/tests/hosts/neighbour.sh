#!/bin/sh
# Links the given static library beside another Rust one, built with and without LTO, in both orders.
set -eu
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
echo '#[no_mangle] pub extern "C" fn neighbour_recovers() -> i32 {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(1))).is_err().into()
}' > $out/neighbour.rs
echo 'int neighbour_recovers(void);
int __real_main(void);
int __wrap_main(void) { return !neighbour_recovers() || __real_main(); }' > $out/main.c
for lto in off fat; do
    rustc --crate-type staticlib -O -C lto=$lto $out/neighbour.rs -o $out/libneighbour.a
    for libraries in "$1 $out/libneighbour.a" "$out/libneighbour.a $1"; do
        ${CC:-cc} -Iinclude $out/main.c ffi/tests/c/*.c -Wl,--wrap=main $libraries $(cat build/lib/native-libs) -o $out/both
        $out/both
    done
done
