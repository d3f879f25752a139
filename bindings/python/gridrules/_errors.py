"""The exceptions that the library raises."""

from ._constants import Status


class Error(Exception):
    """A refused call. `position` is the error's byte offset in a text, or its index in a list."""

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
    """Memory could not be allocated."""


def refusal(message: str, number: int, position: int | None) -> Error:
    """The exception for a status. The native module calls this."""
    status = Status(number)
    kind: type[Error] = BadInput
    if Status.OFF_BOARD <= status <= Status.NOTHING_TO_REDO or status == Status.FORBIDDEN:
        kind = IllegalMove
    elif status == Status.OUT_OF_MEMORY:
        kind = OutOfMemory
    elif status in (Status.INTERNAL_ERROR, Status.NO_SEARCH):
        kind = Error
    return kind(message, status, position)
