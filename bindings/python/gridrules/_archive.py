"""Files of games."""

import operator
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import cast

from . import _native
from ._constants import Status
from ._errors import BadInput
from ._game import Game

MOST_BYTES = 256 << 20


class Archive:
    """The games of a file: GGF, WTHOR, PGN, SGF, PSQ, saves, or a list of one game a line.

    `data` is the file's contents, or a `Path` to it. `rules` supplies what the file does not say,
    such as which game a plain list holds. Each game is read when you ask for it, so a damaged one
    raises an error only then, and the others still open.
    """

    def __init__(self, data: bytes | str | PathLike[str], rules: str | None = None) -> None:
        if isinstance(data, PathLike):
            if (size := Path(data).stat().st_size) > MOST_BYTES:
                message = f"the file has {size} bytes, but the limit is {MOST_BYTES} (256 MiB)"
                raise BadInput(message, Status.TOO_LARGE)
            data = Path(data).read_bytes()
        try:
            self._native = _native.Archive(data, rules)
        except BadInput as error:
            if isinstance(data, str) and "\n" not in data:
                error.args = (f"{error}; a str is the file's contents, and its name is a Path",)
            raise
        self._source = bytes(data) if isinstance(data, bytearray) else data, rules

    def __len__(self) -> int:
        """How many games there are, the damaged ones included."""
        return self._native.count()

    def __getitem__(self, index: int) -> Game:
        """A game with its set-up, moves, result and tags; of a tree, the main line."""
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no game at index {index}: the archive has {len(self)}")
        return cast(Game, self._native.game(Game, operator.index(index) % len(self)))

    def __iter__(self) -> Iterator[Game]:
        """Every game. After a damaged one has raised, the same iterator goes on with the next."""
        return map(self.__getitem__, range(len(self)))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._source

    def __repr__(self) -> str:
        return f"<Archive of {len(self)} games>"
