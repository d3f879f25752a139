"""Threads, signals, forks and pickles."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import cloudpickle
import pytest

import gridrules
from gridrules import Batch, Bot, Error, Game

posix = pytest.mark.skipif(sys.platform == "win32", reason="it forks, or sends a POSIX signal")
VAST = "tictactoe:n=2000"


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


def long_calls():
    vast, text = Game(VAST), " " * 2**27 + "a1"
    return {
        "solve": lambda: Bot().solve(Game("gomoku")),
        "puzzle": lambda: Bot().puzzle(Game("gomoku"), 59),
        "review": lambda: Bot().review(played("gomoku"), seconds=1000),
        "start": lambda: Bot().start_hints(vast),
        "diagram": lambda: Game("tictactoe:n=4096").write_diagram(),
        "read_moves": lambda: vast.read_moves(text),
        "batch": lambda: Batch("connect4", 500_000),
        **{
            f"{name} {rules}": lambda rules=rules, call=call: call(Game(rules))
            for rules in ["connect4", "reversi", "reversi:rows=12,cols=12", "renju"]
            for name, call in [
                ("perft", lambda it: it.perft(40)),
                ("playouts", lambda it: it.playouts(2**60)),
            ]
        },
    }


def played(rules):
    game = Game(rules)
    game.play_all([112, 113])
    return game


@posix
@pytest.mark.parametrize("name", long_calls())
def test_a_long_call_lets_a_thread_run_and_stops_on_ctrl_c(name):
    call, threads = long_calls()[name], len(os.listdir("/proc/self/task"))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.02, os.kill, [os.getpid(), signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call()
    # Nothing is left running for good.
    deadline = time.monotonic() + 120
    while len(os.listdir("/proc/self/task")) > threads:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_long_change_takes_its_turn_among_short_ones():
    game = Game("gomoku:rows=200,cols=200,k=200")
    game.play_all(range(0, 40_000, 2))
    many = [cell for cell in range(1, 39_000, 2)]
    with ThreadPoolExecutor(2) as pool:
        long = pool.submit(game.read_moves, " ".join(map(game.write_move, many[:6000])))
        for cell in range(39_001, 39_100, 2):
            game.play(cell)
            time.sleep(0)
        long.result()
    assert game.ply == sum(game.pieces) == 20_000 + 6000 + 50


def test_threads_share_a_bot_and_a_batch():
    bot, batch = Bot(3), Batch("gomoku:rows=30,cols=30,k=30", 400)

    def work(turn):
        batch.step([turn] * len(batch))
        game = Game(["connect4", "reversi"][turn % 2])
        return game.is_legal(bot.choose(game).move)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(40)))
    assert sorted(batch.game(399).history()) == list(range(40))


@posix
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
