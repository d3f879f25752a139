"""Spot-checks the Connect Four book: along random games, `bitbully` must agree that each of level
10's early moves keeps the best outcome, and that it is the outcome that the bot claims."""

import ctypes
import random
import sys

import bitbully

lib = ctypes.CDLL(sys.argv[1])


class Choice(ctypes.Structure):
    _fields_ = [
        *[(name, ctypes.c_int32) for name in ["struct_size", "move", "score", "exact"]],
        ("nodes", ctypes.c_uint64),
        *[(name, ctypes.c_int32) for name in ["outcome", "plies"]],
    ]


def call(name, *args):
    assert getattr(lib, f"gridrules_{name}")(*args, None) == 0, name


def sign(score):
    return (score > 0) - (score < 0)


game, bot, dice = ctypes.c_void_p(), ctypes.c_void_p(), random.Random(1)
call("game_new", b"connect4", ctypes.byref(game))
call("bot_new", b"level=10", ctypes.byref(bot))
solver, checked = bitbully.BitBully(), set()
for number in range(400):
    call("game_reset", game)
    board, side = bitbully.Board(), number % 2
    while board.count_tokens() < 11 and not board.is_game_over():
        col = dice.choice(board.legal_moves())
        if board.count_tokens() % 2 == side:
            choice = Choice(ctypes.sizeof(Choice))
            call("bot_choose", bot, game, None, ctypes.byref(choice))
            col = choice.move % 7
            # Only the book answers without a search.
            if choice.nodes == 0 and board.uid() not in checked:
                scores = solver.score_all_moves(board)
                best = sign(max(scores.values()))
                assert sign(scores[col]) == best, board
                assert choice.outcome == [2 - side, 3, 1 + side][best + 1], board
                checked.add(board.uid())
        board.play(col)
        call("game_drop", game, col, None)
assert len(checked) > 500
print(f"book: {len(checked)} passed, 0 failed")
