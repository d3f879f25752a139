"""Files of games."""

import operator
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import cast

from . import _native
from ._constants import Status
from ._errors import BadInput
from ._game import Game
from ._tree import Tree

MOST_BYTES = 256 << 20


def _contents(data: bytes | str | PathLike[str]) -> bytes | str:
    if not isinstance(data, PathLike):
        return bytes(data) if isinstance(data, bytearray) else data
    if (size := Path(data).stat().st_size) > MOST_BYTES:
        message = f"the file has {size} bytes, but the limit is {MOST_BYTES} (256 MiB)"
        raise BadInput(message, Status.TOO_LARGE)
    return Path(data).read_bytes()


class Archive:
    """The games of a file: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game a line.

    `data` is the file's contents, or a `Path` to it. `rules` supplies what the file does not say,
    such as which game a plain list holds. Each game is read when you ask for it, so a damaged one
    raises an error only then, and the others still open. For WTHOR, `names` may hold the contents
    or the `Path`s of WTHOR.JOU and WTHOR.TRN.
    """

    def __init__(
        self,
        data: bytes | str | PathLike[str],
        rules: str | None = None,
        names: Iterable[bytes | PathLike[str]] = (),
    ) -> None:
        data, files = _contents(data), [_contents(file) for file in names]
        try:
            self._native = _native.Archive(data, rules, files)
        except BadInput as error:
            if isinstance(data, str) and "\n" not in data:
                error.args = (f"{error}; a str is the file's contents, and its name is a Path",)
            raise
        self._source = data, rules, files

    def __len__(self) -> int:
        """How many games there are, the damaged ones included."""
        return self._native.count()

    def __getitem__(self, index: int) -> Game:
        """A game with its set-up, moves, result and tags; of a tree, the main line."""
        return cast(Game, self._native.game(Game, self._from_start(index)))

    def tree(self, index: int) -> Tree:
        """A game with its variations, comments, marks and clocks."""
        return Tree._of(self._native.tree(self._from_start(index)))

    def _from_start(self, index: int) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no game at index {index}: the archive has {len(self)}")
        return operator.index(index) % len(self)

    def __iter__(self) -> Iterator[Game]:
        """Every game. After a damaged one has raised, the same iterator goes on with the next."""
        return map(self.__getitem__, range(len(self)))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._source

    def __repr__(self) -> str:
        return f"<Archive of {len(self)} games>"
