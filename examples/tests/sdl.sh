#!/bin/sh
# Plays the SDL game with real clicks, under Xvfb. It leaves screenshots in build/screenshots.
set -eu
mkdir -p build/screenshots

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

# The four main games, saves and the bot.
main_games() {
    # Reversi against the bot: a preview, a refusal, a move, undo and redo.
    says '0 played. Your move'
    before=$(pixel 285 230)
    point 303 230
    eventually differs 285 230 "$before"
    click 80 80
    says 'flips nothing'
    click 303 230
    says '2 played. Your move'
    undo
    says '0 played'
    redo
    says '2 played'
    saves 'moves d3 [ce][35]'

    # Two people play each line game to a win, which is drawn as a line.
    bot_plays 0
    new_game connect4
    for x in 88 88 172 172 256 256 340; do click $x 300; done
    says '7 played. Wins'
    eventually glows 130 550
    shoot connect4
    new_game reversi
    says '0 played'
    load
    says '2 played'

    new_game gomoku
    for x in 262 301 340 379; do
        click $x 340
        click $x 379
    done
    click 418 340
    says '9 played. Wins'
    eventually glows 281 340
    saves 'moves f8 f7 g8 g7 h8 h7 i8 i7 j8'
    shoot gomoku

    # The hint lights the winning cell.
    new_game tictactoe
    click 144 144
    click 340 144
    click 144 340
    click 536 144
    says '4 played'
    hint
    eventually glows 144 553
    shoot tictactoe

    # A damaged save changes nothing, and the bot takes over and wins.
    echo damaged > "$scratch/save"
    load
    says '4 played.*not a saved game'
    bot_plays 1
    says '5 played. Bot wins'

    # Level 10 takes each side in turn, and the window goes on answering.
    level 10
    new_game reversi
    says '1 played'
    for ply in 2 3 4 5 6 7 8; do
        bot_plays $((2 - ply % 2))
        says " $ply played"
    done
    bot_plays 2
    hint
    says Thinking
    says 'Your move'
    shoot reversi
}

