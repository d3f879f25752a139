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


def legal_actions(state):
    """What OpenSpiel allows, each with the steps that it takes there."""
    return {action: [action] for action in state.legal_actions()}


def ultimate_actions(state):
    """Cells of the large board. In OpenSpiel a free choice of block is a step of its own."""

    def cell(block, place):
        return (block // 3 * 3 + place // 3) * 9 + block % 3 * 3 + place % 3

    if (forced := str(state).split()[-1]).isdigit():
        return {cell(int(forced), place): [place] for place in state.legal_actions()}
    return {
        cell(block, place): [block, place]
        for block in state.legal_actions()
        for place in state.child(block).legal_actions()
    }


def check(rules, theirs, games, to_action, actions=legal_actions):
    game, outcome, dice = ctypes.c_void_p(), ctypes.c_int32(), random.Random(rules)
    call("new", rules.encode(), ctypes.byref(game))
    spiel = pyspiel.load_game(theirs)
    for _ in range(games):
        call("reset", game)
        state = spiel.new_initial_state()
        while moves := legal_moves(game):
            steps = actions(state)
            assert sorted(map(to_action, moves)) == sorted(steps), f"{rules}\n{state}"
            move = dice.choice(moves)
            call("play", game, move, ctypes.byref(outcome))
            for step in steps[to_action(move)]:
                state.apply_action_with_legality_check(step)
            assert (outcome.value != 0) == state.is_terminal(), f"{rules}\n{state}"
        assert outcome.value == {1: 1, -1: 2, 0: 3}[state.returns()[0]], f"{rules}\n{state}"
    lib.gridrules_game_free(game)
    return games


def reversi_action(move):
    return 64 if move == PASS else move


passed = (
    check("tictactoe", "tic_tac_toe", 2000, int)
    + check("connect4", "connect_four", 2000, lambda move: move % 7)
    + check("reversi", "othello", 1000, reversi_action)
    + check("gomoku", "gomoku", 300, int)
    + check("gomoku:rows=6,cols=6,k=4", "mnk(m=6,n=6,k=4)", 500, int)
    + check("gomoku:rows=10,cols=10", "mnk(m=10,n=10,k=5)", 200, int)
    + check("tictactoe:misere=1", "misere(game=tic_tac_toe())", 2000, int)
    + check("connect4:misere=1", "misere(game=connect_four())", 2000, lambda move: move % 7)
    + check("reversi:misere=1", "misere(game=othello())", 500, reversi_action)
    + check("gomoku:misere=1", "misere(game=gomoku())", 100, int)
    + check("gomoku:n=7,wrap=1", "gomoku(size=7,wrap=True)", 500, int)
    + check("qubic", "gomoku(size=4,dims=3,connect=4)", 500, int)
    + check("ultimate", "ultimate_tic_tac_toe", 1000, int, ultimate_actions)
)
print(f"openspiel: {passed} passed, 0 failed")
