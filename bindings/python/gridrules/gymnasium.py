"""Any game against a bot, as a Gymnasium environment. It needs `pip install gridrules[gymnasium]`.

Importing this registers "gridrules/VersusBot-v0".
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _environment
from ._bot import Bot
from ._constants import Player, Status
from ._environment import Planes
from ._errors import BadInput, IllegalMove

__all__ = ["Env"]

_Info = dict[str, Any]


class Env(gymnasium.Env[Planes, np.int64]):
    """The agent against a bot of some `level`, with the planes and the actions of a `Batch`.

    The agent is `player` 1 or 2, or else either at random in each game. An illegal action loses,
    and `info["illegal_action"]` says why; `info["action_mask"]` has the legal ones.
    """

    metadata = {"render_modes": _environment.RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        rules: str = "connect4",
        level: float = 2,
        player: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if player not in (None, Player.FIRST, Player.SECOND):
            raise BadInput(f"player is {player!r}, but must be 1, 2 or None", Status.BAD_ARGUMENT)
        self.game, self.render_mode = _environment.new_game(rules, render_mode), render_mode
        self.level, self.player, self._chosen_player = level, Player.FIRST, player
        self.observation_space = _environment.box(self.game.observation())
        self.action_space = gymnasium.spaces.Discrete(len(self.action_masks()))
        self._bot, self._is_seeded, self._is_in_play = Bot(level), False, False

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Planes, _Info]:
        """Begins a game. If the bot is first, it has moved."""
        super().reset(seed=seed)
        if seed is not None or not self._is_seeded:
            self._seed_bot()
        self.player = Player(self._chosen_player or int(self.np_random.integers(1, 3)))
        self.game.reset()
        self._is_in_play = True
        self._reply()
        return self._seen()

    def step(self, action: int | np.int64) -> tuple[Planes, float, bool, bool, _Info]:
        """Plays the action, and then the bot's moves until it is the agent's turn."""
        if not self._is_in_play:
            raise gymnasium.error.ResetNeeded("no game is in play: call reset")
        if not self.action_space.contains(action):
            raise BadInput(f"{action!r} is not in {self.action_space}", Status.BAD_ARGUMENT)
        fault = {}
        try:
            # On the tiniest boards, the bot's first move has ended the game.
            if not self.game.outcome:
                self.game.play(self.game.move_of(int(action)))
        except IllegalMove as error:
            fault = {"illegal_action": str(error)}
        self._reply()
        self._is_in_play = not (fault or self.game.outcome)
        planes, info = self._seen()
        reward = -1.0 if fault else _environment.reward(self.game, self.player)
        return planes, reward, not self._is_in_play, False, info | fault

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable agents look for."""
        return self.game.legal_action_mask()

    def render(self) -> Any:
        return _environment.render(self.game, self.render_mode)

    def _seed_bot(self) -> None:
        self._bot, self._is_seeded = Bot(self.level, seed=int(self.np_random.integers(2**63))), True

    def _colour(self) -> Player:
        return _environment.colour(self.game, self.player)

    def _reply(self) -> None:
        while self.game.to_move not in (self._colour(), Player.NOBODY):
            self.game.play(self._bot.choose(self.game).move)
        if self.render_mode == "human":
            self.render()

    def _seen(self) -> tuple[Planes, _Info]:
        planes = self.game.observation(self._colour()).view(np.int8)
        return planes, {"action_mask": self.action_masks().view(np.int8)}

    def __getstate__(self) -> _Info:
        return {name: value for name, value in vars(self).items() if name != "_bot"}

    def __setstate__(self, state: _Info) -> None:
        """A bot cannot be pickled, so a copy gets a new one."""
        vars(self).update(state)
        self._bot = Bot(self.level)
        if self._is_seeded:
            self._seed_bot()


gymnasium.register("gridrules/VersusBot-v0", entry_point="gridrules.gymnasium:Env")
