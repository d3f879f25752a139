#!/bin/sh
# Checks that today's header and shared library keep every function, constant and struct layout of the
# last release's header. Additions pass, and so do fields added at the end of a struct that begins with
# struct_size.
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
export LC_ALL=C

# The compiler does the comparing. This C file follows today's header, with an assertion for each old
# constant and field, and the old functions declared again. `#line` makes each error name its subject.
awk '
    function about(name) { print "#line 1 \"" name "\"" }
    function same(condition) { print "_Static_assert(" condition ", \"it has changed\");" }
    { sub(/\/\/.*/, "") }
    /^#define GRIDRULES_[A-Z0-9_]* \(?-?[0-9]/ { about($2); same($2 " == " $3) }
    /^typedef struct \{/ { fields = ""; body = 1; next }
    body && /^\}/ {
        name = substr($2, 1, length($2) - 1); old = "old_" name; body = 0
        about(name)
        print "typedef struct {" fields "} " old ";"
        same("sizeof(" name ") " (fields ~ /struct_size/ ? ">=" : "==") " sizeof(" old ")")
        count = split(fields, list, ";")
        for (i = 1; i < count; i++) {
            field = list[i]; sub(/\[.*/, "", field); sub(/.*[ *]/, "", field)
            same("__builtin_offsetof(" name ", " field ") == __builtin_offsetof(" old ", " field ")")
            same("__builtin_types_compatible_p(__typeof__((" name "){0}." field "), __typeof__((" old "){0}." field "))")
        }
        next
    }
    body { fields = fields $0; next }
    /^typedef / { about(substr($NF, 1, length($NF) - 1)); print }
    /^GRIDRULES_API/ { declaration = " " }
    declaration { declaration = declaration " " $0 }
    declaration && /;/ {
        match(declaration, /gridrules_[a-z0-9_]*\(/)
        name = substr(declaration, RSTART, RLENGTH - 1)
        print name > functions
        about(name)
        print "__typeof__(" name ") *still_declared" NR ";" declaration
        declaration = ""
    }
' functions="$scratch/functions" "$release/include/gridrules.h" > "$scratch/old.c"

# breaks HEADER LIBRARY: prints each name that they break. The compiler's reasons go to $scratch/errors.
breaks() {
    nm -D --defined-only --format=just-symbols "$2" > "$scratch/exported"
    grep -vxFf "$scratch/exported" "$scratch/functions" || true
    sed -n '/^gridrules_/!s/$/ is exported/p' "$scratch/exported"
    readelf -d "$2" | grep -q 'SONAME.*\[libgridrules.so.1\]' || echo soname
    cc -std=c11 -fsyntax-only -include "$1" "$scratch/old.c" 2> "$scratch/errors" ||
        sed -n 's/:.* error: .*//p' "$scratch/errors" | grep . || echo 'the compiler failed'
}

header=include/gridrules.h library=build/lib/libgridrules.so.1
found=$(breaks $header $library)
cat "$scratch/errors"
expect_breaks abi "$found"

# finds BREAK HEADER-EDIT [LIBRARY-EDIT]: tests the check itself, on copies that sed has changed.
finds() {
    sed "$2" "$release/$header" > "$scratch/gridrules.h"
    sed "${3:-}" $library > "$scratch/library"
    new=$(breaks "$scratch/gridrules.h" "$scratch/library" | grep -vxF "$found" | sort -u)
    [ "$new" = "$(echo "$1" | grep -vxF "$found")" ] || { echo "After $2${3:-}, the check found '$new' and not '$1'."; exit 1; }
}
finds gridrules_game_redo '' 's/gridrules_game_redo/gridrules_game_oder/g'
finds soname '' 's/libgridrules.so.1/libgridrules.so.2/g'
finds gridrules_game_redo 's/gridrules_game_redo/gridrules_game_oder/'
finds gridrules_tally_new 's/tally_new(int32_t/tally_new(int64_t/'
finds GRIDRULES_PASS 's/GRIDRULES_PASS -2/GRIDRULES_PASS -3/'
finds gridrules_state 's/^  int32_t ply;/  int32_t turn; &/'
finds gridrules_choice 's/^  int32_t exact;/  float exact;/'
finds gridrules_grid 's/^} gridrules_grid;/  int32_t more; &/'
finds '' 's/^} gridrules_state;/  int32_t more; & int gridrules_more(void);/'
echo "C ABI: $(wc -l < "$scratch/functions") functions checked, with the constants and structs"
