"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._batch import Batch
from ._constants import Outcome, Player, Status
from ._errors import BadInput
from ._game import Game

Planes = NDArray[np.int8]
RENDER_MODES = ["ansi", "human"]


def new_game(rules: str, render_mode: str | None) -> Game:
    if render_mode not in (None, *RENDER_MODES):
        message = f"render_mode is {render_mode!r}, but must be None or one of {RENDER_MODES}"
        raise BadInput(message, Status.BAD_ARGUMENT)
    # A batch refuses rules that leave no first move.
    return Batch(rules, 1).game(0)


def box(like: NDArray[Any]) -> spaces.Space[Any]:
    return spaces.Box(0, 1, like.shape, np.int8)


def colour(game: Game, seat: Player) -> Player:
    """The colour now held by the person who began with this one. An opening may swap the two."""
    return Player(3 - seat) if game.swapped else seat


def reward(game: Game, seat: Player) -> float:
    if game.outcome in (Outcome.IN_PLAY, Outcome.DRAW):
        return 0.0
    return 1.0 if game.outcome.value == colour(game, seat).value else -1.0


def render(game: Game, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(game)
    return str(game) if render_mode == "ansi" else None
