"""What a bot finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from ._constants import Grade, Outcome, Player

# The fields of a choice, in order.
Found = tuple[int, int, bool, int, Outcome, int, int, int]


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A move, and what is known of it. docs/bots.md explains the scores."""

    move: int
    score: int
    """For the side to move. Among moves with the same `outcome`, higher is better."""
    exact: bool
    nodes: int
    outcome: Outcome
    """How perfect play ends, if that is proven."""
    plies: int
    # Pickles from 1.0 lack these two fields, and read the defaults.
    chance: int = 0
    """The mover's expected share of the point, in 10,000ths. Compare moves by this."""
    depth: int = 0
    """How many plies it was searched to. It is 0 only if nothing is known of the move yet."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """The review of one move of a game."""

    ply: int
    """Its index in the history."""
    player: Player
    played: int
    best: int
    """The best move, which is the one played if none was better."""
    before: int
    """The player's chance with the best move."""
    after: int
    """Their chance with the move that they played."""
    grade: Grade


def choice(found: Found) -> Choice:
    move, score, exact, nodes, outcome, plies, chance, depth = found
    return Choice(
        move=move,
        score=score,
        exact=exact,
        nodes=nodes,
        outcome=outcome,
        plies=plies,
        chance=chance,
        depth=depth,
    )


class LazyChoices(dict[int, Any]):
    """The hints of a large board: a dict that makes each move's `Choice` when it is read."""

    def __init__(self, moves: list[int], hint: Callable[[int], Choice]) -> None:
        super().__init__(zip(moves, repeat(hint)))
        self._hint = hint

    def _read(self, move: int, held: Any) -> Any:
        return held(int(move)) if held is self._hint else held

    def __getitem__(self, move: int) -> Any:
        return self._read(move, super().__getitem__(move))

    def __iter__(self) -> Iterator[int]:
        # With an iterator of its own, `copy` and its like also read it through `__getitem__`.
        return super().__iter__()

    def get(self, move: int, default: Any = None, /) -> Any:
        return self._read(move, super().get(move, default))

    def setdefault(self, move: int, default: Any = None, /) -> Any:
        return self._read(move, super().setdefault(move, default))

    def pop(self, move: int, /, *default: Any) -> Any:
        return self._read(move, super().pop(move, *default))

    def popitem(self) -> tuple[int, Any]:
        move, held = super().popitem()
        return move, self._read(move, held)

    def values(self) -> Any:
        return self.copy().values()

    def items(self) -> Any:
        return self.copy().items()

    def __eq__(self, other: object) -> bool:
        return self.copy() == other

    def __ne__(self, other: object) -> bool:
        return self.copy() != other

    def __repr__(self) -> str:
        return repr(self.copy())

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (self.copy(),)
