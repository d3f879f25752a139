#!/bin/sh
# Plays the LÖVE example with real clicks, under Xvfb: `love.sh FOLDER`.
. examples/tests/window.sh
launch love "$1"
# LÖVE replaces its window once the board's size is known.
has_board() { has_window && xdotool getwindowgeometry "$window" | grep -q 560x480; }
eventually has_board
eventually differs 40 440 000000
empty=$(pixel 40 440)

click 40 200
says '2 played'
eventually differs 40 440 "$empty"
# Whatever the bot does, playing each column in turn ends the game.
for x in $(for _ in 1 2 3 4 5 6; do seq 40 80 520; done); do
    has_title 'win\|draw' && break
    before=$(xdotool getwindowname "$window")
    click "$x" 200
    is_answered() { has_title 'full\|win\|draw' || { has_title '[02468] played' && ! has_title "^$before$"; }; }
    eventually is_answered
done
says 'win\|draw'
click 40 200
says ', 0 played'
echo "LÖVE: $passed passed, 0 failed"
