"""What a bot finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from ._constants import Fault, Grade, Outcome, Player

# The fields of a choice, in order.
Found = tuple[int, int, bool, int, Outcome, int, int, int, bool]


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
    # Pickles from earlier releases lack these fields, and read the defaults.
    chance: int = 0
    """The mover's expected share of the point, in 10,000ths. Compare moves by this."""
    depth: int = 0
    """How many plies it was searched to. It is 0 only if nothing is known of the move yet."""
    resign: bool = False
    """Whether a person would resign here, as the loss is both plain and near."""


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
    # Pickles from 1.1 lack these fields, and read the defaults.
    reason: Fault = Fault.NONE
    """What was wrong with an inaccuracy, a mistake or a blunder, if the board shows it."""
    count: int = 0
    """The number N of that reason."""
    best_plies: int = 0
    """The plies to the end of the game with the best move, if that is proven."""
    played_plies: int = 0
    refutation: tuple[int, ...] = ()
    """For a move with such a grade, the best play after it. It begins with the reply."""
    better_line: tuple[int, ...] = ()
    """The best play instead. It begins with the best move."""
    cells: tuple[int, ...] = ()
    """The cells that the reason is about."""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position that is won, by one move only."""

    moves: tuple[int, ...]
    """The moves that lead to it."""
    solution: int
    """The only move that wins within `plies`. In Reversi, the only move that wins."""
    plies: int
    """The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi, 0."""


def review(
    verdict: tuple[int, Player, int, int, int, int, int],
    reason: tuple[int, int, int, int],
    lists: tuple[list[int], list[int], list[int]],
) -> Review:
    ply, player, played, best, before, after, grade = verdict
    fault, count, best_plies, played_plies = reason
    refutation, better_line, cells = map(tuple, lists)
    return Review(
        ply=ply,
        player=player,
        played=played,
        best=best,
        before=before,
        after=after,
        grade=Grade(grade),
        reason=Fault(fault),
        count=count,
        best_plies=best_plies,
        played_plies=played_plies,
        refutation=refutation,
        better_line=better_line,
        cells=cells,
    )


def choice(found: Found) -> Choice:
    move, score, exact, nodes, outcome, plies, chance, depth, resign = found
    return Choice(
        move=move,
        score=score,
        exact=exact,
        nodes=nodes,
        outcome=outcome,
        plies=plies,
        chance=chance,
        depth=depth,
        resign=resign,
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
