"""Many games that step in one call."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._constants import Status
from ._errors import BadInput
from ._game import Game, Symmetries
from ._locks import ProcessLock
from ._tables import has_mask

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Bools = NDArray[np.bool_]
    Arrays = tuple[Bools, Bools, NDArray[np.int32], NDArray[np.float32], Bools, Bools]


def _integers(given: ArrayLike, name: str) -> NDArray[np.int64]:
    """Converts to a flat int64 array. Floats and masked values are refused."""
    import numpy as np

    if has_mask(given):
        raise BadInput(f"some of the {name} are masked", Status.BAD_ARGUMENT)
    array = np.asarray(given)
    if array.dtype.kind not in "iu" and array.size:
        raise TypeError(f"the {name} must be integers, and not {array.dtype}")
    if array.ndim != 1:
        message = f"the {name} must have one dimension, but their shape is {array.shape}"
        raise BadInput(message, Status.BAD_SIZE)
    return array.astype(np.int64, order="C")


class Batch:
    """Many games with the same rules. Each `step` makes one move in every game.

    An action is a column with gravity, else a cell. PopOut's pops follow its drops, and in Reversi,
    Renju and tournament Pente a pass is the last action. Every step makes new arrays, so those that
    you keep stay as they are.
    """

    def __init__(self, rules: str, games: int) -> None:
        self._own(_native.Batch(rules, games))

    def _own(self, native: _native.Batch) -> Batch:
        self._native, self._lock = native, ProcessLock()
        self._completed: object = None
        return self

    @classmethod
    def from_games(cls, games: Iterable[Game]) -> Batch:
        """A batch of copies of games in play. A game that ends restarts from the usual start."""
        return cls.__new__(cls)._own(_native.Batch.from_games(games, 0))

    def __len__(self) -> int:
        return self._native.games

    @property
    def rules(self) -> str:
        """The rules in canonical text."""
        return self._native.rules

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game, and restarts the games that end.

        One illegal action refuses the whole step. Its index is the error's `position`.
        """
        numbers = _integers(actions, "actions")
        with self._lock():
            self._native.step(numbers)

    def reset(self) -> None:
        """Takes every game back to the usual start."""
        with self._lock():
            self._native.reset()

    def _arrays(self) -> Arrays:
        while (arrays := self._native.arrays()) is None:
            with self._lock():
                if self._native.arrays() is None:
                    self._native.observe()
        return cast("Arrays", arrays)

    @property
    def observation(self) -> NDArray[np.bool_]:
        """[games, rows, cols, planes]: the mover's pieces, the opponent's, and any others."""
        return self._arrays()[0]

    @property
    def legal_action_mask(self) -> NDArray[np.bool_]:
        """[games, actions]."""
        return self._arrays()[1]

    @property
    def current_player(self) -> NDArray[np.int32]:
        """[games]: 0 for the first player, and 1 for the second."""
        return self._arrays()[2]

    @property
    def rewards(self) -> NDArray[np.float32]:
        """[games, 2], by player, for the last step: 1 for a win and -1 for a loss."""
        return self._arrays()[3]

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """[games]: whether the last step ended the game. Such a game has already restarted."""
        return self._arrays()[4]

    @property
    def final_observation(self) -> NDArray[np.bool_]:
        """The observation before any game restarted.

        A game that ended is seen by the player who did not make its last move.
        """
        # A step writes only the games that ended. The rest are copied here, on the first read.
        observation, _, _, _, terminated, final = arrays = self._arrays()
        if self._completed is not arrays:
            final[~terminated] = observation[~terminated]
            self._completed = arrays
        return final

    def random_actions(self, seed: int = 0) -> NDArray[np.int32]:
        """A legal action for each game. They change with each step, so one seed serves a run."""
        with self._lock():
            return self._native.random_actions(seed)

    def copy_slots(
        self, sources: ArrayLike, targets: ArrayLike, *, source: Batch | None = None
    ) -> None:
        """Copies games between slots, as `self[targets] = source[sources]` would in NumPy.

        The `source` is this batch unless another is given. It clears `rewards` and `terminated`.
        """
        source = self if source is None else source
        if not isinstance(source, Batch):
            raise TypeError(f"a Batch is needed, and not a {type(source).__name__}")
        slots = _integers(sources, "sources"), _integers(targets, "targets")
        # Two threads that copy in opposite directions must lock in the same order.
        first, second = sorted((self, source), key=id)
        with first._lock(), second._lock():
            self._native.copy_slots(None if source is self else source._native, *slots)

    def game(self, slot: int) -> Game:
        """A copy of one game, with its history since it last began."""
        with self._lock():
            return cast(Game, self._native.game(Game, slot))

    def symmetries(self) -> Symmetries:
        """The symmetries of the rules, as maps of cells and of actions."""
        return Game(self.rules).symmetries()

    def canonical_hashes(self) -> NDArray[np.uint64]:
        """[games]: a hash of each position that is the same under the `symmetries`."""
        with self._lock():
            return self._native.canonical_hashes()

    def __getstate__(self) -> tuple[Any, ...]:
        ours = "_native", "_lock", "_completed"
        own = {key: value for key, value in vars(self).items() if key not in ours}
        with self._lock():
            arrays = *self._arrays()[:5], self.final_observation
            games = [self.game(slot) for slot in range(len(self))]
            return games, self._native.steps(), arrays, own

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        games, steps, arrays, own = state
        vars(self).update(own)
        self._own(_native.Batch.from_games(games, steps))._native.set_arrays(arrays)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self.rules}>"
