"""The C ABI's conventions, in one place. cffi releases the GIL for every call."""

import operator
import threading
from collections.abc import Callable
from typing import Any

from ._errors import BadInput, Status, refusal
from ._native import ffi

Function = Callable[..., int]
NO_POSITION = 2**32 - 1
POINTERS = (bytes, ffi.CData)


def new(ctype: str, value: object = None) -> Any:
    """C memory that Python owns."""
    try:
        return ffi.new(ctype, value)
    except OverflowError as error:
        raise BadInput(str(error), Status.BAD_ARGUMENT) from None


def sized(struct: str) -> Any:
    """A struct that begins with `struct_size`."""
    return new(f"{struct} *", {"struct_size": ffi.sizeof(struct)})


def encoded(text: str | bytes) -> tuple[bytes, int]:
    """A text and its length. Bytes go as they are: the library knows their encodings."""
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"a str or bytes is needed, and not a {type(text).__name__}")
    data = text.encode(errors="replace") if isinstance(text, str) else bytes(text)
    return data, len(data)


def call(function: Function, *arguments: Any) -> None:
    """Calls a function, which is given everything but its last argument, the error."""
    error = ffi.new("gridrules_error *")
    # cffi would cut some kinds of float to an integer.
    exact = [it if isinstance(it, POINTERS) else operator.index(it) for it in arguments]
    try:
        status = function(*exact, error)
    except OverflowError as overflow:
        raise BadInput(str(overflow), Status.BAD_ARGUMENT) from None
    if status:
        position = None if error.position == NO_POSITION else error.position
        raise refusal(ffi.string(error.message).decode(), Status(status), position)


def get(function: Function, *arguments: object, ctype: str = "int32_t") -> Any:
    """Calls a function whose last output is one value."""
    output = ffi.new(f"{ctype} *")
    call(function, *arguments, output)
    return output[0]


class Uncopyable:
    """Keeps `copy.copy` from making a second object around one handle."""

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("of the objects of gridrules, only a Game can be pickled or copied")


class Handle:
    """Owns a C handle, and lets one thread at a time call on it."""

    def __init__(self, pointer: object, free: Callable[[object], None]) -> None:
        self.pointer = ffi.gc(pointer, free)
        self.lock = threading.RLock()

    def call(self, function: Function, *arguments: object) -> None:
        with self.lock:
            call(function, self.pointer, *arguments)

    def get(self, function: Function, *arguments: object, ctype: str = "int32_t") -> Any:
        with self.lock:
            return get(function, self.pointer, *arguments, ctype=ctype)

    def fill(self, ctype: str, function: Function, *arguments: object) -> Any:
        """Calls a function that fills a buffer: once for the count, and once for the contents."""
        with self.lock:
            count = self.get(function, *arguments, ffi.NULL, 0, ctype="size_t")
            buffer = ffi.new(f"{ctype}[]", count + 1)
            self.get(function, *arguments, buffer, count + 1, ctype="size_t")
        return ffi.unpack(buffer, count)

    def moves(self, function: Function, *arguments: object) -> list[int]:
        return list(self.fill("int32_t", function, *arguments))

    def text(self, function: Function, *arguments: object) -> str:
        return str(self.fill("char", function, *arguments), "utf-8")
