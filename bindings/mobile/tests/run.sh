#!/bin/sh
# Builds the jar, and runs its tests, its example and the manual's programs on the JVM.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
. bindings/mobile/classpath.sh
PROFILE=dev sh bindings/mobile/build.sh
mkdir "$scratch/classes"
classpath=$classpath:$root/build/mobile/gridrules.jar:$scratch/classes

# kotlinc is slow to start, so it compiles everything at once.
page=docs/mobile.md
{ echo 'package manual'; snippet $page kotlin 1; } > "$scratch/Manual.kt"
snippet $page java 1 > "$scratch/Hint.java"
kotlinc -Werror -cp "$classpath" bindings/mobile/tests/*.kt examples/kotlin/*.kt "$scratch/Manual.kt" -d "$scratch/classes"
java -cp "$classpath" tests.TestsKt
echo '4 4 x 9' | tr ' ' '\n' | java -cp "$classpath" example.ConnectFourKt > "$scratch/played"
[ "$(grep -c 'The computer plays' "$scratch/played")" = 2 ]
grep -q 'off the board' "$scratch/played"
[ "$(java -cp "$classpath" manual.ManualKt 2>&1)" = "$(snippet $page output 1)" ]
[ "$(java -cp "$classpath" "$scratch/Hint.java")" = "$(snippet $page output 2)" ]
grep -q 'func choose(game: Game, limits: Limits? = nil) *async throws *-> Choice' build/mobile/swift/GridRules.swift
