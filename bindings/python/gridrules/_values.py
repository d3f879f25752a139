"""The library's constants."""

from enum import IntEnum
from typing import Final

from ._native import lib

PASS: Final[int] = lib.GRIDRULES_PASS
"""The only move of a player who has no other, as happens in Reversi."""


class Player(IntEnum):
    """A side, or the owner of a cell. The first is X, or Black. `NOBODY` is false.

    `WALL` is never a side: it is a cell that is not part of the board, under rules that have walls.
    """

    NOBODY = lib.GRIDRULES_NOBODY
    FIRST = lib.GRIDRULES_FIRST
    SECOND = lib.GRIDRULES_SECOND
    WALL = lib.GRIDRULES_WALL


class Outcome(IntEnum):
    """How a game ended. `IN_PLAY` is false."""

    IN_PLAY = lib.GRIDRULES_IN_PLAY
    FIRST_WON = lib.GRIDRULES_FIRST
    SECOND_WON = lib.GRIDRULES_SECOND
    DRAW = lib.GRIDRULES_DRAW


class Kind(IntEnum):
    """The engine that a game runs on. Connect Four, Gomoku and their variants are `CONNECT`."""

    TICTACTOE = lib.GRIDRULES_TICTACTOE
    REVERSI = lib.GRIDRULES_REVERSI
    CONNECT = lib.GRIDRULES_CONNECT
