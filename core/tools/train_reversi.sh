#!/bin/sh
# Trains the Reversi network from nothing: `sh core/tools/train_reversi.sh FOLDER`, from the repository's root.
# Each round plays on two cores with the last round's network, and then trains it on those games. FOLDER keeps
# the games (4 GB) and the networks, so a run that is cut short goes on where it left off.
set -e
folder=${1:?usage: train_reversi.sh FOLDER}
RUSTFLAGS='-C target-cpu=native' cargo build --quiet --release --locked -p gridrules-tools --bin train_reversi --target-dir target/native
train=target/native/release/train_reversi
round=0

# rounds COUNT POSITIONS DEPTH EMPTIES LAMBDA
rounds() {
    for _ in $(seq "$1"); do
        last=$folder/network$round
        round=$((round + 1))
        [ ! -f "$folder/network$round" ] || continue
        "$train" play "$last" "$folder/games${round}a" $((2 * round)) $(($2 / 2)) "$3" "$4" "$5" &
        "$train" play "$last" "$folder/games${round}b" $((2 * round + 1)) $(($2 / 2)) "$3" "$4" "$5"
        wait $!
        "$train" fit "$last" "$folder/draft" 1 1 "$folder/games${round}a" "$folder/games${round}b"
        mv "$folder/draft" "$folder/network$round"
    done
}

mkdir -p "$folder"
"$train" random "$folder/network0"
# The first rounds carry the results of games back towards the opening. The later ones search deeper.
rounds 3 1000000 1 8 100
rounds 4 3000000 1 8 90
rounds 3 5000000 2 9 80
rounds 13 10000000 2 10 70
rounds 3 10000000 3 12 60
"$train" fit "$folder/network$round" core/src/engines/reversi/weights.bin 1 2 "$folder"/games19[ab] "$folder"/games2[0-6][ab]
