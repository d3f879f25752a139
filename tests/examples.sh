#!/bin/sh
# Uses the example programs as a person would, and checks what they say.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

# exits STATUS TEXT INPUT COMMAND...: given INPUT, the command prints TEXT as whole words, and ends
# with STATUS. A $ in TEXT stands for the end of a line.
exits() {
    wanted=$1 text=$2 input=$3
    shift 3
    printf '%b' "$input" | "$@" > "$scratch/output" 2>&1
    status=$?
    if [ $status = "$wanted" ] && sed 's/ *$/$/' "$scratch/output" | grep -qwF -- "$text"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "$* ended with $status; it should end with $wanted and say: $text"
        cat "$scratch/output"
    fi
}
says() { exits 0 "$@"; }

says 'O(3,0) wins' '' build/tictactoe
says 'B at (4,3) is legal' '' build/reversi
says 'W at (4,4) is not legal' '' build/reversi
says '112244553: X wins with (5,0) (5,1) (5,2) (5,3) (5,4)$' '' build/connect

says 'd5 is legal for X' '' build/judge reversi examples/boards/reversi.txt d5
exits 1 'flips nothing' '' build/judge reversi examples/boards/reversi.txt a1
says 'and wins' '' build/judge connect4 examples/boards/connect.csv 3
says 'and wins' '' build/judge tictactoe examples/boards/tictactoe.json a1
exits 2 'the text has 6 rows' '' build/judge reversi examples/boards/connect.csv a1
exits 2 'missing: No such file' '' build/judge reversi "$scratch/missing" a1

play() { build/play "$@" --computer none; }
says '[X][X][X]' 'a3 a1 b3 b1\nc3\n' play tictactoe
says 'Legal moves: d3 c4 f5 e6$' 'd33\n' play reversi
says 'the column is full' '4444444\n' play connect4
says '> 445$' '4453\nundo\nundo\nredo\nmoves\n' play
says 'Saved' "4453\nundo\nsave $scratch/game\n" play
says '> 4453$' 'redo\nmoves\n' play --load "$scratch/game"
says '> 4453$' "load $scratch/game\nredo\nmoves\n" play reversi
says 'not a saved game' 'load Makefile\n' play
says 'X wins.$' '' play connect4 --position examples/boards/connect.csv --moves 3
exits 2 'usage' '' play --what
says 'O plays' '4\n' build/play
says 'no move to undo' '4\nundo\nundo\n' build/play
says 'A draw' '' build/play tictactoe --computer both --level 10
says 'from 1 to 10' 'level 11\n' build/play
says 'a1: X wins on move 1 from here' 'a3 b3 a2 c3\nhint\n' play tictactoe
says 'expecting' '' build/frames
says 'GRIDRULES_OUT_OF_TURN' '' build/server
says 'Win in 5' '' build/puzzles
says 'UCB1 against level 2' '' build/montecarlo
says '1: full' '' build/columns 111111444455
says '1: +18  X wins on move 1 from here' '' build/columns 121212

echo "examples: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
