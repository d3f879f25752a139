"""Threads, signals, forks and pickles."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import cloudpickle
import pytest

import gridrules
from gridrules import Batch, Bot, Error, Game

linux = pytest.mark.skipif(
    sys.platform != "linux", reason="it forks, or looks for threads in /proc"
)
VAST = "connect6:rows=3000,cols=3000"


def test_everything_public_crosses_by_cloudpickle():
    class Local(Game):
        def __init__(self, name):
            super().__init__("reversi")
            self.name = name

    game, bot = Local("ours"), Bot()
    game.play("f5")
    things = [getattr(gridrules, name) for name in gridrules.__all__]
    things += [bot.choose(game), bot.review(game, depth=1), game.playouts(3), game.kind]
    functions = [lambda: game, game.copy, Game.load, Batch.from_games, Batch("connect4", 2)]
    program = """
import pickle, sys
things, (closure, copy, load, from_games, batch) = pickle.load(sys.stdin.buffer)
game = closure()
print(game.name, load(copy().save()).write_moves(), len(from_games([game])), len(batch), things)
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", program], input=cloudpickle.dumps((things, functions)), timeout=60
    )
    assert printed.startswith(b"ours f5 1 2 ") and repr(things[-4:])[1:].encode() in printed


def played():
    game = Game("gomoku")
    game.play_all([112, 113])
    return game


def is_at_work():
    """Whether the library has a thread running."""
    names = []
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            names.append(name.read_text())
    return "gridrules\n" in names


@contextmanager
def interrupted():
    """Another thread sends Ctrl-C, which it can only do once the GIL is released."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.02, os.kill, [os.getpid(), signal.SIGINT])
    yield timer.start
    timer.join()
    # Nothing is left running for good.
    deadline = time.monotonic() + 120
    while is_at_work():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@linux
@pytest.mark.parametrize("rules", ["connect4", "reversi", "reversi:rows=12,cols=12", "renju"])
def test_ctrl_c_ends_a_count(rules):
    for count in (lambda: Game(rules).perft(40), lambda: Game(rules).playouts(2**60)):
        with interrupted() as soon, pytest.raises(KeyboardInterrupt):
            soon()
            count()


@linux
def test_ctrl_c_ends_a_puzzle_and_a_review():
    bot = Bot()
    for search in (lambda: bot.puzzle(played(), 59), lambda: bot.review(played(), seconds=1e6)):
        with interrupted() as soon, pytest.raises(KeyboardInterrupt):
            soon()
            search()


@linux
def test_ctrl_c_does_not_wait_for_long_work_and_loses_nothing():
    game, bot, text = Game(VAST), Bot(), " " * 2**26 + "a1"
    for call in (
        lambda: game.read_moves(text),
        lambda: Batch("connect4", 300_000),
        Game("tictactoe:n=4096").write_diagram,
        lambda: bot.start_hints(game),
    ):
        with interrupted() as soon:
            with pytest.raises(KeyboardInterrupt):
                soon()
                call()
            assert is_at_work()
    assert game.ply == 0 and game.is_legal(bot.result().move)


def test_a_long_change_takes_its_turn_among_short_ones():
    game = Game("gomoku:rows=200,cols=200,k=201")
    with ThreadPoolExecutor(1) as pool:
        long = pool.submit(game.read_moves, " ".join(map(game.write_move, range(30_000))))
        short = 0
        while not long.done() and short < 10_000:
            game.play(30_000 + short)
            short += 1
            time.sleep(0)
        long.result()
    assert game.ply == sum(game.pieces) == 30_000 + short


def test_threads_share_a_bot_and_a_batch():
    bot, batch = Bot(3), Batch("gomoku:rows=30,cols=30,k=30", 400)

    def work(turn):
        batch.step([turn] * len(batch))
        game = Game(["connect4", "reversi"][turn % 2])
        return game.is_legal(bot.choose(game).move)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(40)))
    assert sorted(batch.game(399).history()) == list(range(40))


@linux
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_never_waits_for_a_thread_of_its_parent():
    game, bot, done = Game("gomoku"), Bot(memory_mb=1), threading.Event()
    small, large = Batch("connect4", 64), Batch("connect4", 20_000)

    def repeat(call):
        while not done.is_set():
            call()

    def child():
        signal.alarm(60)
        assert Game.load(game.save()).ply == game.ply
        assert bot.solve(Game("tictactoe")).exact
        small.step(small.random_actions())
        try:
            large.step(large.random_actions())
        except Error as error:
            assert "forked" in str(error)
        return 0

    calls = [
        lambda: (game.play("h8"), game.perft(2), game.undo()),
        lambda: bot.solve(Game("gomoku"), cancel=done),
        lambda: small.step(small.random_actions()),
        lambda: large.step(large.random_actions()),
    ]
    threads = [threading.Thread(target=repeat, args=[call]) for call in calls]
    for thread in threads:
        thread.start()
    try:
        for _ in range(10):
            if (process := os.fork()) == 0:
                status = 1
                try:
                    status = child()
                finally:
                    os._exit(status)
            assert os.waitpid(process, 0)[1] == 0
    finally:
        done.set()
        for thread in threads:
            thread.join()
