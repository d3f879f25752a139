#!/bin/sh
# Holds the library to each released baseline, and shows that each kind of break would be caught.
set -eu
cd "$(dirname "$0")/../../.."
header=include/gridrules.h library=build/lib/libgridrules.so.1 out=build/abi
mkdir -p $out
export LC_ALL=C

for baseline in ffi/tests/releases/*/; do
    baseline=${baseline%/}
    sha256sum --quiet --strict --check "$baseline/SHA256SUMS" || { echo "A release's files never change."; exit 1; }
    sh ffi/tests/abi/check.sh "$baseline" $header $library
    sh ffi/tests/abi/programs.sh "$baseline"
done

# edited HEADER-EDIT LIBRARY-EDIT: checks copies that sed has changed.
edited() {
    sed "$1" $header > $out/gridrules.h
    sed "$2" $library > $out/library
    sh ffi/tests/abi/check.sh ffi/tests/releases/1.0 $out/gridrules.h $out/library > $out/log 2>&1
}
caught=0
catches() {
    if edited "$2" "${3:-}" || ! grep -q "$1" $out/log; then echo "not caught: $2${3:-}"; exit 1; fi
    caught=$((caught + 1))
}
catches 'symbol is gone' '' 's/gridrules_game_redo/gridrules_game_oder/g'
catches 'soname changed' '' 's/libgridrules.so.1/libgridrules.so.2/g'
catches 'gridrules_game_redo.*undeclared' 's/gridrules_game_redo/gridrules_game_oder/'
catches 'conflicting types.*gridrules_tally_new' 's/tally_new(int32_t/tally_new(int64_t/'
catches 'constant GRIDRULES_PASS changed' 's/GRIDRULES_PASS -2/GRIDRULES_PASS -3/'
catches 'layout of gridrules_state' 's/^  int32_t ply;/  int32_t turn; &/'
catches 'layout of gridrules_choice' 's/^  int32_t exact;/  float exact;/'
catches 'layout of gridrules_grid' 's/^} gridrules_grid;/  int32_t more; &/'
edited 's/^} gridrules_state;/  int32_t more; & int gridrules_more(void);/' ''
echo "ABI: $caught breaks caught, and an addition passed"
