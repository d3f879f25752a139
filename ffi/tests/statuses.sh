#!/bin/sh
# Holds the C++ wrapper's statuses to the C header's list: `statuses.sh COMPILER FLAG...`.
set -eu
awk '
    BEGIN { print "#include \"gridrules.hpp\"" }
    /^#define GRIDRULES_OK / { on = 1 }
    on && $1 == "#define" && $3 ~ /^[0-9]+$/ {
        print "static_assert(int(gridrules::Status::" tolower(substr($2, 11)) ") == " $3 ");"
        count++
    }
    END { exit count < 31 }
' include/gridrules.h > build/statuses.cpp
"$@" -fsyntax-only build/statuses.cpp
echo "C++ statuses: $(grep -c static_assert build/statuses.cpp) passed, 0 failed"
