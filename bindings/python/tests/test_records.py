import pickle

import pytest

from gridrules import Archive, BadInput, Batch, Format, Game, IllegalMove, Outcome, Player, Reason

TREES = "(;GM[4]PB[Zoë]RE[B+R];B[hh];W[ig])\n(;GM[4];B[hh];W[hh])\n(;GM[4]RE[W+];B[aa])"


def test_an_ending_and_tags_are_kept_and_taken_back():
    game = Game("connect6")
    game.read_moves("j10 a1 a2 k10")
    game.set_tag("first", "Zoë ]\n")
    game.end(Outcome.SECOND_WON, Reason.OUT_OF_TIME)
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.outcome, twin.reason) == (Outcome.SECOND_WON, Reason.OUT_OF_TIME)
    assert (twin.tags(), twin.tag("FIRST"), twin.tag("x")) == ({"first": "Zoë ]\n"}, "Zoë ]\n", "")
    for call in (lambda: game.play("a3"), lambda: Batch.from_games([game])):
        with pytest.raises(IllegalMove, match="over"):
            call()
    game.undo_turn(Player.SECOND)
    assert (game.write_moves(), game.reason) == ("j10", Reason.NONE)


def test_a_bad_ending_or_tag_changes_nothing():
    game = Game("reversi")
    for call in (
        lambda: game.end(Outcome.IN_PLAY, Reason.AGREED),
        lambda: game.end(Outcome.DRAW, Reason.NONE),
        lambda: game.end(Outcome.DRAW, Reason.UNSTATED),
        lambda: game.set_tag("", "x"),
        lambda: game.set_tag("first", "a\0b"),
        lambda: game.set_tag("first", "\ud800"),
        lambda: game.write_record(Format.PSQ),
        lambda: game.write_record(9),
    ):
        with pytest.raises(BadInput):
            call()
    assert game.save() == Game("reversi").save()


def test_a_damaged_game_is_refused_by_itself(tmp_path):
    (tmp_path / "games.sgf").write_text(TREES, encoding="utf-16")
    for archive in (Archive(TREES), pickle.loads(pickle.dumps(Archive(tmp_path / "games.sgf")))):
        games = iter(archive)
        first = next(games)
        assert (len(archive), first.tag("first"), first.reason) == (3, "Zoë", Reason.RESIGNED)
        with pytest.raises(IllegalMove, match="line 2"):
            next(games)
        assert next(games).reason is archive[-1].reason is Reason.UNSTATED
        with pytest.raises(IndexError):
            archive[3]


@pytest.mark.parametrize(
    ("rules", "moves", "form"),
    [
        ("reversi", "f5d6", Format.GGF),
        ("connect4", "4453", Format.PGN),
        ("pente", "j10 a1", Format.SGF),
        ("renju", "h8 i9", Format.PSQ),
    ],
)
def test_what_is_written_reads_back(rules, moves, form):
    game = Game(rules)
    game.read_moves(moves)
    game.set_tag("second", 'a "b" [c]')
    game.end(Outcome.DRAW, Reason.AGREED)
    assert [it.save() for it in Archive(game.write_record(form) * 2)] == [game.save()] * 2


def test_a_list_needs_its_rules():
    assert [game.ply for game in Archive(b"4453 -2\n121 0\n", "connect4")] == [4, 3]
    with pytest.raises(BadInput, match="rules"):
        Archive(b"4453 -2\n")


def test_likely_slips_are_named():
    game = Game("renju")
    with pytest.raises(TypeError, match="outcome first"):
        game.end(Reason.RESIGNED, Outcome.SECOND_WON)
    assert not game.outcome
    with pytest.raises(BadInput, match="its name is a Path"):
        Archive("games.SGF")
