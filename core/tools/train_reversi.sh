#!/bin/sh
# Trains the Reversi evaluation from nothing: `sh core/tools/train_reversi.sh FOLDER`, from the repository's root.
# Each round plays on two cores with the last round's weights compiled in. FOLDER keeps the games and
# each round's weights, so a run that is cut short goes on where it left off.
set -e
folder=${1:?usage: train_reversi.sh FOLDER}
embedded=core/src/engines/reversi/weights.bin
train=${CARGO_TARGET_DIR:-target}/release/train_reversi
build() { cargo build --quiet --release --locked -p gridrules-tools --bin train_reversi; }

# round NUMBER GAMES NODES FREE HINDSIGHT FIRST: plays twice GAMES, and fits rounds FIRST to NUMBER.
round() {
    if [ ! -f "$folder/w$1" ]; then
        build
        "$train" play "$folder/$1a" $((2 * $1 - 1)) "$2" "$3" "$4" "$5" &
        "$train" play "$folder/$1b" $((2 * $1)) "$2" "$3" "$4" "$5"
        wait $!
        number=$1 first=$6
        set --
        for earlier in $(seq "$first" "$number"); do set -- "$@" "$folder/${earlier}a" "$folder/${earlier}b"; done
        "$train" fit "$folder/draft" "$@"
        mv "$folder/draft" "$folder/w$number"
        set -- "$number"
    fi
    cp "$folder/w$1" "$embedded"
}

mkdir -p "$folder"
build
"$train" zero "$embedded"
# The first rounds carry what the solver knows back towards the opening; the last refine it.
round 1 6000 50 10 0.95 1
round 2 5000 300 11 0.85 1
round 3 5000 200 10 0.95 3
round 4 5000 200 10 0.95 4
round 5 6000 300 10 0.9 5
round 6 15000 400 11 0.85 5
round 7 25000 800 12 0.75 6
round 8 40000 1500 12 0.7 6
round 9 110000 2500 13 0.7 8

# The last round corrects those weights where the game is close.
if [ ! -f "$folder/w10" ]; then
    build
    "$train" play "$folder/10a" 19 120000 4000 14 0.7
    cp "$folder/w9" "$folder/draft"
    "$train" refine "$folder/draft" "$folder/10a"
    mv "$folder/draft" "$folder/w10"
fi
cp "$folder/w10" "$embedded"
