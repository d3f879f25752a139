"""The line counter of n x n tic-tac-toe."""

from . import _native
from ._constants import Player
from ._locks import Uncopyable


class Tally(Uncopyable):
    """Finds the winner of n x n tic-tac-toe in O(1) per move, for n from 2 to 1,000,000.

    It counts the pieces in each line and stores no cells, so it cannot detect a cell played twice.
    """

    def __init__(self, n: int) -> None:
        self._native = _native.Tally(n)

    def move(self, row: int, col: int, player: int) -> Player:
        """Counts a piece of player 1 or 2, and gives that player back if it completes a line."""
        return self._native.play(row, col, player)

    def undo(self, row: int, col: int, player: int) -> None:
        """Takes back a move, which need not be the last."""
        self._native.undo(row, col, player)

    def reset(self) -> None:
        """Forgets every move."""
        self._native.reset()
