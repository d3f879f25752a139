"""Pickles that earlier releases wrote. Every later release must open them, so never edit one."""

import base64
import pickle
import zlib

from gridrules import (
    Choice,
    Fault,
    Format,
    Foul,
    Grade,
    IllegalMove,
    Mark,
    Outcome,
    Phase,
    Reason,
    Status,
    Totals,
)


def test_pickles_from_1_0():
    game, choice, totals, error, members = pickle.loads(
        b"(lc__builtin__\ngetattr\n(cgridrules\nGame\nVload\ntR(Vgridrules-save"
        b" 1\\u000arules tictactoe:n=3\\u000astart standard\\u000amoves b2 a3"
        b"\\u000aredo\\u000acrc32 f93455bc\ntR(dbaccopy_reg\n_reconstructor\np0"
        b"\n(cgridrules\nChoice\nc__builtin__\nobject\nNtR(dVmove\nI6\nsVscore\nI3"
        b"\nsVexact\nI01\nsVnodes\nI9\nsVoutcome\ncgridrules\nOutcome\n(I1\ntRsVpli"
        b"es\nI1\nsbag0\n(cgridrules\nTotals\nc__builtin__\ntuple\n(I1\nI2\nI3\nttRa"
        b"cgridrules\nIllegalMove\n(Vours\ncgridrules\nStatus\n(I10\ntRp1\nNtR(dV"
        b"status\ng1\nsVposition\nNsba(lcgridrules\nPlayer\n(I2\ntRacgridrules\nK"
        b"ind\n(I2\ntRaa."
    )
    assert game.history() == [4, 0]
    assert choice == Choice(
        move=6, score=3, exact=True, nodes=9, outcome=Outcome.FIRST_WON, plies=1
    )
    assert totals == Totals(1, 2, 3)
    assert (type(error), str(error), error.status) == (IllegalMove, "ours", Status.OCCUPIED)
    assert [member.name for member in members] == ["SECOND", "REVERSI"]


def test_pickles_from_1_1():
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
    assert archive[0].write_moves() == "4453"
    assert batch.game(0).history() == [4] and batch.current_player.tolist() == [1]
    assert review.played == 1 and review.grade is Grade.BLUNDER
    assert members[0] is Reason.AGREED and members[1] is Format.SGF


def test_pickles_from_1_2():
    packed = (
        "eNq9ks1u00AQx9PYTkNAQlCE+FDF8lFIpICcpFUTJAsBUnsYFUUVp0ooWtubxOrGG63XiVoJCQ5FHJZTl6fgMbhy"
        "4sDzMOuEFvoA+GCvZ2b/8/vv7Af36w+nVDx1XQ3zhKskzYxeHTFFlZLm1OhLI5nEMucM4+4unTAbdLmgsflk9o3+"
        "cpZ/mtEZI61a8UMikaYsUs+lmGdBa6sZCV58D4Ot5kjSWaKOAr8pZkzyJGWYaoopS5N0FGRzOm3XMkWlIvhOYyrj"
        "2gQrMzLukqRH+DaxNTXJYlGLZNRpE+YPw66/3TInyPTehOPy2NHuW8ku4v66gNv5z7gKkUj93wxpYIS2yITKw+AF"
        "4Wyogi3f90mGLVTQ9pFuMrHLA7HxurPx8hVpLH1vdnud3mYcFb7RctVafiNia7vxEU+iritTKnGvgZJ2LZaBnxjj"
        "9IhJu6PSXyxPDaxYEb26bIbHdiC+f8OP5bKl7p5dYGF5UWhBB5PM7H1e09WC1f7BjTy0uvtslrD5OYcz5UfYY3x3"
        "vL4UWFDEGNRuyLICsRKyoZCs0PToUCEZRj0cAXpCWW+3WCGEt9CQjGYiLVI7NOfqnM+LRG59O7pm1QdTnuAlRrUr"
        "i75/AhWNoxnmeOMTFKpDCapQgTI4eASXQ6aQYWCHvkyVYQVWwQEPKso2YZxb1ROzsN3Pj4/5X8fvFVcB9z6Cx9CA"
        "J7AOddiA+/AQCNyEq3AP7sAa3IbrcAuuoWI1EzwvUOCB9paMTh6+M3Vrsj+mWeHfXY7c3RE5PxsfU+bZb0vWXpE="
    )
    game, tree, node, review, puzzle, members = pickle.loads(
        zlib.decompress(base64.b64decode(packed))
    )
    assert game.write_moves() == "h8 i9 l7 swap"
    assert tree.game(tree.last()).history() == game.history()
    assert tree.node(tree.children(0)[1]) == node
    assert (node.comment, node.mark, node.left_ms, node.spent_ms) == ("Zoë", Mark.BAD, 5000, 20)
    assert (review.reason, review.count, review.refutation) == (
        Fault.ALLOWED_WIN,
        3,
        (0, 8, 6, 2, 3),
    )
    assert (puzzle.solution, puzzle.plies, len(puzzle.moves)) == (34, 3, 19)
    assert members[0] is Phase.OFFER and members[1] is Foul.OVERLINE
