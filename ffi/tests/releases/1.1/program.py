"""A Python program written against release 1.1, which uses every name that it added. Never edit it."""

import base64
import pickle
import sys
import threading
import zlib
from enum import IntEnum

import gymnasium
import numpy as np

from gridrules import (
    Archive,
    Batch,
    Bot,
    Format,
    Game,
    Grade,
    Outcome,
    Player,
    Reason,
    Review,
    Status,
    Symmetries,
)
from gridrules.gymnasium import Env as VersusBot
from gridrules.pettingzoo import Env as TwoPlayers

results: list[bool] = []


def same(found: object, expected: object) -> None:
    """Checks a value and its type. An array stands for its list."""
    found = found.tolist() if isinstance(found, np.ndarray) else found
    results.append(isinstance(found, type(expected)) and found == expected)
    if not results[-1]:
        print(f"{__file__}:{sys._getframe(1).f_lineno}: {found!r} is not {expected!r}")


def after(rules: str, moves: str) -> Game:
    game = Game(rules)
    game.read_moves(moves)
    return game


def numbered(kind: type[IntEnum], first: int, names: str) -> None:
    same([kind[name] for name in names.split()], list(range(first, first + len(names.split()))))


def variants() -> None:
    numbered(Player, 3, "WALL")
    numbered(Status, 30, "FORBIDDEN")
    game = after("ultimate", "e5")
    same((game.block, game.stones_left, game.misere), (4, 1, False))
    same(game.blocks(), [Outcome.IN_PLAY] * 9)
    same(after("popout", "4 4").pop(col=3), Outcome.IN_PLAY)


def records() -> None:
    numbered(Reason, 0, "NONE RESIGNED OUT_OF_TIME AGREED FORFEITED UNSTATED")
    numbered(Format, 1, "GGF PGN SGF PSQ")
    game = after("renju", "h8 i9")
    game.set_tag(key="first", value="Ann")
    game.end(outcome=Outcome.FIRST_WON, reason=Reason.RESIGNED)
    archive = Archive(data=game.write_record(format=Format.SGF))
    (read,) = archive
    same((len(archive), Archive(b"4453", rules="connect4")[-1].ply), (1, 4))
    same((read.tag(key="first"), read.tags()), ("Ann", {"first": "Ann"}))
    same(read.reason, Reason.RESIGNED)
    read.undo_turn(player=Player.SECOND)
    same(read.ply, 1)


def advice() -> None:
    numbered(Grade, 1, "BEST GOOD INACCURACY MISTAKE BLUNDER")
    bot, game, never = Bot(level=4.5, memory_mb=1), after("tictactoe", "a3"), threading.Event()

    def finish() -> None:
        while not bot.step(0.001):
            pass

    hints = bot.hints(game, depth=9, among=["b2", 8], outcome_only=True, threads=2)
    same((list(hints), hints[4].chance, hints[4].depth > 0), ([4, 8], 5000, True))
    same((bot.ranking(), bot.hint(move="c1").chance), ([4, 8], 0))
    same(bot.choose(game, depth=9, among=[8], threads=1).move, 8)
    same(bot.solve(game, depth=9, among=[8], outcome_only=True, threads=1).chance, 0)
    bot.start(game, depth=9, among=[8])
    bot.start_solve(game, depth=9, among=[8], outcome_only=True)
    bot.start_hints(game, depth=9, among=[8], outcome_only=True)
    same(bot.result().move, 8)

    game.play(1)
    slip = bot.review(game=game, seconds=60, nodes=10**6, depth=None, cancel=never)[1]
    same((slip.ply, slip.player, slip.played, slip.best), (1, Player.SECOND, 1, 4))
    same((type(slip), slip.before, slip.after), (Review, 5000, 0))
    same(slip.grade, Grade.BLUNDER)
    bot.start_review(game=game, seconds=60, nodes=10**6, depth=None)
    finish()
    same(bot.reviews()[1], slip)

    game = after("connect4", "4455")
    same(sorted(bot.puzzle(game=game, plies=3, seconds=60, nodes=10**6, cancel=never)), [37, 40])
    bot.start_puzzle(game=game, plies=3, seconds=60, nodes=10**6)
    finish()
    same(sorted(bot.solutions()), game.forks(player=Player.FIRST))
    same(game.winning_moves(player=Player.FIRST), [])
    same(after("reversi:rows=4,cols=4", "a2 a1").stable_discs(), [0])
    same(len(bot.opening(game=Game("connect4"), plies=2, cancel=never)), 2)
    bot.start_opening(game=Game("connect4"), plies=1)
    finish()
    same(len(bot.line()), 1)


