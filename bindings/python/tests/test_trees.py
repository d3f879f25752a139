import pickle

import pytest

from gridrules import (
    Archive,
    BadInput,
    Format,
    Game,
    IllegalMove,
    Mark,
    Player,
    Reason,
    Tree,
    TreeNode,
)


def test_a_tree_is_edited_and_written():
    tree = Archive("(;GM[4]RE[B+R];B[hh]LB[aa:x];W[ig])").tree(0)
    last = tree.last()
    first = tree.node(last).parent
    other = tree.add(first, "i7")
    tree.set_comment(other, "Zoë")
    tree.set_mark(other, Mark.GOOD)
    tree.set_clock(other, 1500, None)
    assert tree.node(other) == TreeNode(first, 128, Player.SECOND, "Zoë", Mark.GOOD, 1500, None)
    assert (tree.children(first), tree.skipped()) == ([last, other], ["1 LB value"])
    assert [tree.game(it).reason for it in (last, other)] == [Reason.RESIGNED, Reason.NONE]
    assert pickle.loads(pickle.dumps(tree)).save() == tree.save()
    tree.promote(other)
    tree.remove(last)
    assert "1. h8 i7! {[%clk 0:00:01.5] Zoë} 1-0" in tree.write_record(Format.PGN)


def test_a_refused_edit_changes_nothing():
    game = Game("connect4")
    game.read_moves("44")
    tree = Tree(game)
    with pytest.raises(IllegalMove):
        tree.add(0, 0)
    for call in (
        lambda: tree.node(-1),
        lambda: tree.remove(0),
        lambda: tree.set_mark(1, 7),
        lambda: tree.set_clock(1, -5, None),
        lambda: tree.set_game(Game("reversi")),
    ):
        with pytest.raises(BadInput):
            call()
    assert tree.save() == game.save()


def test_wthors_names_are_given_and_pickled():
    games = bytes([20, 26, 1, 1, 1] + [0] * 11) + bytes(68)
    names = bytes([20, 26, 1, 1, 0, 0, 0, 0, 1] + [0] * 7) + b"Ann".ljust(20, b"\0")
    assert pickle.loads(pickle.dumps(Archive(games, names=[names])))[0].tag("first") == "Ann"
