"""Many games that step in one call."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import BadInput, Status
from ._game import Game, Symmetries
from ._tables import has_mask
from ._turns import Turns

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def _integers(given: ArrayLike, name: str) -> NDArray[np.int64]:
    """The numbers as the library reads them. None is rounded, or taken from under a mask."""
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
    """So many games of the same rules, which each make one move at a `step`.

    An action is a column with gravity, else a cell. PopOut's pops follow its drops, and in Reversi,
    Renju and tournament Pente a pass is the last action. Every step makes new arrays, so those that
    you keep stay as they are.
    """

    def __init__(self, rules: str, games: int) -> None:
        self._own(_native.Batch(rules, games))

    def _own(self, native: _native.Batch) -> Batch:
        self._native, self._turn = native, Turns()
        self._completed: object = None
        return self

    @classmethod
    def from_games(cls, games: Iterable[Game]) -> Batch:
        """A copy of each game. They must be in play, and begin again from the rules' own start."""
        return cls.__new__(cls)._own(_native.Batch.from_games(games, 0))

    def __len__(self) -> int:
        return self._native.games

    @property
    def rules(self) -> str:
        """The rules in canonical text."""
        return self._native.rules

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game, and begins again those that end.

        One illegal action refuses the whole step. Its index is the error's `position`.
        """
        numbers = _integers(actions, "actions")
        with self._turn():
            self._native.step(numbers)

    def reset(self) -> None:
        """Takes every game back to the rules' own start."""
        with self._turn():
            self._native.reset()

    def _arrays(self) -> _native._Arrays:
        while (arrays := self._native.arrays) is None:
            with self._turn():
                if self._native.arrays is None:
                    self._native.observe()
        return arrays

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
        """[games]: whether the last step ended the game. Such a game has already begun again."""
        return self._arrays()[4]

    @property
    def final_observation(self) -> NDArray[np.bool_]:
        """The observation before any game began again.

        A game that ended is seen by the player who did not make its last move.
        """
        # A step writes only the games that ended, and leaves the rest to whoever wants them.
        observation, _, _, _, terminated, final = arrays = self._arrays()
        if self._completed is not arrays:
            final[~terminated] = observation[~terminated]
            self._completed = arrays
        return final

    def random_actions(self, seed: int = 0) -> NDArray[np.int32]:
        """A legal action for each game. They change with each step, so one seed serves a run."""
        with self._turn():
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
        with first._turn(), second._turn():
            self._native.copy_slots(None if source is self else source._native, *slots)

    def game(self, slot: int) -> Game:
        """A copy of one game, with its history since it last began."""
        with self._turn():
            return self._native.game(Game, slot)

    def symmetries(self) -> Symmetries:
        """The symmetries of the rules, as maps of cells and of actions."""
        return Game(self.rules).symmetries()

    def canonical_hashes(self) -> NDArray[np.uint64]:
        """[games]: a hash of each position that is the same under the `symmetries`."""
        with self._turn():
            return self._native.canonical_hashes()

    def __getstate__(self) -> tuple[Any, ...]:
        ours = "_native", "_turn", "_completed"
        own = {key: value for key, value in vars(self).items() if key not in ours}
        with self._turn():
            arrays = *self._arrays()[:5], self.final_observation
            games = [self.game(slot) for slot in range(len(self))]
            return games, self._native.steps(), arrays, own

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        games, steps, arrays, own = state
        vars(self).update(own)
        self._own(_native.Batch.from_games(games, steps))._native.arrays = arrays

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self.rules}>"
