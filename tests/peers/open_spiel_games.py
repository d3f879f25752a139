"""Plays random games through the shared library and OpenSpiel at once, comparing every step."""

import ctypes
import random
import sys

import pyspiel

lib = ctypes.CDLL(sys.argv[1])
PASS = -2


def call(name, *args):
    status = getattr(lib, f"gridrules_game_{name}")(*args, None)
    assert status == 0, f"{name} gave status {status}"


def legal_moves(game):
    moves, count = (ctypes.c_int32 * 400)(), ctypes.c_size_t()
    call("legal_moves", game, moves, ctypes.c_size_t(len(moves)), ctypes.byref(count))
    return moves[: count.value]


def check(rules, theirs, games, to_action):
    game, outcome, dice = ctypes.c_void_p(), ctypes.c_int32(), random.Random(rules)
    call("new", rules.encode(), ctypes.byref(game))
    spiel = pyspiel.load_game(theirs)
    for _ in range(games):
        call("reset", game)
        state = spiel.new_initial_state()
        while moves := legal_moves(game):
            assert sorted(map(to_action, moves)) == state.legal_actions(), f"{rules}\n{state}"
            move = dice.choice(moves)
            call("play", game, move, ctypes.byref(outcome))
            state.apply_action_with_legality_check(to_action(move))
            assert (outcome.value != 0) == state.is_terminal(), f"{rules}\n{state}"
        assert outcome.value == {1: 1, -1: 2, 0: 3}[state.returns()[0]], f"{rules}\n{state}"
    lib.gridrules_game_free(game)
    return games


passed = (
    check("tictactoe", "tic_tac_toe", 2000, int)
    + check("connect4", "connect_four", 2000, lambda move: move % 7)
    + check("reversi", "othello", 1000, lambda move: 64 if move == PASS else move)
    + check("gomoku", "gomoku", 300, int)
    + check("gomoku:rows=6,cols=6,k=4", "mnk(m=6,n=6,k=4)", 500, int)
    + check("gomoku:rows=10,cols=10", "mnk(m=10,n=10,k=5)", 200, int)
)
print(f"openspiel: {passed} passed, 0 failed")
