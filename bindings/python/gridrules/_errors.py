"""Refusals, as exceptions."""

import re
from enum import IntEnum


class Status(IntEnum):
    """Why a call was refused. gridrules.h explains each; later releases may add more."""

    OK = 0
    NULL_POINTER = 1
    BAD_ARGUMENT = 2
    OUT_OF_MEMORY = 3
    BUFFER_TOO_SMALL = 4
    INTERNAL_ERROR = 5
    BAD_RULES = 6
    BAD_SIZE = 7
    BAD_GRID = 8
    OFF_BOARD = 9
    OCCUPIED = 10
    COLUMN_FULL = 11
    FLOATING = 12
    FLIPS_NOTHING = 13
    OUT_OF_TURN = 14
    GAME_OVER = 15
    CANNOT_PASS = 16
    MUST_PASS = 17
    NO_GRAVITY = 18
    NOTHING_TO_UNDO = 19
    NOTHING_TO_REDO = 20
    BAD_COUNT = 21
    BAD_POSITION = 22
    NO_SIDE_TO_MOVE = 23
    TOO_LARGE = 24
    BAD_TEXT = 25
    BAD_SAVE = 26
    NEWER_SAVE = 27
    BAD_OPTIONS = 28
    NO_SEARCH = 29
    FORBIDDEN = 30


class Error(Exception):
    """A refused call. `position` is a fault's offset in a text's bytes, or its index in a list."""

    def __init__(self, message: str, status: Status, position: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.position = position

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.status, self.position), self.__dict__


class IllegalMove(Error, ValueError):
    """The rules do not allow this move, undo or redo now."""


class BadInput(Error, ValueError):
    """A text, a board or an argument cannot be used."""


class OutOfMemory(Error, MemoryError):
    """Memory could not be had."""


def refusal(message: str, cause: str, position: int | None) -> Error:
    """The exception for an error of core, whose kinds are the statuses in CamelCase."""
    status = Status[re.sub(r"\B(?=[A-Z])", "_", cause).upper()]
    kind: type[Error] = BadInput
    if Status.OFF_BOARD <= status <= Status.NOTHING_TO_REDO or status == Status.FORBIDDEN:
        kind = IllegalMove
    elif status == Status.OUT_OF_MEMORY:
        kind = OutOfMemory
    elif status in (Status.INTERNAL_ERROR, Status.NO_SEARCH):
        kind = Error
    return kind(message, status, position)
