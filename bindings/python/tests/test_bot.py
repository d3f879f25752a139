import math
import signal
import subprocess
import sys
import threading

import numpy
import pytest

from gridrules import BadInput, Bot, Error, Game, IllegalMove, Outcome, Status


def test_a_bot_wins_in_one():
    game, bot = Game("tictactoe"), Bot(memory_mb=1)
    game.read_moves("a3 b3 a2 c3")
    assert bot.choose(game).move == 6
    choice = bot.solve(game)
    assert (choice.exact, choice.outcome, choice.plies) == (True, Outcome.FIRST_WON, 1)
    hints = bot.hints(game)
    assert list(hints) == game.legal_moves() and hints[6].score == 3 and bot.line() == [6]
    bot.reset()
    with pytest.raises(Error) as caught:
        bot.result()
    assert caught.value.status is Status.NO_SEARCH


def test_a_seed_reproduces_a_game_however_it_is_sliced():
    game, whole, sliced = Game("connect4"), Bot(6, seed=3), Bot(6, seed=3)
    while not game.outcome:
        sliced.start(game)
        while not sliced.step(0):
            pass
        assert whole.choose(game) == sliced.result()
        game.play(sliced.result().move)
    with pytest.raises(IllegalMove):
        whole.choose(game)


@pytest.mark.parametrize("seconds", [math.inf, 10**400, numpy.int32(3000), numpy.int32(2**31 - 1)])
def test_a_long_time_does_not_overflow(seconds):
    bot = Bot(memory_mb=1)
    bot.start_solve(Game("gomoku"), seconds=seconds, nodes=20_000)
    assert bot.step(seconds) and bot.result().nodes >= 20_000


def test_limits_stop_a_search_that_would_never_end():
    game, bot = Game("gomoku"), Bot()
    for limits in ({"seconds": 0.01}, {"seconds": 0}, {"seconds": -1}, {"nodes": 0}):
        assert not bot.solve(game, **limits).exact
    bot.start_solve(game, nodes=500)
    assert bot.step(math.inf) and bot.result().nodes >= 500


def test_another_thread_runs_and_cancels():
    game, cancel = Game("gomoku"), threading.Event()

    def meddle():
        game.play("h8")
        cancel.set()

    threading.Timer(0.05, meddle).start()
    assert not Bot().solve(game, cancel=cancel).exact and game.ply == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_stops_a_search():
    program = f"""
import os, signal, threading, gridrules
signal.signal({signal.SIGINT:d}, signal.default_int_handler)
bot = gridrules.Bot()
try:
    threading.Timer(0.1, os.kill, [os.getpid(), {signal.SIGINT:d}]).start()
    bot.solve(gridrules.Game("gomoku"))
except KeyboardInterrupt:
    print(bot.solve(gridrules.Game("tictactoe")).outcome.name)
"""
    assert subprocess.check_output([sys.executable, "-c", program], timeout=60) == b"DRAW\n"


def test_bad_arguments_are_refused():
    with pytest.raises(BadInput, match="from 1 to 10"):
        Bot(11)
    with pytest.raises(BadInput, match="not a number"):
        Bot().choose(Game("reversi"), seconds=math.nan)
    for call in (lambda: Bot("5,seed=1"), lambda: Bot().choose("reversi")):
        with pytest.raises(TypeError):
            call()


def test_threads_share_a_search():
    game = Game("connect4")
    game.read_moves("44444533332")
    alone = {mv: hint.score for mv, hint in Bot(book=False).hints(game, seconds=600).items()}
    shared = Bot(book=False).hints(game, seconds=600, threads=4)
    assert {mv: hint.score for mv, hint in shared.items()} == alone
    solved = Bot(book=False).solve(game, threads=3)
    assert solved.exact and solved.score == alone[solved.move] == max(alone.values())
    assert Bot(5).choose(game, threads=2) == Bot(5).choose(game)
    with pytest.raises(BadInput, match="threads is 0"):
        Bot().solve(game, threads=0)
