"""The caller's lists, arrays and data frames, which do not all iterate over their values."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from ._constants import Status
from ._errors import BadInput


def is_missing(value: Any) -> bool:
    """Whether it is one of the ways to say "no value", most of which do not equal themselves."""
    if value is None or value is _constant("pandas", "NA") or is_masked(value):
        return True
    return bool(value != value)


def is_masked(value: object) -> bool:
    return value is not None and value is _constant("numpy.ma", "masked")


def _constant(module: str, name: str) -> object:
    """A module that was never imported cannot have made the caller's values."""
    return getattr(sys.modules.get(module), name, None)


def has_mask(array: object) -> bool:
    """Whether it is a NumPy array in which something is masked."""
    masked_arrays = sys.modules.get("numpy.ma")
    return masked_arrays is not None and bool(masked_arrays.is_masked(array))


def is_frame(table: object) -> bool:
    """Whether it is a data frame, which iterates over its columns or their names."""
    return hasattr(table, "columns") and hasattr(table, "__array__")


def flat(items: Any, name: str) -> Iterable[Any]:
    """The items, once it is sure that they are no table."""
    shape = getattr(items, "shape", (0,))
    if len(shape) != 1:
        message = f"{name} must have one dimension, but the {type(items).__name__} has {len(shape)}"
        raise BadInput(message, Status.BAD_ARGUMENT)
    values: Iterable[Any] = items
    return values


def rows_of(board: Any) -> Iterator[list[Any]]:
    """The cells of each row. A masked one is `numpy.ma.masked`."""
    if isinstance(board, str | bytes):
        raise TypeError("the board must be a list of rows, and not one text")
    if getattr(board, "ndim", 2) != 2:
        raise BadInput(f"the array has {board.ndim} dimensions, and not 2", Status.BAD_GRID)
    for row in _listed(board.__array__() if is_frame(board) else board, "the board"):
        cells = _listed(row, "a row")
        if getattr(row, "ndim", 1) != 1 or is_frame(row):
            raise BadInput("a row is itself a table, and not a list of cells", Status.BAD_GRID)
        yield cells


def _listed(items: Any, name: str) -> list[Any]:
    if isinstance(items, Mapping | Set):
        raise TypeError(f"{name} must be a list or an array, and not a {type(items).__name__}")
    # `tolist` would make a masked cell None.
    return list(items.tolist() if hasattr(items, "tolist") and not has_mask(items) else items)
