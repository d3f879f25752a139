"""The library's constants."""

from enum import IntEnum
from typing import Final

from ._native import lib

PASS: Final[int] = lib.GRIDRULES_PASS
"""The only move of a Reversi player who has no placement."""


class Player(IntEnum):
    """A side, or the owner of a cell. The first is X, or Black. `NOBODY` is false."""

    NOBODY = lib.GRIDRULES_NOBODY
    FIRST = lib.GRIDRULES_FIRST
    SECOND = lib.GRIDRULES_SECOND


class Outcome(IntEnum):
    """How a game ended. `IN_PLAY` is false."""

    IN_PLAY = lib.GRIDRULES_IN_PLAY
    FIRST_WON = lib.GRIDRULES_FIRST
    SECOND_WON = lib.GRIDRULES_SECOND
    DRAW = lib.GRIDRULES_DRAW


class Kind(IntEnum):
    """The engine that a game runs on. Connect Four and Gomoku are both `CONNECT`."""

    TICTACTOE = lib.GRIDRULES_TICTACTOE
    REVERSI = lib.GRIDRULES_REVERSI
    CONNECT = lib.GRIDRULES_CONNECT
