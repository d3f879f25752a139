"""Computer players."""

import math
import operator
from dataclasses import dataclass
from threading import Event

from ._abi import Function, Handle, Uncopyable, get, sized
from ._errors import BadInput, Error, Status
from ._game import Game
from ._native import lib
from ._values import Outcome

# How long Ctrl-C or a cancel may wait to be seen, in seconds.
SLICE = 0.02


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A move, and what is known of it. docs/bots.md explains the scores."""

    move: int
    score: int
    """For the side to move; more is better among moves of the same `outcome`."""
    exact: bool
    nodes: int
    outcome: Outcome
    """How perfect play ends, if that is proven."""
    plies: int


def _ticks(seconds: float, per_second: int) -> int:
    """A time for a uint32_t. It is at least 1, since to C a limit of 0 is none."""
    # A long int overflows a float, and a NumPy number overflows when multiplied in its own type.
    if isinstance(seconds, int):
        seconds = min(max(seconds, 0), 2**32)
    if math.isnan(seconds):
        raise BadInput("seconds is not a number", Status.BAD_ARGUMENT)
    return int(min(max(float(seconds) * per_second, 1), 2**32 - 1))


class Bot(Uncopyable):
    """A computer player for any game. It keeps its tables from one search to the next.

    A search stops after `seconds` of thinking or so many `nodes`, or when `cancel` is set; it then
    gives its best move so far, even if the time was already up. Other threads run while it thinks.
    """

    def __init__(
        self, level: int = 5, *, seed: int = 0, memory_mb: int = 16, book: bool = True
    ) -> None:
        options = {"level": level, "seed": seed, "memory_mb": memory_mb, "book": bool(book)}
        text = ",".join(f"{key}={operator.index(value):d}" for key, value in options.items())
        try:
            pointer = get(lib.gridrules_bot_new, text.encode(), ctype="gridrules_bot *")
        except Error as error:
            # It points into a text that the caller never saw.
            error.position = None
            raise
        self._handle = Handle(pointer, lib.gridrules_bot_free)

    def reset(self) -> None:
        """Makes the bot as it was when new."""
        self._handle.call(lib.gridrules_bot_reset)

    def choose(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        cancel: Event | None = None,
    ) -> Choice:
        """A move at the bot's level."""
        with self._handle.lock:
            self.start(game, seconds=seconds, nodes=nodes)
            return self._finish(cancel)

    def solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        cancel: Event | None = None,
    ) -> Choice:
        """The exact score and a best move, unless it is stopped first."""
        with self._handle.lock:
            self.start_solve(game, seconds=seconds, nodes=nodes)
            return self._finish(cancel)

    def hints(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        cancel: Event | None = None,
    ) -> dict[int, Choice]:
        """What each legal move is worth, at full strength whatever the bot's level."""
        position = game.copy()
        with self._handle.lock:
            self.start_hints(position, seconds=seconds, nodes=nodes)
            self._finish(cancel)
            return {move: self.hint(move) for move in position.legal_moves()}

    def start(self, game: Game, *, seconds: float | None = None, nodes: int | None = None) -> None:
        """Begins `choose` on a copy of the position, for `step` to carry on."""
        self._begin(lib.gridrules_bot_start, game, seconds, nodes)

    def start_solve(
        self, game: Game, *, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        """Begins `solve` likewise."""
        self._begin(lib.gridrules_bot_start_solve, game, seconds, nodes)

    def start_hints(
        self, game: Game, *, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        """Begins `hints` likewise, for `hint`."""
        self._begin(lib.gridrules_bot_start_hints, game, seconds, nodes)

    def step(self, seconds: float) -> bool:
        """Thinks for about so long, and says whether the search is done."""
        left, most = _ticks(seconds, 10**6), _ticks(SLICE, 10**6)
        while not (done := self._handle.get(lib.gridrules_bot_step, min(left, most))):
            left -= most
            if left <= 0:
                break
        return bool(done)

    def result(self) -> Choice:
        """The best move of the latest search, so far."""
        return self._choice(lib.gridrules_bot_result)

    def hint(self, move: int) -> Choice:
        """What the latest search for hints makes of a legal move, so far."""
        return self._choice(lib.gridrules_bot_hint, move)

    def line(self) -> list[int]:
        """The play that the latest search expects."""
        return self._handle.moves(lib.gridrules_bot_line)

    def _begin(self, start: Function, game: Game, seconds: float | None, nodes: int | None) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"a Game is needed, and not a {type(game).__name__}")
        limits = sized("gridrules_limits")
        if seconds is not None:
            limits.max_ms = _ticks(seconds, 1000)
        if nodes is not None:
            limits.max_nodes = min(max(operator.index(nodes), 1), 2**64 - 1)
        with self._handle.lock, game._handle.lock:
            self._handle.call(start, game._handle.pointer, limits)

    def _finish(self, cancel: Event | None) -> Choice:
        while not (cancel and cancel.is_set()) and not self.step(SLICE):
            pass
        return self.result()

    def _choice(self, function: Function, *arguments: int) -> Choice:
        raw = sized("gridrules_choice")
        self._handle.call(function, *arguments, raw)
        return Choice(
            move=raw.move,
            score=raw.score,
            exact=bool(raw.exact),
            nodes=raw.nodes,
            outcome=Outcome(raw.outcome),
            plies=raw.plies,
        )
