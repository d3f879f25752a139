"""The library's constants."""

from enum import IntEnum
from typing import Final

PASS: Final[int] = -2
"""The only move of a player who has no other, as happens in Reversi.

It is negative, so as an index it would count from the end. `Game.action_of` gives a mask's index.
"""


class Player(IntEnum):
    """A side, or the owner of a cell. The first is X, or Black. `NOBODY` is false.

    `WALL` is never a side: it is a cell that is not part of the board, under rules that have walls.
    """

    NOBODY = 0
    FIRST = 1
    SECOND = 2
    WALL = 3


class Outcome(IntEnum):
    """How a game ended. `IN_PLAY` is false."""

    IN_PLAY = 0
    FIRST_WON = 1
    SECOND_WON = 2
    DRAW = 3


class Kind(IntEnum):
    """The engine that a game runs on. Connect Four, Gomoku and their variants are `CONNECT`."""

    TICTACTOE = 1
    REVERSI = 2
    CONNECT = 3


class Grade(IntEnum):
    """How much of its chance a move gave away: none; under 500, 1,000 or 2,000; or more."""

    BEST = 1
    GOOD = 2
    INACCURACY = 3
    MISTAKE = 4
    BLUNDER = 5


class Reason(IntEnum):
    """Why a game was ended. `NONE` is false. `UNSTATED` comes only from an archive."""

    NONE = 0
    RESIGNED = 1
    OUT_OF_TIME = 2
    AGREED = 3
    FORFEITED = 4
    UNSTATED = 5


class Format(IntEnum):
    """What `Game.write_record` writes. Only PGN holds every game."""

    GGF = 1
    PGN = 2
    SGF = 3
    PSQ = 4
