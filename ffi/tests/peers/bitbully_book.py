"""Checks the Connect Four book: along random games, `bitbully` must give the score of every column
that we know without a search."""

import ctypes
import random
import sys

import bitbully

lib = ctypes.CDLL(sys.argv[1])
ROWS, COLS = 6, 7


class Choice(ctypes.Structure):
    _fields_ = [
        *[(name, ctypes.c_int32) for name in ["struct_size", "move", "score", "exact"]],
        ("nodes", ctypes.c_uint64),
    ]


def call(name, *args):
    assert getattr(lib, f"gridrules_{name}")(*args, None) == 0, name


game, bot, dice = ctypes.c_void_p(), ctypes.c_void_p(), random.Random(1)
call("game_new", b"connect4", ctypes.byref(game))
call("bot_new", None, ctypes.byref(bot))
solver, checked = bitbully.BitBully(), set()
for _ in range(150):
    call("game_reset", game)
    board, heights = bitbully.Board(), [0] * COLS
    while board.count_tokens() < 10 and not board.is_game_over():
        call("bot_start_hints", bot, game, None)
        for col in board.legal_moves():
            hint = Choice(ctypes.sizeof(Choice))
            call("bot_hint", bot, (ROWS - 1 - heights[col]) * COLS + col, ctypes.byref(hint))
            assert hint.exact or board.count_tokens() > 7, board
            if hint.exact and (board.uid(), col) not in checked:
                assert hint.score == solver.score_move(board, col), f"{col}\n{board}"
                checked.add((board.uid(), col))
        col = dice.choice(board.legal_moves())
        board.play(col)
        heights[col] += 1
        call("game_drop", game, col, None)
assert len(checked) > 5000
print(f"book: {len(checked)} passed, 0 failed")
