import pickle
import threading

import pytest

from gridrules import BadInput, Bot, Error, Fault, Game, Grade, IllegalMove, Outcome, Player, Status


def after(rules, moves):
    game = Game(rules)
    game.read_moves(moves)
    return game


def test_hints_rank_and_take_names():
    game, bot = Game("connect4"), Bot()
    hints = bot.hints(game)
    game.play("4")
    assert [hint.chance for hint in hints.values()] == [0, 0, 5000, 10_000, 5000, 0, 0]
    assert bot.ranking()[0] == 38 and bot.hint("4") == hints[38] and hints[38].depth == 41
    with pytest.raises(Error) as caught:
        Bot().hint("4")
    assert caught.value.status is Status.NO_SEARCH


def test_limits_of_depth_moves_and_outcome():
    game, bot = Game("reversi"), Bot(10)
    assert bot.choose(game, depth=3).depth == 3
    assert list(bot.hints(game, depth=1, among=["f5", 19])) == [19, 37]
    assert bot.solve(after("tictactoe", "a3 b3 a2 c3"), among=["c1"]).move == 8
    late = after("connect4", "4453362114")
    quick, exact = Bot().solve(late, outcome_only=True), Bot().solve(late)
    assert quick.outcome is exact.outcome and quick.nodes < exact.nodes
    for limits, kind in [({"depth": 0}, BadInput), ({"among": ["a1"]}, IllegalMove)]:
        with pytest.raises(kind):
            bot.choose(game, **limits)
    with pytest.raises(TypeError, match="list of moves"):
        bot.choose(Game("connect4"), among="12")


def test_levels_take_tenths():
    assert Game("reversi").is_legal(Bot(4.1 + 0.2).choose(Game("reversi")).move)
    for level in (9.5, 4.25, float("nan")):
        with pytest.raises(BadInput, match="level|number"):
            Bot(level)


def test_a_review():
    game, bot, cancel = after("tictactoe", "b2 b3 a1 c3 a3 a2 c1"), Bot(), threading.Event()
    reviews = bot.review(game)
    assert [(it.ply, it.played) for it in reviews] == list(enumerate(game.history()))
    [blunder] = [it for it in reviews if it.grade is Grade.BLUNDER]
    assert (blunder.ply, blunder.player, blunder.before, blunder.after) == (
        1,
        Player.SECOND,
        5000,
        0,
    )
    assert (blunder.reason, blunder.count, blunder.played_plies) == (Fault.ALLOWED_WIN, 3, 6)
    assert blunder.cells == blunder.refutation[:1] and blunder.better_line[0] == blunder.best
    cancel.set()
    assert bot.review(game, cancel=cancel) == [] == bot.review(Game("reversi"))
    bot.choose(Game("tictactoe"))
    with pytest.raises(Error, match="not for a review"):
        bot.reviews()


def test_puzzles_threats_and_openings():
    game, bot = after("connect4", "4455"), Bot(seed=1)
    assert sorted(bot.puzzle(game, 3)) == game.forks(Player.FIRST) == [37, 40]
    assert game.copy().play_all(bot.line()) is Outcome.FIRST_WON
    game.play("3")
    assert game.winning_moves(Player.FIRST) == [36, 40] and game.winning_moves(2) == []
    assert after("reversi", "d3c3b3b2f5a3a1").stable_discs() == [0]
    opening = bot.opening(Game("reversi"), 4)
    assert len(opening) == 4 and opening == Bot(seed=1).opening(Game("reversi"), 4)


def test_a_made_puzzle_and_an_openings_name():
    game, bot = Game("connect4"), Bot(seed=20261231)
    puzzle = bot.make_puzzle(game, 2)
    game.play_all(puzzle.moves)
    assert bot.puzzle(game, puzzle.plies) == [puzzle.solution]
    assert after("renju", "h8 h9 i9").opening_name() == "Kagetsu" and game.opening_name() is None


def test_the_hints_of_a_large_board_are_a_dict_that_later_searches_leave_alone():
    game, bot = after("gomoku:rows=80,cols=80", "h8"), Bot()
    hints = bot.hints(game, nodes=500)
    wanted = {move: bot.hint(move) for move in game.legal_moves()}
    best = bot.result().move
    assert bot.choose(Game("tictactoe")) == bot.result()
    assert isinstance(hints, dict) and list(hints) == game.legal_moves()
    for same in (hints, dict(hints), {**hints}, hints.copy(), hints | {}, {} | hints):
        assert same == wanted and wanted == same and not same != wanted  # noqa: SIM202
    assert pickle.loads(pickle.dumps(hints)) == wanted and repr(hints) == repr(wanted)
    assert list(reversed(hints.values()))[0] == wanted[6399] == hints.popitem()[1]
    assert hints.get(best) == hints.pop(best) == wanted[best] and hints.get(best) is None


def test_ratings_and_resignation():
    game = after("connect4", "44335")
    rating = Bot(6).rating(game)
    assert Bot(rating=rating).rating(game) == rating > Bot().rating(game)
    assert Bot().choose(game).resign and not Bot().choose(Game("connect4")).resign
    with pytest.raises(BadInput, match="not both"):
        Bot(3, rating=1000)
