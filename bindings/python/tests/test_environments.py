import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

import gridrules.gymnasium
import gridrules.pettingzoo
from gridrules import BadInput, IllegalMove

RULES = ["tictactoe", "connect4", "reversi", "connect6:rows=7,cols=7", "popout", "ultimate"]


@pytest.mark.parametrize("rules", RULES)
# It advises against a dict with a mask, and an empty board, in all games but its own.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask")
def test_pettingzoo_passes_its_own_test(rules):
    api_test(gridrules.pettingzoo.Env(rules), num_cycles=200)
    seed_test(lambda: gridrules.pettingzoo.Env(rules), num_cycles=50)


def test_pettingzoo_rewards_the_winner_and_refuses_an_illegal_action():
    env, totals = gridrules.pettingzoo.Env("connect4", render_mode="ansi"), {}
    with pytest.raises(IllegalMove):
        env.step(7)
    for agent in env.agent_iter():
        _, totals[agent], terminated, _, _ = env.last()
        env.step(None if terminated else int(agent[-1]))
    assert totals == {"player_0": 1, "player_1": -1} and "X O ." in env.render()
    assert env.observe("player_1")["observation"].sum(axis=(0, 1)).tolist() == [3, 4]


@pytest.mark.parametrize("flags", ["truncations", "terminations"])
@pytest.mark.parametrize("stopped", [["player_0"], ["player_1"], ["player_0", "player_1"]])
def test_pettingzoo_agents_leave_a_game_that_was_stopped_early(flags, stopped):
    env, left = gridrules.pettingzoo.Env("connect4"), []
    env.step(3)
    getattr(env, flags).update(dict.fromkeys(stopped, True))
    for agent in env.agent_iter(max_iter=10):
        _, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            left.append((agent, reward))
        env.step(None if terminated or truncated else 0)
    assert sorted(left) == [("player_0", 0), ("player_1", 0)] and not env.agents
    with pytest.raises(IllegalMove, match="call reset"):
        env.step(None)
    env.reset()
    env.step(3)
    assert env.game.ply == 1 and not any(env.truncations.values())


def test_pettingzoo_can_end_a_game_on_an_illegal_action():
    env, totals = TerminateIllegalWrapper(gridrules.pettingzoo.Env("tictactoe"), -1), {}
    env.reset()
    for agent in env.agent_iter(max_iter=10):
        _, totals[agent], terminated, _, _ = env.last()
        env.step(None if terminated else 4)
    assert totals == {"player_0": 0, "player_1": -1} and not env.agents


def test_gymnasium_starts_anew_after_a_truncation():
    envs = gymnasium.make_vec("gridrules/VersusBot-v0", 2, player=1, max_episode_steps=2)
    envs.reset(seed=0)
    envs.step([0, 0])
    _, rewards, terminated, truncated, _ = envs.step([1, 1])
    assert truncated.all() and not terminated.any() and not rewards.any()
    planes, _, _, truncated, _ = envs.step([0, 0])
    assert not planes.any() and not truncated.any()


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.filterwarnings("error")
def test_gymnasium_passes_its_own_test(rules):
    check_env(gymnasium.make("gridrules/VersusBot-v0", rules=rules, level=3).unwrapped)


@pytest.mark.parametrize(("level", "least", "most"), [(1, -0.93, 0.9), (6, -1, -0.95)])
def test_the_bot_plays_at_its_level(level, least, most):
    env, rewards = pickle.loads(pickle.dumps(gridrules.gymnasium.Env("connect4", level))), []
    # Filling the first free column wins only if the bot overlooks it.
    for seed in range(60):
        (_, info), terminated = env.reset(seed=seed), False
        while not terminated:
            _, reward, terminated, _, info = env.step(np.argmax(info["action_mask"]))
        rewards.append(reward)
    assert least <= np.mean(rewards) <= most


def test_in_gymnasium_an_illegal_action_loses():
    env = gridrules.gymnasium.Env("tictactoe", player=2)
    planes, _ = env.reset(seed=0)
    with pytest.raises(BadInput):
        env.step(9)
    _, reward, terminated, _, info = env.step(planes[..., 1].argmax())
    assert (reward, terminated) == (-1, True) and "occupied" in info["illegal_action"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
