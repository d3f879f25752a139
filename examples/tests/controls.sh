# Starts the SDL game, and names its controls.
. examples/tests/window.sh
mkdir -p build/screenshots
launch build/game "$scratch/save"

glows() { shows "$1" "$2" 5EEAD4; }
shoot() {
    sleep 0.6
    import -window "$window" "build/screenshots/$1.png"
}
saves() {
    rm -f "$scratch/save"
    click 720 633
    eventually grep -qsx -- "$1" "$scratch/save"
}
load() { click 815 633; }
threats() { click 905 633; }
undo() { click 720 593; }
redo() { click 815 593; }
hint() { click 905 593; }
bot_plays() { click $((720 + 93 * $1)) 526; }
level() { click $((665 + 27 * $1)) 459; }
misere() { click 745 392; }
walls() { click 885 392; }
new_game() {
    index=0
    for name in tictactoe ultimate connect4 popout reversi gomoku renju caro connect6 pente; do
        [ $name != "$1" ] || click $((745 + 140 * (index % 2))) $((165 + 40 * (index / 2)))
        index=$((index + 1))
    done
}

# where CELL: its centre on a board of $side x $side, with a1 at the bottom left.
where() {
    col=$(($(printf %d "'$1") - 97)) row=$((side - ${1#?}))
    echo $((46 + 294 * (2 * col + 1) / side)) $((46 + 294 * (2 * row + 1) / side))
}
plays() { for cell; do click $(where "$cell"); done; }
