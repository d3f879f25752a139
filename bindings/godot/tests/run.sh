#!/bin/sh
# Tests the add-on in a project that holds it and the demo: `run.sh PROJECT`. GODOT names the program.
set -eu
project=$(cd "$1" && pwd)
cd "$(dirname "$0")/../../.."
export GRIDRULES_ROOT="$PWD" XDG_DATA_HOME="$project/.data"
rm -rf "$XDG_DATA_HOME"
for suite in games bots; do
    printf '%s: ' $suite
    sh bindings/godot/tests/headless.sh "$project" bindings/godot/tests/$suite.gd
done
for program in ffi/tests/releases/*/program.gd; do sh bindings/godot/tests/headless.sh "$project" "$program"; done
sh docs/snippets.sh gdscript "sh bindings/godot/tests/headless.sh '$project' \"\$1\""
xvfb-run -a -s '-screen 0 1280x800x24 -noreset' sh bindings/godot/tests/demo.sh "$project"
