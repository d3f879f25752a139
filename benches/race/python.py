"""The race from Python, in CPU time: batches against pgx, and a loop of moves against OpenSpiel."""

import random
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel
from pgx.experimental import auto_reset

import gridrules

from .rules import Timing, best
from .table import Row, print_table

GAMES = 1024
STEPS = 300
LOOPS = 1000


def our_steps(rules: str, actions: list[Any]) -> Timing:
    batch, ends = gridrules.Batch(rules, GAMES), []
    start = time.process_time()
    for action in actions:
        batch.step(action)
        _ = batch.observation, batch.legal_action_mask, batch.current_player, batch.rewards
        ends.append(batch.terminated)
    return time.process_time() - start, int(np.sum(ends))


def their_steps(step: Any, state: Any, keys: Any, actions: list[Any]) -> Timing:
    ends = []
    start = time.process_time()
    for action in actions:
        state = jax.block_until_ready(step(state, action, keys))
        ends.append(state.terminated)
    return time.process_time() - start, int(np.sum(ends))


def legal(mask: Any, dice: np.random.Generator) -> Any:
    return (np.asarray(mask) * (1 + dice.random(mask.shape))).argmax(axis=1)


def batches(name: str, rules: str, peer: str) -> Row:
    """Each side replays random actions that were chosen beforehand, from its own masks."""
    env, keys = pgx.make(peer), jax.random.split(jax.random.PRNGKey(0), GAMES)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state = first = jax.jit(jax.vmap(env.init))(keys)
    batch, ours, theirs = gridrules.Batch(rules, GAMES), [], []
    our_dice, their_dice = np.random.default_rng(0), np.random.default_rng(0)
    for _ in range(STEPS):
        ours.append(legal(batch.legal_action_mask, our_dice))
        batch.step(ours[-1])
        theirs.append(jax.numpy.asarray(legal(state.legal_action_mask, their_dice), "int32"))
        state = step(state, theirs[-1], keys)
    # In pgx, a game of Reversi that nobody can go on with takes two passes to end.
    agree = rules != "reversi"
    if agree and not np.array_equal(batch.observation, state.observation):
        raise SystemExit("the observations differ")
    sides = partial(our_steps, rules, ours), partial(their_steps, step, first, keys, theirs)
    us, them = (seconds / STEPS for seconds in best(*sides, agree=agree))
    return Row(f"A step of {GAMES:,} games of {name}", us, "pgx", them)


def our_loop(rules: str) -> Timing:
    choice, start = random.Random(0).choice, time.process_time()
    for _ in range(LOOPS):
        game = gridrules.Game(rules)
        while not game.outcome:
            game.play(choice(game.legal_moves()))
    return time.process_time() - start, 0


def their_loop(name: str) -> Timing:
    rules = pyspiel.load_game(name)
    choice, start = random.Random(0).choice, time.process_time()
    for _ in range(LOOPS):
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
    return time.process_time() - start, 0


def race() -> Iterator[Row]:
    yield batches("Connect Four", "connect4", "connect_four")
    yield batches("Reversi", "reversi", "othello")
    for name, rules, peer in [
        ("tic-tac-toe", "tictactoe", "tic_tac_toe"),
        ("Connect Four", "connect4", "connect_four"),
        ("Reversi", "reversi", "othello"),
        ("Gomoku", "gomoku", "gomoku"),
    ]:
        us, them = best(partial(our_loop, rules), partial(their_loop, peer))
        yield Row(f"A random game of {name} in a loop", us / LOOPS, "OpenSpiel", them / LOOPS)


if __name__ == "__main__":
    print_table(race())
