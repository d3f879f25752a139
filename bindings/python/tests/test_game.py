import copy
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest

import gridrules
from gridrules import PASS, BadInput, Game, IllegalMove, Kind, Outcome, Player, Status, Tally


def after(rules, moves):
    game = Game(rules)
    game.read_moves(moves)
    return game


def test_reversi():
    game = Game("reversi")
    assert (game.rules, game.last_move, game.perft(3)) == ("reversi:rows=8,cols=8", None, 56)
    assert (game.legal_moves(), game.flips("d3")) == ([19, 26, 37, 44], [27])
    assert game.place(2, 3, Player.FIRST) is Outcome.IN_PLAY
    assert (game.last_flips(), game.pieces, game.score) == ([27], (4, 1), (4, 1))
    assert (game.cell(3, 3), game.cells()[3]) == (Player.FIRST, [0, 0, 0, 1, 1, 0, 0, 0])
    game.read_moves("c3 b3 b2 f5 a3 a1 c1".encode("utf-16"))
    assert game.legal_moves() == [PASS] and game.is_legal("pass") and not game.is_legal("z9")
    game.undo()
    assert (game.ply, game.undone) == (7, 1)
    game.redo()
    game.reset()
    assert game.position_hash() == Game("othello").position_hash()


def test_connect_four():
    game = Game("connect4")
    game.play_all(iter([35, 36, 28, 29]))
    game.play_as("1", Player.FIRST)
    game.play(game.landing(1))
    assert (game.read_move("1"), game.write_move(14)) == (14, "1")
    assert game.drop(0) is Outcome.FIRST_WON is game.outcome
    assert (game.winning_cells(), game.last_move) == ([14, 21, 28, 35], 14)
    assert (game.write_moves(), game.to_move, game.playouts(5)) == ("1212121", 0, (5, 0, 0))
    assert (game.kind, game.rows, game.cols, game.k, game.gravity) == (Kind.CONNECT, 6, 7, 4, True)


def test_positions():
    game = Game("tictactoe")
    game.set_position([[1, 0, 0], [0, 2, 0], [0, 0, 0]], Player.SECOND)
    assert game.write_position() == "X../.O./... O"
    game.read_position(str(game.cells()))
    assert str(game) == "  a b c\n3 X . .\n2 . O .\n1 . . .\nX to move"


def test_the_tally():
    tally = Tally(2)
    assert [tally.move(0, 0, 2), tally.move(1, 1, 2)] == [Player.NOBODY, Player.SECOND]
    tally.undo(1, 1, 2)
    tally.reset()
    with pytest.raises(BadInput):
        tally.undo(0, 0, 2)


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, pickle.dumps])
def test_only_games_are_copied(twin_of):
    for other in (Tally(2), gridrules.Bot()):
        with pytest.raises(TypeError, match="only a Game"):
            twin_of(other)


@pytest.mark.parametrize(
    ("call", "kind", "status", "message", "position"),
    [
        (lambda game: game.play("d3"), IllegalMove, Status.OCCUPIED, "occupied", None),
        (lambda game: game.play_as(18, 1), IllegalMove, Status.OUT_OF_TURN, "out of turn", None),
        (lambda game: game.play_all([18, 0]), IllegalMove, Status.FLIPS_NOTHING, "flips", 1),
        (lambda game: game.read_moves("c3 \ud800"), BadInput, Status.BAD_TEXT, "character 4", 3),
        (lambda game: game.play(2**32 + 18), BadInput, Status.BAD_ARGUMENT, "4294967314", None),
        (lambda game: game.play_all([2**40]), BadInput, Status.BAD_ARGUMENT, "not fit", None),
        (lambda game: game.playouts(-1), BadInput, Status.BAD_ARGUMENT, "negative", None),
        (lambda game: game.set_position([[0] * 64]), BadInput, Status.BAD_SIZE, "8 rows", None),
        (lambda game: game.set_position([[-1] * 8] * 8), BadInput, Status.BAD_ARGUMENT, "-1", None),
        (lambda game: Game("reversi\0:rows=6"), BadInput, Status.BAD_RULES, "NUL", 7),
        (lambda game: Game.load(""), BadInput, Status.BAD_SAVE, "saved game", 0),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(call, kind, status, message, position):
    game = after("reversi", "d3")
    with pytest.raises(kind, match=message) as caught:
        call(game)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), twin.status, twin.position) == (kind, status, position)
    assert str(twin) == str(caught.value) and game.history() == [19]


@pytest.mark.parametrize("wrong", [None, 1.5, np.float32(19), [19]])
def test_a_wrong_type_is_a_type_error(wrong):
    for call in (Game, Game.load, Game("reversi").play, Tally):
        with pytest.raises(TypeError):
            call(wrong)


class Named(Game):
    pass


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_copies_are_whole_and_independent(twin_of):
    game = Named("gomoku")
    game.name = "final"
    game.read_moves("h8 i9")
    game.undo()
    twin = twin_of(game)
    assert (type(twin), twin.name, twin.save()) == (Named, "final", game.save())
    twin.redo()
    assert (game.ply, twin.ply) == (1, 2)


def test_a_pickle_of_version_1_opens():
    save = "gridrules-save 1\\u000arules tictactoe:n=4\\u000astart XX...O.........X O\\u000a"
    save += "moves c4 a1\\u000aredo b1\\u000acrc32 f8ef1b27"
    pickled = f"c__builtin__\ngetattr\n(cgridrules\nGame\nVload\ntR(V{save}\ntR."
    assert pickle.loads(pickled.encode()).write_moves() == "c4 a1"


def test_games_cross_to_other_processes():
    games = [after("connect4", moves) for moves in ("4", "44")]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [game.write_moves() for game in pool.map(Game.copy, games)] == ["4", "44"]
        with pytest.raises(IllegalMove):
            pool.apply(Game.undo, [Game("reversi")])


def test_threads_share_a_game():
    game = Game("gomoku:rows=40,cols=40,k=40")

    def meddle(turn):
        with suppress(IllegalMove):
            game.play(turn * 7 % 1600)
            if turn % 5 == 0:
                game.undo()
        return Game.load(game.save()).ply

    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(meddle, range(1500))) > 512
    assert game.ply == sum(game.pieces) == len(game.history())


@pytest.mark.parametrize(
    ("rules", "move", "labels"),
    [
        ("tictactoe", "b2", "abc321"),
        ("connect4", "4", "1234567"),
        ("reversi:rows=4,cols=4", "b1", "abcd1234"),
    ],
)
def test_a_game_draws_itself(rules, move, labels):
    game = after(rules, move)
    picture = ElementTree.fromstring(game._repr_svg_())
    assert "".join(picture.itertext()).replace("\n", "") == labels
    assert game.write_svg(numbers=True, marks=[move]) != game.write_svg() == game._repr_svg_()
    with pytest.raises(IllegalMove, match="mark 99 is off the board"):
        game.write_svg(marks=[99])


def test_a_huge_board_is_not_drawn():
    assert Game("tictactoe:n=101")._repr_svg_() is None
