"""Refusals, as exceptions."""

from enum import IntEnum

from ._native import lib


class Status(IntEnum):
    """Why a call was refused. gridrules.h explains each; later releases may add more."""

    OK = lib.GRIDRULES_OK
    NULL_POINTER = lib.GRIDRULES_NULL_POINTER
    BAD_ARGUMENT = lib.GRIDRULES_BAD_ARGUMENT
    OUT_OF_MEMORY = lib.GRIDRULES_OUT_OF_MEMORY
    BUFFER_TOO_SMALL = lib.GRIDRULES_BUFFER_TOO_SMALL
    INTERNAL_ERROR = lib.GRIDRULES_INTERNAL_ERROR
    BAD_RULES = lib.GRIDRULES_BAD_RULES
    BAD_SIZE = lib.GRIDRULES_BAD_SIZE
    BAD_GRID = lib.GRIDRULES_BAD_GRID
    OFF_BOARD = lib.GRIDRULES_OFF_BOARD
    OCCUPIED = lib.GRIDRULES_OCCUPIED
    COLUMN_FULL = lib.GRIDRULES_COLUMN_FULL
    FLOATING = lib.GRIDRULES_FLOATING
    FLIPS_NOTHING = lib.GRIDRULES_FLIPS_NOTHING
    OUT_OF_TURN = lib.GRIDRULES_OUT_OF_TURN
    GAME_OVER = lib.GRIDRULES_GAME_OVER
    CANNOT_PASS = lib.GRIDRULES_CANNOT_PASS
    MUST_PASS = lib.GRIDRULES_MUST_PASS
    NO_GRAVITY = lib.GRIDRULES_NO_GRAVITY
    NOTHING_TO_UNDO = lib.GRIDRULES_NOTHING_TO_UNDO
    NOTHING_TO_REDO = lib.GRIDRULES_NOTHING_TO_REDO
    BAD_COUNT = lib.GRIDRULES_BAD_COUNT
    BAD_POSITION = lib.GRIDRULES_BAD_POSITION
    NO_SIDE_TO_MOVE = lib.GRIDRULES_NO_SIDE_TO_MOVE
    TOO_LARGE = lib.GRIDRULES_TOO_LARGE
    BAD_TEXT = lib.GRIDRULES_BAD_TEXT
    BAD_SAVE = lib.GRIDRULES_BAD_SAVE
    NEWER_SAVE = lib.GRIDRULES_NEWER_SAVE
    BAD_OPTIONS = lib.GRIDRULES_BAD_OPTIONS
    NO_SEARCH = lib.GRIDRULES_NO_SEARCH
    FORBIDDEN = lib.GRIDRULES_FORBIDDEN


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


def refusal(message: str, status: Status, position: int | None) -> Error:
    kind: type[Error] = BadInput
    if Status.OFF_BOARD <= status <= Status.NOTHING_TO_REDO or status == Status.FORBIDDEN:
        kind = IllegalMove
    elif status == Status.OUT_OF_MEMORY:
        kind = OutOfMemory
    elif status in (Status.INTERNAL_ERROR, Status.NO_SEARCH):
        kind = Error
    return kind(message, status, position)
