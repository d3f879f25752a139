"""Questions about the caller's own board."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from ._abi import Function, get, new
from ._errors import BadInput, IllegalMove, Status
from ._native import ffi, lib

Board = Iterable[Iterable[object]]


def reversi_check_move(
    board: Board, row: int, col: int, player: object, opponent: object, *, empty: object
) -> bool:
    """Is this Reversi move legal? Any other symbol is a wall.

    The board is rows of any symbols. A NumPy array of integers is read in place.
    """
    grid, _memory, (_, own, other) = _describe(board, (empty, player, opponent))
    return _ask(lib.gridrules_reversi_check_move, grid, row, col, own, other)


def connect_check_win(
    board: Board, row: int, col: int, player: object, k: int = 4, *, empty: object
) -> bool:
    """Does this move make k or more in a row? The cell may be free, or hold the player already.

    The board is rows of any symbols. A NumPy array of integers is read in place.
    """
    grid, _memory, (_, own) = _describe(board, (empty, player))
    try:
        return _ask(lib.gridrules_connect_check_win, grid, row, col, own, k)
    except IllegalMove as error:
        if error.status == Status.OCCUPIED:
            # The library would name the symbol by its number in our copy.
            error.args = (f"row {row}, column {col} is occupied by another symbol",)
        raise


def _ask(check: Function, grid: dict[str, object], *arguments: int) -> bool:
    return bool(get(check, new("gridrules_grid *", grid), *arguments))


def _describe(board: Any, symbols: tuple[Any, ...]) -> tuple[dict[str, object], object, list[int]]:
    """The fields of a grid, what keeps its cells alive, and the symbols as it knows them."""
    if isinstance(board, str | bytes):
        raise TypeError("the board must be a list of rows, and not one text")
    if getattr(board, "ndim", 2) != 2:
        raise BadInput(f"the array has {board.ndim} dimensions, and not 2", Status.BAD_GRID)
    for index, symbol in enumerate(symbols):
        if symbol in symbols[:index]:
            raise BadInput(f"the symbol {symbol!r} has two meanings", Status.BAD_GRID)
    if not _is_readable_in_place(board, symbols):
        grid, cells = _copy(board, symbols)
        return grid, cells, list(range(len(symbols)))
    # Holding a view keeps another thread from resizing the array.
    view = memoryview(board)
    (rows, cols), (row_stride, col_stride) = board.shape, board.strides
    grid = {
        "cells": ffi.cast("void *", board.ctypes.data),
        "len": (rows - 1) * row_stride + (cols - 1) * col_stride + board.itemsize,
        "rows": rows,
        "cols": cols,
        "row_stride": row_stride,
        "col_stride": col_stride,
        "cell_size": board.itemsize,
        "empty": int(symbols[0]),
    }
    return grid, view, [int(symbol) for symbol in symbols]


def _is_readable_in_place(board: Any, symbols: tuple[Any, ...]) -> bool:
    """Whether it is a NumPy array that a grid can describe, with no symbol cut to fit a cell."""
    if not hasattr(board, "ctypes") or board.dtype.kind not in "iu" or not board.dtype.isnative:
        return False
    bits = min(8 * board.itemsize - (board.dtype.kind == "i"), 31)
    fitting = range(-(2**bits) if board.dtype.kind == "i" else 0, 2**bits)
    return (
        board.size > 0
        and all(0 < stride < 2**31 for stride in board.strides)
        and all(isinstance(symbol, Integral) and int(symbol) in fitting for symbol in symbols)
    )


def _copy(board: Any, symbols: tuple[Any, ...]) -> tuple[dict[str, object], object]:
    """A grid of each cell's index in `symbols`, or their count for any other."""
    rows = [
        bytes(symbols.index(cell) if cell in symbols else len(symbols) for cell in row)
        for row in (board.tolist() if hasattr(board, "tolist") else board)
    ]
    cols = len(rows[0]) if rows else 0
    for index, row in enumerate(rows):
        if len(row) != cols:
            message = f"row {index} has {len(row)} cells, but row 0 has {cols}"
            raise BadInput(message, Status.BAD_GRID, index)
    cells = new("char[]", b"".join(rows))
    return {"cells": cells, "len": len(rows) * cols, "rows": len(rows), "cols": cols}, cells
