#!/bin/sh
# Runs a script's _ready in a project, and shows what it prints: `headless.sh PROJECT SCRIPT`.
# Godot carries on after an error in a script, so anything on stderr is a failure.
set -eu
rm -rf "$1/tests" && mkdir "$1/tests"
cp "$(dirname "$0")"/*.gd "$1/tests"
cp "$2" "$1/tests/script.gd"
status=0
timeout 120 "$GODOT" --headless --no-header --path "$1" --script tests/runner.gd -- res://tests/script.gd \
    > "$1/tests/out" 2> "$1/tests/errors" || status=$?
sed '/^Initialize godot-rust/d' "$1/tests/out"
cat "$1/tests/errors" >&2
[ $status = 0 ] && [ ! -s "$1/tests/errors" ]
