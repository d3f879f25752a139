"""Whole games. `Game` inherits most of its methods from `src/game.rs`."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _native, _picture
from ._errors import BadInput, IllegalMove, Status
from ._tables import flat, is_missing, rows_of
from ._values import Kind, Outcome, Player, Reason

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Totals(NamedTuple):
    """How random games ended."""

    first_won: int
    second_won: int
    draws: int


class Symmetries(NamedTuple):
    """The turns and mirrors under which rules play alike, one to a row. The first does nothing.

    Each says where things go: `image[cells[s]] = board`, and an action `a` becomes
    `actions[s, a]`. To gather, as in `board[cells[s]]`, turns the board the other way.
    """

    cells: NDArray[np.int32]
    """[symmetries, rows * cols]: what each cell becomes."""
    actions: NDArray[np.int32]
    """[symmetries, actions]: what each action becomes."""


class Game(_native.Game):
    """A game with unlimited undo and redo, such as "connect4" or "reversi:rows=6,cols=6".

    Wherever one move is wanted, its name will do: "f5", in Connect Four the column from "1", or in
    PopOut also "p1".
    """

    def copy(self) -> Game:
        """An independent copy, with the history and the moves that can be redone."""
        twin = self._twin()
        twin.__dict__.update(self.__dict__)
        return twin

    __copy__ = copy

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).load, (self.save(),), dict(vars(self))

    @property
    def kind(self) -> Kind:
        """The engine."""
        return Kind(self._kind)

    @property
    def reason(self) -> Reason:
        """Why the game was ended, unless it is in play or ended on the board."""
        return Reason(self._reason)

    def end(self, outcome: Outcome, reason: Reason) -> None:
        """Ends a game in play. Like a move it can be undone, and the position stays as it is."""
        # Both are numbers, so swapped ones would make another ending.
        swapped: tuple[object, object] = outcome, reason
        if isinstance(swapped[0], Reason) or isinstance(swapped[1], Outcome | Player):
            raise TypeError("end takes the outcome first, and then the reason")
        self._end(outcome, reason)

    def tags(self) -> dict[str, str]:
        """A copy of the tags, in the order of their keys."""
        return dict(self._tags())

    def pop(self, col: int) -> Outcome:
        """In PopOut, pulls out the bottom disc of a column, counted from 0."""
        col, cols = operator.index(col), self.cols
        if not 0 <= col < cols:
            message = f"column {col} is off the board: columns are 0 to {cols - 1}"
            raise IllegalMove(message, Status.OFF_BOARD)
        return self.play(self.rows * cols + col)

    def play_all(self, moves: Iterable[int]) -> Outcome:
        """Plays all of the moves, or none. For their names, use `read_moves`."""
        return self._play_all(flat(moves, "the moves"))

    def set_position(self, board: Iterable[Iterable[int]], to_move: int = Player.NOBODY) -> None:
        """Replaces the position with rows as `cells` has them. The counts may tell the turn."""
        rows = [bytes(map(_cell_number, row)) for row in rows_of(board)]
        if [len(row) for row in rows] != [self.cols] * self.rows:
            message = f"the position must be {self.rows} rows of {self.cols} cells"
            raise BadInput(message, Status.BAD_SIZE)
        self._set_position(b"".join(rows), to_move)

    def cells(self) -> list[list[int]]:
        """The rows from the top, as 0, 1 and 2, and 3 for a wall."""
        cells, cols = self._cells(), self.cols
        return [list(cells[start : start + cols]) for start in range(0, len(cells), cols)]

    def playouts(self, games: int, seed: int = 0) -> Totals:
        """Plays so many uniformly random games from here."""
        return Totals(*self._playouts(games, seed))

    def symmetries(self) -> Symmetries:
        """The symmetries of the rules, as maps of cells and of actions."""
        return Symmetries(*self._symmetries())

    def __str__(self) -> str:
        return self.write_diagram().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game {self.rules} at ply {self.ply}>"

    def _repr_svg_(self) -> str | None:
        if self.rows * self.cols > _picture.MOST_CELLS:
            return None
        return _picture.svg(self._twin())


def _cell_number(cell: int) -> int:
    is_gap = type(cell) is not int and cell is not None and is_missing(cell)
    if is_gap or not Player.NOBODY <= operator.index(cell) <= Player.WALL:
        raise BadInput(f"a cell is {cell!r}, but must be 0, 1, 2 or a wall", Status.BAD_ARGUMENT)
    return cell
