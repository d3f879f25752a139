#!/bin/sh
# Plays the demo with real clicks, and leaves two screenshots in build: `demo.sh PROJECT`.
. examples/tests/window.sh
play() { exec "$GODOT" --audio-driver Dummy --path "$1" > "$scratch/log" 2>&1; }
launch play "$1"
# Godot dies of the signal, and that is no failure.
trap 'kill $program; rm -rf "$scratch"' EXIT
column() { click $((60 + 80 * $1)) 100; }
button() { click $((72 + 114 * $1)) 660; }
new=0 undo=1 hint=2 save=3 load=4 hole=121726 red=EF4444

# Godot replaces its first window.
has_board() { has_window && has_title 'Your move (0 played'; }
eventually has_board
eventually shows 300 580 $hole
button $load
says 'No game is saved'
column 3
says 'Your move (2 played'
eventually shows 300 580 $red
button $save
says Saved
button $undo
says 'Your move (0 played'
eventually shows 300 580 $hole
button $load
says 'Your move (2 played'
eventually shows 300 580 $red

has_hints() { [ "$(import -window "$window" -crop 560x60+20+70 -format %k info:)" -gt 1 ]; }
has_hints && exit 1
button $hint
says 'Your chances'
eventually has_hints
import -window "$window" build/godot-hints.png

# Whatever the bot does, playing each column in turn ends the game.
for col in $(for _ in 1 2 3 4 5 6; do seq 0 6; done); do
    has_title 'win\|draw' && break
    before=$(xdotool getwindowname "$window")
    column "$col"
    is_answered() { has_title 'full\|win\|draw' || { has_title 'Your move' && ! has_title "^$before$"; }; }
    eventually is_answered
done
says 'win\|draw'
sleep 1
import -window "$window" build/godot-end.png
button $new
says 'Your move (0 played'
grep -A2 ERROR "$scratch/log" && exit 1
echo "Godot's demo: $passed passed, 0 failed"
