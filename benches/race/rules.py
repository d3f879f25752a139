"""The race of the rules: perft, random games, single moves and checks."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial

import pyspiel

from .table import Row

# Six plies into four well-known openings.
OPENINGS = ["f5d6c3d3c4f4", "f5f6e6f4e3c5", "f5d6c5f4e3c6", "f5f4e3f6d3e2"]
REPEATS = 2
# Short timings are the more easily upset, so they are repeated for at least this long.
SECONDS = 4

# Seconds, and an answer that both sides of a race must agree on.
Timing = tuple[float, int]


def run(*command: str) -> Timing:
    seconds, answer = subprocess.check_output(command, text=True).split()
    return float(seconds), int(answer)


ours = partial(run, "build/timing")
portable = partial(run, "build/timing-portable")
magpie = partial(run, "target/native/release/magpie")
position = partial(run, "target/native/release/position")


def best(*timings: Callable[[], Timing], agree: bool = False) -> list[float]:
    """The least time of each, taking turns so that a slow spell of the machine hits them all."""
    rounds: list[list[Timing]] = []
    start = time.perf_counter()
    while len(rounds) < REPEATS or time.perf_counter() - start < SECONDS:
        rounds.append([timing() for timing in timings])
    answers = {answer for results in rounds for _, answer in results}
    if agree and len(answers) > 1:
        raise SystemExit(f"the answers differ: {answers}")
    return [min(seconds for seconds, _ in results) for results in zip(*rounds, strict=True)]


def egaroucid(path: str) -> Timing:
    output = subprocess.check_output([path, "-perft", "12", "1"], text=True)
    [(leaves, milliseconds)] = re.findall(r"(\d+) leaves found in (\d+) ms", output)
    return int(milliseconds) / 1000, int(leaves)


def perft() -> Iterator[Row]:
    """The same count by a game's own search in C and in Rust, and then by the bulk call."""
    peers = {"`magpie`": partial(magpie, "12", "")}
    if path := os.environ.get("EGAROUCID"):
        peers = {"Egaroucid": partial(egaroucid, path), **peers}
    # Each way, and what the chart calls it.
    ways = [
        (partial(ours, "children"), "by `children` from C", "from C"),
        (partial(ours, "walk"), "by legal moves, play and undo from C", ""),
        (position, "on Rust's `Position`", "on Position"),
        (partial(ours, "perft"), "in bulk", "in bulk"),
        (partial(portable, "perft"), "in bulk, without vectors", ""),
    ]
    times = best(*(partial(way[0], "12", "") for way in ways), *peers.values(), agree=True)
    them, peer = min(zip(times[len(ways) :], peers, strict=True))
    for (_, how, short), us in zip(ways, times, strict=False):
        label = short and f"Reversi perft {short} v. {peer.strip('`')}"
        yield Row(f"Reversi perft 12 {how}", us, peer, them, label=label)
    sides = [partial(ours, "perft"), magpie]
    us, them = best(*(partial(side, "9", *OPENINGS) for side in sides), agree=True)
    yield Row("Reversi perft 9 in bulk, four openings", us, "`magpie`", them)


def open_spiel(name: str, games: int) -> Timing:
    """Random games inside C++: the rollouts of an MCTS search's one simulation."""
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False)
    start = time.perf_counter()
    search = bot.mcts_search(game.new_initial_state())
    return (time.perf_counter() - start) / games, search.explore_count


def playouts() -> Iterator[Row]:
    for name, rules, games, their_name, their_games in [
        ("Reversi", "reversi", 200_000, "othello", 500),
        ("Connect Four", "connect4", 1_000_000, "connect_four", 15_000),
        ("Gomoku", "gomoku", 100_000, "gomoku", 1_500),
        ("tic-tac-toe", "tictactoe", 3_000_000, "tic_tac_toe", 150_000),
    ]:
        timing = partial(ours, "playouts", rules, str(games), "1")
        us, them = best(timing, partial(open_spiel, their_name, their_games))
        label = f"{name[0].upper()}{name[1:]} playouts in bulk v. OpenSpiel"
        yield Row(f"A random game of {name}, in bulk", us, "OpenSpiel", them, label=label)
    one, two = best(*(partial(ours, "playouts", "reversi", "500000", n) for n in "12"), agree=True)
    yield Row("The same for Reversi on two threads", two, "One thread", one)


def calls() -> Iterator[Row]:
    empty = partial(ours, "empty")
    for name, kind, small, large in [
        ("the tally", "tally", "3", "1000"),
        ("tic-tac-toe", "move", "tictactoe", "tictactoe:n=1000"),
        ("Connect Four", "move", "connect", "connect:rows=1000,cols=1000"),
        ("Gomoku", "move", "gomoku", "gomoku:rows=1000,cols=1000"),
    ]:
        us, big, call = best(partial(ours, kind, small), partial(ours, kind, large), empty)
        yield Row(f"A move of {name}", us, "An empty call", call, is_cost=True)
        yield Row("The same on 1,000 × 1,000", big, "The usual board", us, is_cost=True)
    us, call = best(partial(ours, "move", "reversi"), empty)
    yield Row("A move of Reversi", us, "An empty call", call, is_cost=True)
    hashing, copying, call = best(partial(ours, "hash"), partial(ours, "copy"), empty)
    yield Row("Reversi's hash", hashing, "An empty call", call, is_cost=True)
    yield Row("Copying a game of Reversi", copying, "An empty call", call, is_cost=True)
    for name, rules in [("reversi_check_move", "reversi"), ("connect_check_win", "connect")]:
        us, loop = best(partial(ours, "check", rules), partial(ours, "loop", rules), agree=True)
        yield Row(f"`{name}`", us, "A plain C loop and an empty call", loop + call, is_cost=True)


def searches() -> Iterator[Row]:
    """The same code in C, on our calls and on a bitboard of its own."""
    for work, kind in [
        ("A node of alpha-beta in Reversi, by `moves` and `flips`", "reversi"),
        ("A node of alpha-beta in Connect Four", "connect4"),
        ("One random game of Connect Four per call", "playout"),
    ]:
        us, them = best(partial(ours, kind, "ours"), partial(ours, kind, "plain"), agree=True)
        yield Row(work, us, "An inlined bitboard", them, is_cost=True)


def race() -> Iterator[Row]:
    yield from perft()
    yield from searches()
    yield from calls()
    yield from playouts()
