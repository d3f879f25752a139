#!/bin/sh
# Asks the SDL game for hints and threats. It leaves screenshots in build/screenshots.
. examples/tests/controls.sh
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
echo "SDL advice: $passed passed, 0 failed"
