#!/bin/sh
# Runs each program of one language in the README and docs/: `snippets.sh LANGUAGE COMMAND`. The
# command gets the source as $1 and a name for what it builds as $2. The next block must be marked
# `output`, and the program must print exactly that.
set -e
cd "$(dirname "$0")/.."
folder=$PWD/build/snippets/$1
rm -rf "$folder"
mkdir -p "$folder"
awk -v language="$1" -v folder="$folder" '
    FNR == 1 { name = ""; stem = FILENAME; gsub(/[\/.]/, "_", stem) }
    /^```/ && out { close(out); out = ""; next }
    $0 == "```" language { name = folder "/" stem "_" FNR; out = name "." language; next }
    /^```output$/ && name { out = name ".expected" }
    /^```./ { name = ""; next }
    out { print > out }
' README.md docs/*.md
count=0
for source in "$folder"/*."$1"; do
    [ -f "$source" ] || { echo "The manual has no program in $1."; exit 1; }
    program=${source%.*}
    sh -c "$2" snippet "$source" "$program" > "$program.output"
    diff "$program.expected" "$program.output"
    count=$((count + 1))
done
echo "$1 snippets: $count passed, 0 failed"
