#!/bin/sh
# Runs the C tests as built for another platform, from the top of the checkout: `agrees.sh COMMAND...`.
# They must pass, and their seeded bots must search exactly as those of build/test-static do.
set -eu
output=$(mktemp)
trap 'rm -f "$output"' EXIT
build/test-static > "$output" || { cat "$output"; exit 1; }
native=$(grep '^move/score/nodes: ' "$output")

status=0
"$@" > "$output" || status=$?
cat "$output"
[ $status = 0 ] || exit $status
tr -d '\r' < "$output" | grep -qxF "$native" || { printf 'This machine gives\n%s\n' "$native"; exit 1; }
