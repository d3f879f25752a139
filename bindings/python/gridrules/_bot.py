"""Computer players."""

import math
import operator
from collections.abc import Iterable
from numbers import Integral, Real
from threading import Event

from . import _native
from ._choice import Choice, LazyChoices, Puzzle, Review, choice, review
from ._constants import Status
from ._errors import BadInput, Error
from ._game import Game
from ._locks import ProcessLock, Uncopyable
from ._tables import flat

# The time between checks for Ctrl-C and `cancel`, in microseconds.
SLICE = 20_000
# With more moves than this, making every `Choice` at once would take longer than a short search.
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

    The `level` is from 1 to 10, with tenths such as 4.5 between 1 and 9. It is 5 unless given.
    In its place, a `rating` such as 1200 gets the nearest level in each game.

    A search stops at the first of its limits (`seconds`, `nodes`, `depth` in plies), or when
    `cancel` is set. It then gives the best move found so far, even if `seconds` was zero. With
    `among`, it searches as if those moves were the only legal ones. Other Python threads run
    during a search, and Ctrl-C stops it.

    With `threads` above 1, that many threads share one search. An exact score stays the same, but
    estimates and the choice among equal moves then vary from run to run.
    """

    def __init__(
        self,
        level: float | None = None,
        *,
        rating: int | None = None,
        seed: int = 0,
        memory_mb: int = 16,
        book: bool = True,
    ) -> None:
        if isinstance(level, str):
            raise TypeError(f"the options are arguments, as in Bot(level=5), and not {level!r}")
        whole = {"seed": seed, "memory_mb": memory_mb, "book": bool(book)}
        if rating is not None:
            whole["rating"] = rating
        text = ",".join(f"{key}={operator.index(value):d}" for key, value in whole.items())
        if isinstance(level, Real) and not isinstance(level, Integral):
            text += f",level={float(level):g}"
        elif level is not None:
            text += f",level={operator.index(level):d}"  # type: ignore[arg-type]
        try:
            self._native = _native.Bot(text, min(max(operator.index(memory_mb), 0), 2**31))
        except Error as error:
            # The position is in the options text that we built, which the caller never saw.
            error.position = None
            raise
        # The native bot that did the latest search. On a large board, `hints` makes its own.
        self._latest = self._native
        self._lock = ProcessLock()

    def reset(self) -> None:
        """Restores the bot to its initial state."""
        with self._lock():
            self._native.reset()
            self._latest = self._native

    def rating(self, game: Game) -> int:
        """Its Elo rating in this game, as measured against programs and not people."""
        with self._lock():
            return self._native.rating(game)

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
        with self._lock():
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
        with self._lock():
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
        """Scores each legal move, at full strength whatever the bot's level.

        Without limits it stops after a second, so check each hint's `exact`. The dict is in
        ascending order of moves, and `ranking` gives them best first.
        """
        threads = _threads(threads)
        position, limits = game.copy(), _limits(seconds, nodes, depth, outcome_only)
        moves = position.legal_moves()
        is_large = among is None and len(moves) > MOST_HINTS_AT_ONCE
        with self._lock():
            # Hints that are read later need a search that no other will replace.
            searcher = _native.Bot("level=10,memory_mb=8", 8) if is_large else self._native
            searcher.start("hints", position, limits, _among(among))
            self._latest = searcher
            self._finish(cancel, threads)

            def hint(move: int) -> Choice:
                with self._lock():
                    return choice(searcher.hint(move))

            if is_large:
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
        """Grades each move of a game's history, in order.

        The limits apply to each move. Without any, the review is the same every time. It works from
        the last move to the first, so a cancelled one lacks the first moves.
        """
        with self._lock():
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
        """Every move that wins within `plies`, best first. A win in N moves is 2N - 1 plies.

        `line` then gives the best solution's moves. If the search is stopped before it has decided
        every move, this raises an `Error`.
        """
        with self._lock():
            self.start_puzzle(game, plies, seconds=seconds, nodes=nodes)
            self._finish(cancel)
            return self.solutions()

    def make_puzzle(self, game: Game, difficulty: int, *, cancel: Event | None = None) -> Puzzle:
        """A puzzle of a difficulty from 1 to 5, made by playing on from `game`.

        The bot's seed decides the puzzle, so a date as the seed gives a puzzle of the day.
        """
        with self._lock():
            self.start_making_puzzle(game, difficulty)
            self._finish(cancel)
            return self.made_puzzle()

    def opening(self, game: Game, plies: int, *, cancel: Event | None = None) -> list[int]:
        """A random balanced start: `plies` moves, chosen by the seed, that leave the game even."""
        with self._lock():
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
        """Starts `choose` on a copy of the position. Call `step` until done, then `result`."""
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
        """Starts `solve`. Call `step` until done, then `result`."""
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
        """Starts `hints`. Call `step` until done, then `hint` and `ranking`."""
        self._start("hints", game, _limits(seconds, nodes, depth, outcome_only), among)

    def start_review(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
    ) -> None:
        """Starts `review`. Call `step` until done, then `reviews`."""
        with self._lock():
            self._native.start_review(game, _limits(seconds, nodes, depth))
            self._latest = self._native

    def start_puzzle(
        self, game: Game, plies: int, *, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        """Starts `puzzle`. Call `step` until done, then `solutions`."""
        with self._lock():
            self._native.start_puzzle(game, plies, _limits(seconds, nodes))
            self._latest = self._native

    def start_making_puzzle(self, game: Game, difficulty: int) -> None:
        """Starts `make_puzzle`. Call `step` until done, then `made_puzzle`."""
        with self._lock():
            self._native.start_making_puzzle(game, difficulty)
            self._latest = self._native

    def start_opening(self, game: Game, plies: int) -> None:
        """Starts `opening`. Call `step` until done, then `line`."""
        with self._lock():
            self._native.start_opening(game, plies)
            self._latest = self._native

    def step(self, seconds: float) -> bool:
        """Searches for about `seconds`, and returns whether the search is done."""
        with self._lock():
            slices = range(_ticks(seconds, 10**6), 0, -SLICE)
            return any(self._latest.step(min(left, SLICE), 1) for left in slices)

    def result(self) -> Choice:
        """The best move of the latest search, so far."""
        with self._lock():
            return choice(self._latest.result())

    def hint(self, move: int | str) -> Choice:
        """The result so far for one legal move, from the latest search for hints."""
        with self._lock():
            return choice(self._latest.hint(move))

    def ranking(self) -> list[int]:
        """The moves of the latest search for hints, best first."""
        with self._lock():
            return self._latest.ranking()

    def solutions(self) -> list[int]:
        """Every move that solves the latest puzzle, best first."""
        with self._lock():
            return self._latest.solutions()

    def reviews(self) -> list[Review]:
        """The moves reviewed so far, in the order of play."""
        with self._lock():
            return [review(*found) for found in self._latest.reviews()]

    def made_puzzle(self) -> Puzzle:
        """The puzzle that was made, once the search is done."""
        with self._lock():
            moves, solution, plies = self._latest.made_puzzle()
        return Puzzle(moves=tuple(moves), solution=solution, plies=plies)

    def line(self) -> list[int]:
        """The latest search's principal variation. A proven one runs to the end of the game."""
        with self._lock():
            return self._latest.line()

    def _start(self, task: str, game: Game, limits: Limits, among: Moves | None) -> None:
        with self._lock():
            self._native.start(task, game, limits, _among(among))
            self._latest = self._native

    def _finish(self, cancel: Event | None, threads: int = 1) -> None:
        while not (cancel and cancel.is_set()) and not self._latest.step(SLICE, threads):
            pass
