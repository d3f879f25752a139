import random

import numpy as np
import pandas as pd
import pytest

from gridrules import BadInput, Game, IllegalMove, connect_check_win, reversi_check_move

LAYOUTS = {
    "lists": lambda board: board.tolist(),
    "int8": lambda board: board.astype(np.int8),
    "uint64": lambda board: board.astype(np.uint64),
    "column-major": np.asfortranarray,
    "strided": lambda board: board.repeat(3, axis=1)[:, ::3],
    "backwards": lambda board: board[::-1].copy()[::-1],
    "big-endian": lambda board: board.astype(">i4"),
    "floats": lambda board: board.astype(float),
    "frame": pd.DataFrame,
    "unmasked": np.ma.array,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_the_checks_agree_with_whole_games(layout):
    dice = random.Random(1)
    game = Game("reversi:rows=6,cols=8")
    while player := game.to_move:
        board = layout(np.array(game.cells()))
        for cell in range(48):
            legal = reversi_check_move(board, *divmod(cell, 8), player, 3 - player, empty=0)
            assert legal == game.is_legal(cell)
        game.play(dice.choice(game.legal_moves()))
    game = Game("connect4")
    while player := game.to_move:
        move = dice.choice(game.legal_moves())
        wins = connect_check_win(layout(np.array(game.cells())), *divmod(move, 7), player, empty=0)
        assert wins == (game.play(move) == player)
    assert wins


def test_any_symbols_do():
    assert reversi_check_move([".WB"], 0, 0, "B", "W", empty=".")
    assert not reversi_check_move([".W#B"], 0, 0, "B", "W", empty=".")
    assert connect_check_win([["red"], [None], ["red"]], 1, 0, "red", 3, empty=None)
    assert connect_check_win(np.array([list("X.X")]), 0, 1, "X", 3, empty=".")
    assert connect_check_win(np.array([[True, False]]), 0, 1, True, 2, empty=False)
    assert connect_check_win(np.array([[2**40, 0]]), 0, 1, 2**40, 2, empty=0)


def test_a_symbol_is_never_cut_to_fit():
    assert not connect_check_win(np.array([[-56, 0]], np.int8), 0, 1, 200, 2, empty=0)
    assert not connect_check_win(np.array([[255, 0]], np.uint8), 0, 1, -1, 2, empty=0)


def test_a_broadcast_row_is_every_row():
    assert connect_check_win(np.broadcast_to(np.array([1, 0]), (4, 2)), 0, 0, 1, empty=0)


@pytest.mark.parametrize(
    ("board", "player", "kind", "message"),
    [
        ([[0, 0], [0]], 1, BadInput, "row 1 has 1 cells"),
        ([], 1, BadInput, "rows"),
        (np.zeros((0, 3), int), 1, BadInput, "rows"),
        (np.zeros(3, int), 1, BadInput, "1 dimensions"),
        ("X.", "X", TypeError, "list of rows"),
        ([[0]], 0, BadInput, "two meanings"),
        ([["O"]], "X", IllegalMove, "occupied by another symbol"),
    ],
)
def test_a_bad_board_is_refused(board, player, kind, message):
    with pytest.raises(kind, match=message):
        connect_check_win(board, 0, 0, player, empty=0)


@pytest.mark.parametrize("gap", [None, float("nan"), np.nan, np.float32("nan"), pd.NA])
def test_every_missing_value_is_one_symbol(gap):
    rows = [[None, 2, 1], [1, None, None]]
    floats = np.array(rows, float)
    masked = np.ma.array([[1, 2, 1], [1, 1, 1]], mask=np.isnan(floats))
    frames = [pd.DataFrame(rows), pd.DataFrame(rows, dtype="Int64")]
    for board in [rows, floats, floats.tolist(), masked, list(masked), *frames]:
        assert reversi_check_move(board, 0, 0, 1, 2, empty=gap)
        assert not connect_check_win(board, 1, 1, 1, 3, empty=gap)
    with pytest.raises(BadInput, match="two meanings"):
        connect_check_win(rows, 0, 0, gap, empty=None)


def test_a_frame_is_its_cells_and_not_its_labels():
    frame = pd.DataFrame([["X", ".", "."]] * 3, columns=["X.X", "...", "..O"])
    assert not connect_check_win(frame, 0, 1, "X", 3, empty=".")
    game = Game("tictactoe")
    game.set_position(pd.DataFrame([[0, 1, 0], [0, 0, 0], [0, 0, 0]]))
    assert game.write_position() == ".X./.../... O"
    with pytest.raises(BadInput, match="one dimension"):
        game.play_all(pd.DataFrame([[8]]))


@pytest.mark.parametrize(
    ("board", "kind"),
    [
        (np.ma.array(np.eye(3, dtype=int), mask=np.eye(3)), BadInput),
        (pd.DataFrame([[0, 0, None]] * 3, dtype=float), BadInput),
        ({"000": 0, "010": 0, "001": 0}, TypeError),
        ([{0: 1, 1: 1, 2: 1}] * 3, TypeError),
        ([{0, 1, 2}] * 3, TypeError),
        ([np.zeros((3, 1), int)] * 3, BadInput),
    ],
)
def test_what_would_be_misread_is_refused(board, kind):
    with pytest.raises(kind):
        connect_check_win(board, 1, 0, 1, empty=0)
    with pytest.raises((kind, TypeError)):
        Game("tictactoe").set_position(board)
