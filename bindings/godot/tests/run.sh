#!/bin/sh
# Tests the add-on in a project that holds it and the demo: `run.sh PROJECT`. GODOT names the program.
project=$(cd "$1" && pwd)
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
export GRIDRULES_ROOT="$PWD" XDG_DATA_HOME="$project/.data"
rm -rf "$XDG_DATA_HOME"
for suite in games bots records; do
    printf '%s: ' $suite
    sh bindings/godot/tests/headless.sh "$project" bindings/godot/tests/$suite.gd
done
sh docs/snippets.sh --both gdscript "sh bindings/godot/tests/headless.sh '$project' \"\$1\""
on_display sh bindings/godot/tests/demo.sh "$project"
