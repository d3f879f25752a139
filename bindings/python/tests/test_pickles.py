"""Pickles that earlier releases wrote. Every later release must open them, so never edit one."""

import base64
import pickle
import zlib

from gridrules import Choice, Format, Grade, IllegalMove, Outcome, Reason, Status, Totals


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
