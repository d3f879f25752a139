import pickle

import pytest

from gridrules import (
    STAY,
    SWAP,
    BadInput,
    Bot,
    Foul,
    Game,
    IllegalMove,
    Kind,
    Outcome,
    Phase,
    Player,
    Status,
)


def after(rules, moves):
    game = Game(rules)
    game.read_moves(moves)
    return game


def test_a_forbidden_move_is_illegal():
    game = after("renju", "f8 a1 g8 a3 h9 a5 h10 a7")
    for call in (game.play, game.check_move, game.read_moves):
        with pytest.raises(IllegalMove, match="two threes") as caught:
            call("h8")
        assert caught.value.status is Status.FORBIDDEN
    assert not game.is_legal("h8") and game.cell(7, 7) is Player.NOBODY


def test_a_plain_game_has_none_of_it():
    game = Game("gomoku")
    assert (game.misere, game.stones_left, game.block, game.blocks()) == (False, 1, None, [])


def test_misere():
    game = after("tictactoe:misere=1", "a3 a2 b3 b2 c3")
    assert game.misere is True and (game.outcome, game.stones_left) == (Outcome.SECOND_WON, 0)


def test_a_turn_of_two_stones():
    game = after("connect6", "j10")
    assert (game.to_move, game.stones_left) == (Player.SECOND, 2)
    game.play("a1")
    assert (game.to_move, game.stones_left) == (Player.SECOND, 1)


def test_captures():
    game = after("pente", "a19 b19 a18 c19")
    assert game.flips("d19") == [1, 2]
    game.play("d19")
    assert (game.last_flips(), game.score, game.pieces) == ([1, 2], (1, 0), (3, 0))


def test_pops():
    game = after("popout", "4 4")
    assert game.pop(3) is Outcome.IN_PLAY
    assert (game.last_move, game.cell(5, 3)) == (game.read_move("p4"), Player.SECOND)
    game.play("p4")
    assert game.pieces == (0, 0)


@pytest.mark.parametrize(
    ("rules", "col", "status"),
    [
        ("popout", 0, Status.FORBIDDEN),
        ("popout", -1, Status.OFF_BOARD),
        ("popout", 7, Status.OFF_BOARD),
        ("connect4", 0, Status.OFF_BOARD),
    ],
)
def test_a_refused_pop_plays_nothing(rules, col, status):
    game = Game(rules)
    with pytest.raises(IllegalMove) as caught:
        game.pop(col)
    assert (caught.value.status, game.ply) == (status, 0)


def test_blocks():
    game = after("ultimate", "e5 d6")
    assert (game.kind, game.block) == (Kind.TICTACTOE, 0)
    game.read_moves("b8 e6 e8 f6")
    assert game.blocks()[4] is Outcome.SECOND_WON and game.blocks().count(Outcome.IN_PLAY) == 8
    game.play("h8")
    assert game.block is None


def test_walls():
    game = after("gomoku:rows=2,cols=3,k=2,walls=b2", "a1")
    assert game.cell(0, 1) is Player.WALL and game.cells() == [[0, 3, 0], [1, 0, 0]]
    with pytest.raises(IllegalMove, match="wall"):
        game.play("b2")
    game.set_position(game.cells())
    assert str(game) == "  a b c\n2 . # .\n1 X . .\nO to move"
    with pytest.raises(BadInput):
        Game("gomoku:rows=2,cols=3,k=2").set_position(game.cells())


@pytest.mark.parametrize(
    "rules",
    ["renju", "caro", "connect6", "pente", "popout", "ultimate", "reversi:misere=1,walls=a1"],
)
def test_a_bot_plays_a_game_that_pickles(rules):
    game, bot = Game(rules), Bot(level=2)
    while not game.outcome:
        game.play(bot.choose(game).move)
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.history(), twin.position_hash()) == (game.history(), game.position_hash())


def test_an_opening_rule_survives_a_pickle():
    game = after("renju:opening=rif", "h8 h9 j10")
    assert (game.phase, game.legal_moves()) == (Phase.CHOOSE, [STAY, SWAP])
    game.read_moves("swap i9 a15")
    game = pickle.loads(pickle.dumps(game))
    assert (game.phase, game.swapped, game.offers, game.offered()) == (Phase.OFFER, True, 2, [0])


def test_forbidden_cells_have_their_causes():
    game = after("renju", "f8 a1 g8 a3 h9 a5 h10")
    assert game.forbidden_cells() == [112]
    assert (game.foul("h8"), game.foul(0)) == (Foul.DOUBLE_THREE, Foul.NONE)


def test_a_cube_has_layers():
    game = Game("qubic:wrap=1")
    assert (game.layers, game.rows, game.cols, game.wrap) == (4, 16, 4, True)
