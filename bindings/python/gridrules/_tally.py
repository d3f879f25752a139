"""The line counter of n x n tic-tac-toe."""

from . import _native
from ._turns import Uncopyable
from ._values import Player


class Tally(Uncopyable):
    """Finds the winner of n x n tic-tac-toe in O(1) a move, for n from 2 to 1,000,000.

    It does not know the cells, so it trusts you not to play one twice.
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