# Each variant.
variants() {
    RED=E0202F

    bot_plays 0

    # Renju crosses out a forbidden point, and names the rule.
    side=15
    new_game renju
    plays f8 g7 g8 i9 h9 g9 h10 j7
    says '8 played'
    eventually shows $(where h8) $RED
    shoot renju
    plays h8
    says '8 played.*h8 is forbidden: it makes two threes'
    undo
    eventually differs $(where h8) $RED

    # In Caro, a five that is blocked at both ends does not win.
    new_game caro
    plays f8 e8 g8 k8 h8 g7 i8 h9 j8
    says '9 played. To move'
    shoot caro

    # Pente shows what a stone would capture, takes it, and counts the pairs.
    side=19
    new_game pente
    plays j10 k10 j11 l10
    point $(where m10)
    eventually shows $(where k10) $RED
    plays m10
    says '5 played.*Pairs:  Black 1  White 0'
    shoot pente
    plays k10
    says '6 played'
    undo
    undo
    says '4 played.*Pairs:  Black 0  White 0'

    # PopOut has its pops under the board. The bottom row is the second here.
    side=7
    new_game popout
    plays d4 d4 e4 c4
    says '4 played'
    point $(where d1)
    eventually glows 315 590
    shoot popout
    plays c1
    says '4 played.*p3 is forbidden'
    plays d1 d1
    says '6 played'
    saves 'moves 4 *4 *5 *3 *p4 *p4'
    undo
    says '5 played'
    load
    says '6 played'
    # A hint can be a pop.
    new_game popout
    plays a4 a4 a4 b4 b4 c4 c4 d4 d4 g4
    says '10 played'
    hint
    eventually glows 63 590
    shoot popout-hint
    plays a1
    says '11 played. Wins'

    # Ultimate lights the block to play in, and marks those that are won.
    side=9
    new_game ultimate
    says 'In any open board'
    lit=$(pixel $(where a9))
    plays e5
    says '1 played.*In the lit board'
    eventually differs $(where a9) "$lit"
    eventually shows $(where d6) "$lit"
    plays a9
    says '1 played.*names another block'
    plays d6 b8 e6 e8 f6
    says '6 played'
    eventually shows 399 340 6EC6FF
    shoot ultimate

    # Under misère rules a line loses: the line is X's, and O is shown as the winner.
    side=3
    new_game tictactoe
    misere
    plays a3 a2 b3 b2 c3
    says '5 played. Wins'
    eventually shows 242 144 FF9F1C
    eventually shows 734 72 6EC6FF
    shoot misere
    misere

    # Walls refuse a piece, in Gomoku and in Reversi.
    side=15
    new_game gomoku
    walls
    plays g8 g7 g8
    says '2 played.*is taken'
    plays h8
    says '2 played.*is a wall'
    eventually shows $(where h8) A8604A
    shoot gomoku-walls
    side=8
    new_game reversi
    misere
    eventually shows $(where b2) A8604A
    saves 'rules reversi:rows=8,cols=8,misere=1,walls=.*'
    shoot reversi-walls

    # In Connect6 the bot places both its stones, and undo goes back by one stone of yours.
    side=19
    new_game connect6
    bot_plays 2
    says '0 played. Your move. 1 stone to'
    plays j10
    says '3 played. Your move. 2 stones to'
    plays a1
    says '4 played. Your move. 1 stone to'
    plays s19
    says '7 played. Your move. 2 stones to'
    shoot connect6
    undo
    says '4 played. Your move. 1 stone to'
    undo
    says '3 played. Your move. 2 stones to'
    redo
    redo
    says '7 played. Your move. 2 stones to'

    # The bot opens every other variant, and gives a hint in it.
    bot_plays 1
    for game in renju caro pente ultimate popout; do
        new_game connect6
        says '1 played. Your move. 2 stones'
        new_game $game
        saves "rules $game.*"
        says '1 played. Your move'
        hint
        eventually glows 875 593
    done
}

# Hints and threats.
advice() {
    WIN=FF5A1F FORK=B45CFF PADLOCK=D99A1B

    # below CELL PIXELS: a point under its centre.
    below() { where "$1" | { read -r x y && echo "$x" $((y + $2)); }; }
    hints() {
        hint
        eventually glows 875 593
        says 'To move'
    }

    bot_plays 0

    # Threats come and go with their button, and follow the game.
    side=15
    new_game gomoku
    plays h8 f10 i8 f11 j8 f12 c3 f13
    says '8 played'
    threats
    eventually shows $(below k8 11) $FORK
    eventually shows $(below f9 11) $WIN
    shoot gomoku-threats
    threats
    eventually differs $(below f9 11) $WIN
    threats
    undo
    eventually shows $(below f9 11) $FORK
    hints
    shoot gomoku-hints

    # The one move that does not lose is lit, and the threat that it stops moves to its corner.
    side=3
    new_game tictactoe
    plays a3 b2 b3
    says '3 played'
    eventually shows $(below c3 24) $WIN
    hints
    eventually glows $(below c3 17)
    eventually shows 475 107 $WIN
    eventually differs $(below c1 17) 5EEAD4
    shoot tictactoe-advice

    # With gravity, a threat is where the disc would land.
    side=7
    new_game connect4
    plays d4 d4 e4 e4
    says '4 played'
    eventually shows 256 568 $FORK
    eventually shows 508 568 $FORK
    hints
    shoot connect4-advice

    # A corner can never be flipped, and its neighbour on the diagonal can.
    side=8
    new_game reversi
    plays d6 c6 b6 b7 f4 a6 a8
    says '7 played'
    eventually shows $(below a8 6) $PADLOCK
    eventually differs $(below b7 6) $PADLOCK
    hints
    shoot reversi-advice
}

# Each part starts the game afresh.
for part in main_games variants advice; do (
    . examples/tests/window.sh
    launch build/game "$scratch/save"
    $part
    echo "SDL, $part: $passed passed, 0 failed"
) done
