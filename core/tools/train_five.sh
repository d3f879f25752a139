#!/bin/sh
# Trains the networks for five in a row from nothing: `sh core/tools/train_five.sh FOLDER`, from the repository's
# root. Each round plays with the last round's networks compiled in. FOLDER keeps the games and the
# networks, so a run that is cut short goes on where it left off.
set -e
folder=${1:?usage: train_five.sh FOLDER}
embedded=core/src/engines/gomoku/weights
train=${CARGO_TARGET_DIR:-target}/release/train_five
build() { cargo build --quiet --release --locked -p gridrules-tools --bin train_five $features; }

# play GAME ROUND GAMES LEVEL NODES
play() {
    build
    "$train" play "$folder/$1$2" "$1" "$2" "$3" "$4" "$5"
}

# fit NETWORK ROUND START MOVER EPOCHS RATE GAMES...
fit() {
    network=$1 made=$folder/$1-$2.bin start=$3 mover=$4 epochs=$5 rate=$6
    shift 6
    [ "$start" = none ] || start=$folder/$start.bin
    for games; do shift && set -- "$@" "$folder/$games"; done
    if [ ! -f "$made" ]; then
        "$train" fit "$folder/draft" "$start" "$mover" "$epochs" "$rate" "$@"
        mv "$folder/draft" "$made"
    fi
    cp "$made" "$embedded/$network.bin"
}

mkdir -p "$folder"
# The first games use no network.
features=--no-default-features
play gomoku 1 6000 10 2000
features=
fit gomoku 1 none both 6 0.004 gomoku1
play gomoku 2 6000 10 1000
fit gomoku 2 none both 6 0.004 gomoku1 gomoku2
play gomoku 3 8000 10 1000
fit gomoku 3 gomoku-2 both 4 0.003 gomoku2 gomoku3
play gomoku 4 10000 10 1500
fit gomoku 4 gomoku-3 both 4 0.003 gomoku3 gomoku4
play gomoku 5 8000 10 1500
fit gomoku 5 gomoku-4 both 3 0.003 gomoku3 gomoku4 gomoku5

# The variants begin from Gomoku's network.
for network in caro renju-black renju-white; do cp "$embedded/gomoku.bin" "$embedded/$network.bin"; done
play renju 1 5000 10 1500
for side in black white; do fit renju-$side 1 gomoku-5 $side 3 0.002 renju1; done
play renju 2 8000 10 1500
for side in black white; do fit renju-$side 2 renju-$side-1 $side 3 0.002 renju1 renju2; done

# The rounds above only make players that are good enough. The embedded networks learn from their games.
play renju 3 30000 10 1200
play gomoku 6 30000 10 1200
fit gomoku 6 none both 5 0.004 gomoku6
play gomoku 7 40000 10 1200
fit gomoku 7 gomoku-6 both 4 0.003 gomoku6 gomoku7
cp "$embedded/gomoku.bin" "$embedded/caro.bin"
play caro 2 8000 10 1200
fit caro 2 gomoku-7 both 2 0.001 caro2
for side in black white; do fit renju-$side 3 gomoku-7 $side 3 0.002 renju3; done
play renju 4 20000 10 1200
for side in black white; do fit renju-$side 4 gomoku-7 $side 4 0.002 renju3 renju4; done
