"""Computer players."""

import math
import operator
from collections.abc import Iterable
from numbers import Integral, Real
from threading import Event

from . import _native
from ._choice import Choice, LazyChoices, Review, choice
from ._errors import BadInput, Error, Status
from ._game import Game
from ._tables import flat
from ._turns import Turns, Uncopyable
from ._values import Grade

# How long Ctrl-C or a cancel may wait to be seen, in microseconds.
SLICE = 20_000
# To make a choice for each of more moves than these would take longer than a short search.
MOST_HINTS_AT_ONCE = 5_000
MOST_THREADS = 1024

Moves = Iterable[int | str]
# Milliseconds, nodes, depth, and whether only the outcome is wanted.
Limits = tuple[int | None, int | None, int | None, bool]


def _ticks(seconds: float, per_second: int) -> int:
    """A time in whole ticks, of which there is at least one."""
    # A long int overflows a float, and a NumPy number overflows when multiplied in its own type.
    if isinstance(seconds, int):
        seconds = min(max(seconds, 0), 2**32)
    if math.isnan(seconds):
        raise BadInput("seconds is not a number", Status.BAD_ARGUMENT)
    return int(min(max(float(seconds) * per_second, 1), 2**63))


def _limits(
    seconds: float | None, nodes: int | None, depth: int | None = None, outcome_only: bool = False
) -> Limits:
    return (
        None if seconds is None else _ticks(seconds, 1000),
        None if nodes is None else min(max(operator.index(nodes), 1), 2**64 - 1),
        None if depth is None else min(max(operator.index(depth), -(2**31)), 2**31 - 1),
        bool(outcome_only),
    )


def _threads(threads: int) -> int:
    if not 1 <= (count := operator.index(threads)) <= MOST_THREADS:
        message = f"threads is {count}, but must be from 1 to {MOST_THREADS}"
        raise BadInput(message, Status.BAD_ARGUMENT)
    return count


def _among(moves: Moves | None) -> Moves | None:
    if isinstance(moves, str | bytes):
        raise TypeError("among must be a list of moves, and not one text")
    return None if moves is None else flat(moves, "among")


