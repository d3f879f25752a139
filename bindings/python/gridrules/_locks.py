"""Locks for objects whose work releases the GIL."""

import os
from threading import RLock


class ProcessLock:
    """A lock for each process, so that a child never waits for a thread of its parent's."""

    def __init__(self) -> None:
        self._locks: dict[int, RLock] = {}

    def __call__(self) -> RLock:
        process = os.getpid()
        return self._locks.get(process) or self._locks.setdefault(process, RLock())


class Uncopyable:
    """Keeps `copy.copy` from making a second object around one native one."""

    def __reduce__(self) -> tuple[object, ...]:
        name = type(self).__name__
        raise TypeError(
            f"only a Game, Tree, Batch or Archive can be pickled or copied, not a {name}"
        )
