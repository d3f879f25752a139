"""Questions about the caller's own board."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from . import _native
from ._constants import Status
from ._errors import BadInput, IllegalMove
from ._tables import has_mask, is_frame, is_masked, is_missing, rows_of

Board = Iterable[Iterable[object]]
# Stands for None, NaN, pandas.NA and a masked cell alike.
MISSING = object()


def reversi_check_move(
    board: Board, row: int, col: int, player: object, opponent: object, *, empty: object
) -> bool:
    """Is this Reversi move legal? Any other symbol is a wall.

    The board is rows of any symbols, an array or a data frame. A NumPy array of integers is read in
    place. None, NaN, `pandas.NA` and a masked cell are all one symbol.
    """
    cells, (free, own, other) = _describe(board, (empty, player, opponent))
    return _native.check_move(cells, free, row, col, own, other)


def connect_check_win(
    board: Board, row: int, col: int, player: object, k: int = 4, *, empty: object
) -> bool:
    """Does this move make k or more in a row? The cell may be free, or hold the player already.

    The board is as for `reversi_check_move`.
    """
    cells, (free, own) = _describe(board, (empty, player))
    try:
        return _native.check_win(cells, free, row, col, own, k)
    except IllegalMove as error:
        if error.status == Status.OCCUPIED:
            # The library would name the symbol by its number in our copy.
            error.args = (f"row {row}, column {col} is occupied by another symbol",)
        raise


def _describe(board: Any, symbols: tuple[Any, ...]) -> tuple[Any, list[int]]:
    """Converts the board and the symbols to what the native module takes."""
    keys = [MISSING if is_missing(symbol) else symbol for symbol in symbols]
    for index, key in enumerate(keys):
        if key in keys[:index]:
            raise BadInput(f"the symbol {symbols[index]!r} has two meanings", Status.BAD_GRID)
    if _is_readable_in_place(board, symbols):
        return board, [int(symbol) for symbol in symbols]
    return _copy(board, keys), list(range(len(keys)))


def _is_readable_in_place(board: Any, symbols: tuple[Any, ...]) -> bool:
    """Whether it is a NumPy integer array that needs no copy, and whose type fits every symbol."""
    if not hasattr(type(board), "ctypes") or board.dtype.kind not in "iu":
        return False
    bits = min(8 * board.itemsize - (board.dtype.kind == "i"), 31)
    fitting = range(-(2**bits) if board.dtype.kind == "i" else 0, 2**bits)
    return (
        board.ndim == 2
        and board.size > 0
        and board.dtype.isnative
        and all(board.itemsize <= stride < 2**31 for stride in board.strides)
        and all(isinstance(symbol, Integral) and int(symbol) in fitting for symbol in symbols)
        and not has_mask(board)
    )


def _copy(board: Any, keys: list[Any]) -> tuple[bytes, int, int]:
    """Each cell's index in `keys`, or their count for any other; then the rows and the columns."""
    gaps_are_unmeant = is_frame(board)

    def number(cell: object, row: int) -> int:
        key = cell if type(cell) in (int, str) or not is_missing(cell) else MISSING
        if key in keys:
            return keys.index(key)
        if key is MISSING and (gaps_are_unmeant or is_masked(cell)):
            message = f"row {row} has a masked or missing cell: fill it in, or give empty=None"
            raise BadInput(message, Status.BAD_GRID, row)
        return len(keys)

    rows = [bytes(number(cell, at) for cell in row) for at, row in enumerate(rows_of(board))]
    cols = len(rows[0]) if rows else 0
    for index, row in enumerate(rows):
        if len(row) != cols:
            message = f"row {index} has {len(row)} cells, but row 0 has {cols}"
            raise BadInput(message, Status.BAD_GRID, index)
    return b"".join(rows), len(rows), cols
