#!/bin/sh
# Plays each variant in the SDL game with real clicks. It leaves screenshots in build/screenshots.
. examples/tests/controls.sh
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
echo "SDL variants: $passed passed, 0 failed"