class Bot(Uncopyable):
    """A computer player for any game. It keeps its tables from one search to the next.

    The `level` is from 1 to 10, with tenths such as 4.5 between 1 and 9.

    A search stops after `seconds` of thinking, so many `nodes` or a `depth` in plies, or when
    `cancel` is set; it then gives its best move so far, even if the time was already up. With
    `among`, it searches as if those moves were the only legal ones. Other threads run while it
    thinks, and Ctrl-C stops it.

    So many `threads` share one search. An exact score is the same with any number, but estimates
    and the choice among equal moves then vary from run to run.
    """

    def __init__(
        self, level: float = 5, *, seed: int = 0, memory_mb: int = 16, book: bool = True
    ) -> None:
        if isinstance(level, str):
            raise TypeError(f"the options are arguments, as in Bot(level=5), and not {level!r}")
        whole = {"seed": seed, "memory_mb": memory_mb, "book": bool(book)}
        text = ",".join(f"{key}={operator.index(value):d}" for key, value in whole.items())
        if isinstance(level, Real) and not isinstance(level, Integral):
            text += f",level={float(level):g}"
        else:
            text += f",level={operator.index(level):d}"  # type: ignore[arg-type]
        try:
            self._native = _native.Bot(text, min(max(operator.index(memory_mb), 0), 2**31))
        except Error as error:
            # It points into a text that the caller never saw.
            error.position = None
            raise
        # Whichever did the latest search: this bot, or one that `hints` made.
        self._latest = self._native
        self._turn = Turns()

    def reset(self) -> None:
        """Makes the bot as it was when new."""
        with self._turn():
            self._native.reset()
            self._latest = self._native

    def choose(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
        cancel: Event | None = None,
        threads: int = 1,
    ) -> Choice:
        """A move at the bot's level. Without limits, level 10 stops after a second."""
        threads = _threads(threads)
        with self._turn():
            self._start("choose", game, _limits(seconds, nodes, depth), among)
            self._finish(cancel, threads)
            return self.result()

    def solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
        outcome_only: bool = False,
        cancel: Event | None = None,
        threads: int = 1,
    ) -> Choice:
        """The exact score and a best move, unless it is stopped first.

        With `outcome_only` it stops once win, draw or loss is proven, which is often much sooner.
        """
        threads = _threads(threads)
        with self._turn():
            self._start("solve", game, _limits(seconds, nodes, depth, outcome_only), among)
            self._finish(cancel, threads)
            return self.result()

    def hints(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
        outcome_only: bool = False,
        cancel: Event | None = None,
        threads: int = 1,
    ) -> dict[int, Choice]:
        """What each legal move is worth, at full strength whatever the bot's level.

        Without limits it stops after a second, so look at each hint's `exact`. The moves ascend;
        `ranking` then gives them best first.
        """
        threads = _threads(threads)
        position, limits = game.copy(), _limits(seconds, nodes, depth, outcome_only)
        moves = position.legal_moves()
        is_vast = among is None and len(moves) > MOST_HINTS_AT_ONCE
        with self._turn():
            # Hints that are read later need a search that no other will replace.
            searcher = _native.Bot("level=10,memory_mb=8", 8) if is_vast else self._native
            searcher.start("hints", position, limits, _among(among))
            self._latest = searcher
            self._finish(cancel, threads)

            def hint(move: int) -> Choice:
                with self._turn():
                    return choice(searcher.hint(move))

            if is_vast:
                return LazyChoices(moves, hint)
            return {mv: hint(mv) for mv in (moves if among is None else sorted(self.ranking()))}

    def review(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        cancel: Event | None = None,
    ) -> list[Review]:
        """Judges each move of a game's history, in order.

        The limits are for each move, which without any takes up to 45 ms. It works from the last
        move back, so a cancelled review lacks the first ones.
        """
        with self._turn():
            self.start_review(game, seconds=seconds, nodes=nodes, depth=depth)
            self._finish(cancel)
            return self.reviews()

    def puzzle(
        self,
        game: Game,
        plies: int,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        cancel: Event | None = None,
    ) -> list[int]:
        """Exactly the moves that win within so many plies, best first: 2N - 1 for a win in N.

        `line` then gives the first one's play. To be stopped before it knows is an `Error`.
        """
        with self._turn():
            self.start_puzzle(game, plies, seconds=seconds, nodes=nodes)
            self._finish(cancel)
            return self.solutions()

    def opening(self, game: Game, plies: int, *, cancel: Event | None = None) -> list[int]:
        """So many moves to follow in a game, at random by the seed, that leave it about even."""
        with self._turn():
            self.start_opening(game, plies)
            self._finish(cancel)
            return self.line()

    def start(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
    ) -> None:
        """Begins `choose` on a copy of the position, for `step` to carry on."""
        self._start("choose", game, _limits(seconds, nodes, depth), among)

    def start_solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
        outcome_only: bool = False,
    ) -> None:
        """Begins `solve` likewise."""
        self._start("solve", game, _limits(seconds, nodes, depth, outcome_only), among)

    def start_hints(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        among: Moves | None = None,
        outcome_only: bool = False,
    ) -> None:
        """Begins `hints` likewise, for `hint` and `ranking`."""
        self._start("hints", game, _limits(seconds, nodes, depth, outcome_only), among)

    def start_review(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
    ) -> None:
        """Begins `review` likewise, for `reviews`."""
        with self._turn():
            self._native.start_review(game, _limits(seconds, nodes, depth))
            self._latest = self._native

    def start_puzzle(
        self, game: Game, plies: int, *, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        """Begins `puzzle` likewise, for `solutions`."""
        with self._turn():
            self._native.start_puzzle(game, plies, _limits(seconds, nodes))
            self._latest = self._native

    def start_opening(self, game: Game, plies: int) -> None:
        """Begins `opening` likewise, for `line`."""
        with self._turn():
            self._native.start_opening(game, plies)
            self._latest = self._native

    def step(self, seconds: float) -> bool:
        """Thinks for about so long, and says whether the search is done."""
        with self._turn():
            slices = range(_ticks(seconds, 10**6), 0, -SLICE)
            return any(self._latest.step(min(left, SLICE), 1) for left in slices)

    def result(self) -> Choice:
        """The best move of the latest search, so far."""
        with self._turn():
            return choice(self._latest.result())

    def hint(self, move: int | str) -> Choice:
        """What the latest search for hints makes of a legal move, so far."""
        with self._turn():
            return choice(self._latest.hint(move))

    def ranking(self) -> list[int]:
        """The moves of the latest search for hints, best first."""
        with self._turn():
            return self._latest.ranking()

    def solutions(self) -> list[int]:
        """Every move that solves the latest puzzle, best first."""
        with self._turn():
            return self._latest.solutions()

    def reviews(self) -> list[Review]:
        """What the latest review has judged so far, in the order of play."""
        with self._turn():
            found = self._latest.reviews()
        return [
            Review(ply=ply, player=by, played=mv, best=best, before=was, after=now, grade=Grade(it))
            for ply, by, mv, best, was, now, it in found
        ]

    def line(self) -> list[int]:
        """The play that the latest search expects. If the result is proven, it runs to the end."""
        with self._turn():
            return self._latest.line()

    def _start(self, task: str, game: Game, limits: Limits, among: Moves | None) -> None:
        with self._turn():
            self._native.start(task, game, limits, _among(among))
            self._latest = self._native

    def _finish(self, cancel: Event | None, threads: int = 1) -> None:
        while not (cancel and cancel.is_set()) and not self._latest.step(SLICE, threads):
            pass