def batches() -> None:
    games = [after("connect4", "121212"), after("connect4", "767676")]
    batch, store = Batch.from_games(games=games), Batch(rules="connect4", games=3)
    same((len(batch), batch.rules), (2, games[0].rules))
    same((games[0].action_of(move="4"), games[0].move_of(action=3)), (3, 38))
    same(batch.observation[0], games[0].observation(player=Player.FIRST).tolist())
    same(batch.legal_action_mask[0], games[0].legal_action_mask().tolist())
    for maps in (batch.symmetries(), games[0].symmetries()):
        cells, actions = maps
        same((type(maps), maps.cells is cells, maps.actions is actions), (Symmetries, True, True))
        same((cells[1, 7], actions[1, 0]), (13, 6))
    same(batch.canonical_hashes(), [games[0].canonical_hash()] * 2)
    store.copy_slots(sources=[1], targets=[2], source=batch)
    same(store.game(slot=2).write_moves(), "767676")

    batch.step(actions=np.zeros(2, np.int64))
    same(batch.rewards, [[1.0, -1.0], [0.0, 0.0]])
    same(batch.current_player, [0, 1])
    same(batch.terminated, [True, False])
    same(batch.final_observation[0, 5, 0], [False, True])
    same((batch.observation.dtype, batch.rewards.dtype), (np.bool_, np.float32))
    batch.reset()
    same(batch.random_actions(seed=1), [0, 1])


def environments() -> None:
    made = gymnasium.make("gridrules/VersusBot-v0", rules="tictactoe", level=1, player=1)
    same(type(made.unwrapped), VersusBot)
    alone = VersusBot(rules="tictactoe", level=1, player=1, render_mode="ansi")
    planes, info = alone.reset(seed=1)
    same((planes.shape, alone.game.ply, alone.level, alone.player), ((3, 3, 2), 0, 1, 1))
    same(info["action_mask"], alone.action_masks().tolist())
    same(alone.step(4)[1:3], (0.0, False))
    _, reward, terminated, _, info = alone.step(4)
    same(
        (reward, terminated, "illegal_action" in info, "X" in alone.render()),
        (-1, True, True, True),
    )

    pair = TwoPlayers(rules="tictactoe", render_mode=None)
    pair.reset(seed=1)
    pair.step(4)
    same((pair.agents, pair.agent_selection), (["player_0", "player_1"], "player_1"))
    same(sorted(pair.observe("player_1")), ["action_mask", "observation"])


def pickles() -> None:
    """What 1.1 pickled."""
    packed = (
        "eNqFUt9r1EAQzm97wScFQRE5EEp86GF7d7SIPuiBBYNH6Xspm83mEsglx2ZyErCgD3f2YN86/r06m7TlHq46C8vs"
        "zjffN7szP5zfB7bRWqB6M5nFss5FherRR8nTbCnwBpUzGo2HqPZ4WRSCwwjXeI6podxPDHhKiDc/MbggQFRnOWSF"
        "Tp8JYACSggR0Ttm8Y8pLFrfp6uxe7KBiS9E/9NtDHzIOjEMp3hUfhn4FTEKf9iJmMvbn5ZIg0ZEvRVz6XPLhUf9k"
        "fJy8HfMEV0R7hRELzUA9K+r5ohlc8lKKwbymqpiUrEH1+FIKekcFsuagS3JbJFWsFTTkBkNjhRMzwl9EGBBbaIY2"
        "LQswfaHcGJpF+xgrOsTNdQeylfkdp9Pplz9k7RYagNFm8sS4M/POQQqkz9OXWiZ9dStCq7fGdH8z6Zlkht4eANLh"
        "tbKy0bb4+53ijvkPOWvd8iRbPOnJLpa9/xS+ass2d4e3P2//we8AapzONpR3LpaZ+NYN1RUGyl7kDYam8hY5a4TU"
        "4+SddS51ytJNv43FGuZEogIMHeVFIqHm49frp8plCRA+pJGdSRaLdnhPW484XM1RRxcYdPqsKgt9b6+6Mfc+l3LO"
        "4P5KAA7+AmbIJfU="
    )
    archive, batch, review, members = pickle.loads(zlib.decompress(base64.b64decode(packed)))
    same((archive[0].write_moves(), batch.game(0).history()), ("4453", [4]))
    same(batch.current_player, [1])
    same((review.played, review.grade, members), (1, Grade.BLUNDER, [Reason.AGREED, Format.SGF]))


if __name__ == "__main__":
    for part in (variants, records, advice, batches, environments, pickles):
        part()
    print(f"1.1's Python program: {sum(results)} passed, {results.count(False)} failed")
    sys.exit(not all(results))
