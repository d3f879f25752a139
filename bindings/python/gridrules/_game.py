"""Whole games. `Game` inherits most of its methods from `src/game.rs`."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._constants import Foul, Kind, Outcome, Phase, Player, Reason, Status
from ._errors import BadInput
from ._tables import flat, is_missing, rows_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Totals(NamedTuple):
    """How random games ended."""

    first_won: int
    second_won: int
    draws: int


class Symmetries(NamedTuple):
    """The rotations and reflections that preserve the rules, one per row. Row 0 is the identity.

    Each row gives destinations: transform a board with `image[cells[s]] = board`, and an action `a`
    with `actions[s, a]`. `board[cells[s]]` applies the inverse transform.
    """

    cells: NDArray[np.int32]
    """[symmetries, rows * cols]: what each cell becomes."""
    actions: NDArray[np.int32]
    """[symmetries, actions]: what each action becomes."""


class Game(_native.Game):
    """A game with unlimited undo and redo, such as "connect4" or "reversi:rows=6,cols=6".

    A method that takes one move also takes its name, such as "f5". In Connect Four a name is a
    column, counted from "1", and in PopOut "p1" pops that column.
    """

    def copy(self) -> Game:
        """An independent copy, with the history and the moves that can be redone."""
        clone = self._clone()
        clone.__dict__.update(self.__dict__)
        return clone

    __copy__ = copy

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).load, (self.save(),), dict(vars(self))

    @property
    def kind(self) -> Kind:
        """The family of the game."""
        return Kind(self._kind)

    @property
    def reason(self) -> Reason:
        """Why the game was ended early, such as by resignation."""
        return Reason(self._reason)

    @property
    def phase(self) -> Phase:
        """What the player to move must do, under an opening rule."""
        return Phase(self._phase)

    def foul(self, move: int | str) -> Foul:
        """Why a cell is forbidden to Black, if it is."""
        return Foul(self._foul(move))

    def end(self, outcome: Outcome, reason: Reason) -> None:
        """Ends a game early. Like a move it can be undone, and the position stays as it is."""
        # Both are integers, so swapped arguments could pass for a different ending.
        swapped: tuple[object, object] = outcome, reason
        if isinstance(swapped[0], Reason) or isinstance(swapped[1], Outcome | Player):
            raise TypeError("end takes the outcome first, and then the reason")
        self._end(outcome, reason)

    def tags(self) -> dict[str, str]:
        """A copy of the tags, in the order of their keys."""
        return dict(self._tags())

    def play_all(self, moves: Iterable[int]) -> Outcome:
        """Plays all of the moves, or none. For their names, use `read_moves`."""
        return self._play_all(flat(moves, "the moves"))

    def set_position(self, board: Iterable[Iterable[int]], to_move: int = Player.NOBODY) -> None:
        """Replaces the position with rows like those of `cells`.

        Without `to_move`, the side to move is inferred from the piece counts.
        """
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
        """Plays this many uniformly random games from here."""
        return Totals(*self._playouts(games, seed))

    def symmetries(self) -> Symmetries:
        """The symmetries of the rules, as maps of cells and of actions."""
        return Symmetries(*self._symmetries())

    def __str__(self) -> str:
        return self.write_diagram().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game {self.rules} at ply {self.ply}>"

    def _repr_svg_(self) -> str | None:
        try:
            return self.write_svg()
        except BadInput:
            # The board is too large to draw.
            return None


def _cell_number(cell: int) -> int:
    is_gap = type(cell) is not int and cell is not None and is_missing(cell)
    if is_gap or not Player.NOBODY <= operator.index(cell) <= Player.WALL:
        raise BadInput(f"a cell is {cell!r}, but must be 0, 1, 2 or a wall", Status.BAD_ARGUMENT)
    return cell
