#!/bin/sh
# A script written against release 1.1 of the command, which uses every subcommand, flag and key of its JSON.
# Never edit it. It runs in an empty folder, with gridrules on the PATH.
set -eu

# gives 'PART PART...' ARGUMENT...: the command succeeds, and prints each part.
gives() {
    parts=$1
    shift
    gridrules "$@" > printed
    for part in $parts; do
        grep -qF -- "$part" printed || { echo "gridrules $* did not print $part:"; cat printed; exit 1; }
    done
}
set -f

printf '[Rules "tictactoe"]\n1. a3 b3 2. a2 c3 *\n\n[Rules "tictactoe"]\n1. b2 *\n' > games.pgn
won='"move":"a1" "score":3 "exact":true "outcome":"first" "plies":1 "chance":10000 "depth": "line":["a1"]'
gives "$won \"nodes\":" solve tictactoe a3 b3 a2 c3 --json --no-book --memory 1 --threads 2 --time 1m --nodes 9999 --depth 9
gives "$won" solve tictactoe --position 'XOO/X../... X' --json
gives '"outcome":"draw"' solve tictactoe -p 'X../.../... O' -t 500ms --outcome-only --json
gives "$won" solve --file games.pgn --game 1 --json
gives '"move":"b2"' solve -f games.pgn -g 1 --ply 1 --json
gives '"game":1 "game":2' solve games.pgn --json
echo '32164625 11' | gives '"score":11' solve connect4 - --json
gives "\"hints\":[ $won" hints tictactoe a3 b3 a2 c3 --top 1 --json
gives '"complete":true "outcome":null "moves":[ "ply":1 "player":"second" "played":"b3" "best":"b2" "before":5000 "after":0
    "grade":"best" "grade":"blunder"' review games.pgn --game 1 --svg chances.svg --json
grep -q '<svg' chances.svg

echo f5d6 > list.txt
gives 'GM[Othello]' convert list.txt --rules reversi --game 1 --to ggf
gives 'gridrules-save' convert list.txt -r reversi -g 1 --to save
echo 'h8 i9' > list.txt
for format in pgn sgf psq; do
    gridrules convert list.txt game.$format --rules renju
    gives 'renju h8 i9' convert game.$format --to save
done

printf 'START 15\nBOARD\n0,0,1\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\nEND\n' | gives 'OK 5,0' engine gomocup --level 4.5 --seed 1 --memory 1
printf 'nboard 2\nping 7\n' | gives 'pong' engine nboard --time 1s
printf '1 boardsize 4\n2 play black a2\n3 genmove white\n' | gives '=3' engine gtp -t 1s

status=0
gridrules solve connect4 8 2> printed || status=$?
[ $status = 1 ]
gridrules solve --no-such-flag 2> printed || status=$?
[ $status = 2 ]
