#!/bin/sh
# Plays the SDL game with real clicks. It leaves screenshots in build/screenshots.
. examples/tests/controls.sh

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
echo "SDL: $passed passed, 0 failed"
