#!/bin/sh
# Compiles and runs each C program in the given Markdown files, with the command in $COMPILE. If
# the next block is marked `output`, the program must print exactly that.
set -e
rm -rf build/snippets
mkdir -p build/snippets
awk '
    FNR == 1 { stem = FILENAME; gsub(/[\/.]/, "-", stem) }
    /^```/ && out { close(out); out = ""; next }
    /^```c$/ { name = "build/snippets/" stem "-" FNR; out = name ".c"; next }
    /^```output$/ && name { out = name ".expected" }
    /^```./ { name = ""; next }
    out { print > out }
' "$@"
count=0
for source in build/snippets/*.c; do
    program=${source%.c}
    $COMPILE "$source" -Lbuild/lib -lgridrules -Wl,-rpath,"$PWD/build/lib" -o "$program"
    "$program" > "$program.output"
    [ ! -f "$program.expected" ] || diff "$program.expected" "$program.output"
    count=$((count + 1))
done
echo "snippets: $count passed, 0 failed"
