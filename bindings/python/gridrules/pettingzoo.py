"""Any game as a PettingZoo environment. It needs `pip install gridrules[pettingzoo]`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from . import _environment
from ._constants import Player, Status
from ._environment import Planes, box, colour, reward
from ._errors import IllegalMove

__all__ = ["Env"]

_PLAYERS = {"player_0": Player.FIRST, "player_1": Player.SECOND}


class Env(AECEnv):  # type: ignore[misc]
    """Two agents, "player_0" and "player_1", with the planes and the actions of a `Batch`.

    An illegal action raises `IllegalMove`, and changes nothing. If one agent is truncated, so is
    the other. `game` is the game being played.
    """

    metadata = {
        "name": "gridrules_v0",
        "render_modes": _environment.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, rules: str = "connect4", render_mode: str | None = None) -> None:
        super().__init__()
        self.game, self.render_mode = _environment.new_game(rules, render_mode), render_mode
        self.possible_agents = list(_PLAYERS)
        planes, mask = self.game.observation(), self.game.legal_action_mask()
        self.observation_spaces = {
            agent: spaces.Dict(observation=box(planes), action_mask=box(mask)) for agent in _PLAYERS
        }
        self.action_spaces = {agent: spaces.Discrete(len(mask)) for agent in _PLAYERS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. Nothing in it is random."""
        self.game.reset()
        self.agents = list(_PLAYERS)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(_PLAYERS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0.0)
        self.terminations = dict.fromkeys(_PLAYERS, False)
        self.truncations = dict.fromkeys(_PLAYERS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _PLAYERS}

    def observe(self, agent: str) -> dict[str, Planes]:
        """The board from the agent's side. Its mask is all zeros unless it is to move."""
        player = colour(self.game, _PLAYERS[agent])
        mask = self.game.legal_action_mask() & (self.game.to_move == player)
        planes = self.game.observation(player)
        return {"observation": planes.view(np.int8), "action_mask": mask.view(np.int8)}

    def step(self, action: Any) -> None:
        """Plays for the selected agent. In Connect6, the same one may be selected again."""
        if not self.agents:
            raise IllegalMove("no game is in play: call reset", Status.GAME_OVER)
        # A wrapper, such as one that limits the moves, may stop an agent while the game is in play.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is None:
                # The other agent cannot play on alone.
                for agent in self.agents:
                    self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(action)
            return
        mover = self.game.to_move
        if self.game.play(self.game.move_of(action)):
            self.rewards = {agent: reward(self.game, player) for agent, player in _PLAYERS.items()}
            self.terminations = dict.fromkeys(_PLAYERS, True)
            self._accumulate_rewards()
        following = Player(self.game.to_move or 3 - mover)
        self.agent_selection = self.possible_agents[colour(self.game, following) - 1]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _environment.render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
