#!/bin/sh
# Fails unless a header and a shared library keep all that a baseline has: `check.sh BASELINE HEADER LIBRARY`.
# Additions pass, and so do fields added at the end of a struct that begins with struct_size.
set -eu
baseline=$1 header=$2 library=$3

[ -s "$baseline/symbols.txt" ] && [ -s "$baseline/gridrules.h" ] || { echo "$baseline is not whole."; exit 1; }
exported=$(nm -D --defined-only --format=just-symbols "$library")
if grep -vxF "$exported" "$baseline/symbols.txt"; then echo 'That symbol is gone.'; exit 1; fi
if echo "$exported" | grep -v '^gridrules_'; then echo 'That symbol is not ours.'; exit 1; fi
readelf -d "$library" | grep -q 'SONAME.*\[libgridrules.so.1\]' || { echo 'The soname changed.'; exit 1; }

# The compiler does the comparing. After the new header come an assertion for each old constant and
# field, and the old functions declared again.
awk '
    function same(condition, what) { printf "_Static_assert(%s, \"%s changed\");\n", condition, what }
    { sub(/\/\/.*/, "") }
    /^#define GRIDRULES_[A-Z_]* -?[0-9]/ { same($2 " == " $3, "the constant " $2) }
    /^typedef struct \{/ { fields = ""; body = 1; next }
    body && /^\}/ {
        name = substr($2, 1, length($2) - 1); old = "old_" name; body = 0
        print "typedef struct {" fields "} " old ";"
        same("sizeof(" name ") " (fields ~ /struct_size/ ? ">=" : "==") " sizeof(" old ")", "the layout of " name)
        count = split(fields, list, ";")
        for (i = 1; i < count; i++) {
            field = list[i]; sub(/\[.*/, "", field); sub(/.*[ *]/, "", field)
            same("offsetof(" name ", " field ") == offsetof(" old ", " field ") && __builtin_types_compatible_p(" \
                 "__typeof__((" name "){0}." field "), __typeof__((" old "){0}." field "))", "the layout of " name)
        }
        next
    }
    body { fields = fields $0; next }
    /^typedef / { print }
    /^GRIDRULES_API/ { declaration = " " }
    declaration { declaration = declaration " " $0 }
    declaration && /;/ {
        match(declaration, /gridrules_[a-z_]*\(/)
        print "__typeof__(" substr(declaration, RSTART, RLENGTH - 1) ") *still_declared" NR ";" declaration
        declaration = ""
    }
' "$baseline/gridrules.h" | ${CC:-cc} -std=c11 -fsyntax-only -include "$header" -x c -
