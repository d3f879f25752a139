#!/bin/sh
# Shows the C examples at work. `make demo` builds them and runs this.
set -e

title() { printf '\n== %s\n' "$1"; }

title 'Tic-tac-toe: who has won? (examples/tictactoe.c)'
build/tictactoe
title 'Reversi: is this move legal? (examples/reversi.c)'
build/reversi
title 'Connect Four: does this move win? (examples/connect.c)'
build/connect
title 'A board from a file (examples/judge.c)'
build/judge connect4 examples/boards/connect.csv 3
title 'A better move as a variation (examples/variations.c)'
build/variations
title 'The Connect Four columns after 167743444643, best first (examples/columns.c)'
build/columns 167743444643
title 'Two bots open a game of Gomoku by Swap2 (examples/swap2.c)'
build/swap2
title 'A bot thinking 2 ms a frame (examples/frames.c)'
build/frames
title 'One search on four threads (examples/threads.c)'
build/threads
for rules in tictactoe connect4 reversi gomoku ultimate; do
    title "Bots playing $rules (examples/play); make play is the interactive one"
    game=$(build/play $rules --computer both --level 6 < /dev/null)
    printf '%s\n' "$game" | sed '/^>/d' | fold -s
done
