#!/bin/sh
# Runs each program of one language in the README and docs/:
#
#     snippets.sh [--release | --both] LANGUAGE COMMAND
#
# COMMAND gets the source file as $1, and a name for what it builds as $2. The program must print what
# the next block, marked `output`, shows. A `console` block holds both its commands and their output.
# In an output, "…" stands for any text. --release takes the pages of the last release and not today's.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
pages=$root edition=today
case $1 in
    --both) shift; sh "$0" "$@"; exec sh "$0" --release "$@" ;;
    --release) shift; . "$root/.ci/release/common.sh"; pages=$release edition=release ;;
esac
folder=$root/build/snippets/$edition/$1
rm -rf "$folder"
mkdir -p "$folder"

# Writes NAME.LANGUAGE and NAME.expected for each program, and prints its NAME and PAGE:LINE.
cd "$pages"
awk -v language="$1" -v folder="$folder" '
    FNR == 1 { name = ""; stem = FILENAME; gsub(/[\/.]/, "_", stem) }
    /^```/ && out { close(out); out = ""; next }
    $0 == "```" language {
        name = folder "/" stem "_" FNR
        out = name (language == "console" ? ".expected" : "." language)
        print stem "_" FNR, FILENAME ":" FNR
        next
    }
    /^```output$/ && name { out = name ".expected" }
    /^```./ { name = ""; next }
    out && language == "console" && sub(/^\$ /, "") { print > (name ".console"); next }
    out { print > out }
' README.md docs/*.md > "$folder/list"
[ -s "$folder/list" ] || { echo "The manual has no program in $1."; exit 1; }

# fits OUTPUT EXPECTED: compares two files, by making the second a shell pattern.
fits() {
    pattern=$(sed 's/[][*?\\]/\\&/g; s/…/*/g' "$2") || exit 1
    case $(cat "$1") in $pattern) ;; *) diff "$2" "$1"; return 1 ;; esac
}

cd "$root"
while read -r name place; do
    program=$folder/$name fault=
    if ! sh -c "$2" snippet "$program.$1" "$program" < /dev/null > "$program.output"; then
        fault=fails
    elif ! fits "$program.output" "$program.expected"; then
        fault='prints something else'
    fi
    if [ $edition = release ]; then
        expect_breaks "$place" "$fault"
    elif [ -n "$fault" ]; then
        echo "$place $fault"
        exit 1
    fi
done < "$folder/list"
echo "$1 snippets ($edition): $(wc -l < "$folder/list") passed, 0 failed"
