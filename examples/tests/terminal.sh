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

says 'score +3' '' build/threads 3 44444533332
exits 2 'usage' '' build/threads 0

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
says 'O plays' '4\n' build/play --level 4.5
says 'plays at level 8.9' 'level 8.9\n' build/play
says 'O resigns' '' build/play --moves 44335 --level auto
says rating '' sh -c 'build/play --moves 44335 --level auto | grep "rating of 1[01]..\."'
says rating '' sh -c 'build/play --moves 121212 --computer x --level auto | grep "rating of [89]..\."'
exits 2 '9.5' '' build/play --level 9.5
says 'a1   100%  X wins on move 1 from here' 'a3 b3 a2 c3\nhint\n' play tictactoe
says 'b2    50%  a draw' 'a3\nhint\n' play tictactoe
says 'discs$' 'hint\n' play reversi
says '1. X a3      50%  best$' 'a3 b3\nreview\n' play tictactoe
says '2. O b3       0%  blunder     b2 had 50%$' 'a3 b3\nreview\n' play tictactoe
says 'O: 0 best, 0 good, 0 inaccuracies, 0 mistakes, 1 blunder$' 'a3 b3\nreview\n' play tictactoe
says '5. X a1     100%  best$' 'a3 b3 a2 c3 a1\nreview\n' play tictactoe
says '9. X pass' 'd3 c3 b3 b2 f5 a3 a1 c1 pass\nreview\n' play reversi
says 'no move to review' 'review\n' play

threes='f8 a1 g8 a3 h9 a5 h10 a7\n'
says '8  .  .  .  .  .  X  X  !  .' "$threes" play renju
says 'it makes two threes' "${threes}h8\n" play renju
says 'O to move.$' '' play caro --moves 'f8 e8 g8 k8 h8 a1 i8 a3 j8'
says 'O to move, with 2 stones left' 'j10\n' play connect6
says 'O to move, with 1 stone left' 'j10 a1\n' play connect6
says 'X (.)(.)(X)' 'a1 b1 a2 c1 d1\n' play pente
says 'Captured pairs: X 1, O 0' 'a1 b1 a2 c1 d1\n' play pente
says 'p4 p5$' '4455\n' play popout
says "the bottom disc is the opponent's" '4\np4\n' play popout
says 'p1   100%  X wins on move 1 from here' '1112233447\nhint\n' play popout
says 'X wins.$' '1112233447\np1\n' play popout
says '5  .  .  . | + (X) + | .' 'e5\n' play ultimate
says '+ O +$' 'e5 d6 b8 e6 e8 f6 h8\n' play ultimate
says 'O to move in any open block' 'e5 d6 b8 e6 e8 f6 h8\n' play ultimate
says 'O wins. A line loses' 'a3 a2 b3 b2 c3\n' play tictactoe:misere=1
says '1  #  .' '' play reversi:walls=a1
says 'it is a wall' 'a1\n' play gomoku:walls=a1
says 'X wins.$' 'a1 a2 b6 a3 c11 a4 d16\n' play qubic
says 'X wins.$' 'a1 b1 a1 b1 a1 b1 a1\n' play scorefour
says 'X wins.' '6 6 7 7 1 1 2\n' play connect4:wrap=1
says 'swap' 'h8 i9 l7\n' play gomoku:opening=swap2
says 'goes on the centre' 'a1\n' play renju:opening=taraguchi10
# Undo takes back the computer's two stones, and one of yours.
says '> j10$' 'j10\nundo\nredo\ncomputer none\nundo\nundo\nmoves\n' build/play connect6
says '> a1 b1 c1 j10$' 's19\nundo\nmoves\n' build/play connect6 --moves 'a1 b1 c1 j10'
for rules in renju caro connect6 pente keryo popout ultimate qubic scorefour tictactoe:keep=3 \
    renju:opening=yamaguchi gomoku:misere=1 reversi:walls=a1+h8; do
    says 'the game is over' "save $scratch/game\nnew tictactoe\ncomputer none\nload $scratch/game\nhint\n" \
        build/play $rules --computer both --level 2
done

says 'expecting' '' build/frames
build/server > "$scratch/server"
says 'GRIDRULES_OUT_OF_TURN' '' cat "$scratch/server"
says 'by forfeit' '' grep -E '[1-9][0-9]* by resignation, [1-9][0-9]* on time and [1-9]' "$scratch/server"
build/puzzles > "$scratch/puzzles"
for puzzle in 'connect4: win in 5' 'gomoku: win in 3'; do says "$puzzle" '' cat "$scratch/puzzles"; done
# Each solution, played on its puzzle, wins with the move that was promised.
grep '^[a-z0-9]*: win in' "$scratch/puzzles" | tr -d : > "$scratch/titles"
while read -r rules _ _ n; do
    sed -n "/^$rules: win in $n/,/^Solution/p" "$scratch/puzzles" > "$scratch/puzzle"
    sed '1d;$d' "$scratch/puzzle" > "$scratch/position"
    line=$(sed -n 's/^Solution: //p' "$scratch/puzzle")
    says "$(sed -n 's/ to move$//p' "$scratch/position") wins.$" '' play "$rules" --position "$scratch/position" --moves "$line"
    says $((2 * n - 1)) "$line" wc -w
done < "$scratch/titles"
for seed in 1 2; do says 'has White, and moves next' '' build/swap2 $seed; done
says keeps '' build/swap2 1 renju:opening=soosyrv8
exits 1 'not a whole number' '' build/swap2 many
says '6 x 7 x 2 planes, 7 actions, 2 symmetries$' '' build/batch
says 'games ended' '' build/batch reversi
exits 1 'chess' '' build/batch chess
says 'level 5' '' sh -c 'build/alphabeta | grep -E "won ([89]|10) of 10"'
says 'UCB1 against level 2' '' build/montecarlo
says 6 '' sh -c 'build/columns 111111444455 | wc -l'
says '1: 100%  +17  X wins on move 1 from here' '' sh -c 'build/columns 12121277 | head -n 1'

echo "examples: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
