"""A Python program written against release 1.0, which uses every public name. Never edit it."""

import copy
import dataclasses
import pickle
import sys
import threading
from collections.abc import Callable
from enum import IntEnum

import gridrules
from gridrules import (
    PASS,
    BadInput,
    Bot,
    Choice,
    Error,
    Game,
    IllegalMove,
    Kind,
    Outcome,
    OutOfMemory,
    Player,
    Status,
    Tally,
    Totals,
    connect_check_win,
    reversi_check_move,
)

NAMES = "PASS BadInput Bot Choice Error Game IllegalMove Kind OutOfMemory Outcome Player Status "
NAMES += "Tally Totals connect_check_win reversi_check_move"
results: list[bool] = []


def same(found: object, expected: object) -> None:
    """Checks a value and its type, so that 1 passes for neither True nor Player.FIRST."""
    results.append(isinstance(found, type(expected)) and found == expected)
    if not results[-1]:
        print(f"{__file__}:{sys._getframe(1).f_lineno}: {found!r} is not {expected!r}")


def refusal(kind: type[Error], call: Callable[[], object]) -> tuple[Status, int | None] | None:
    try:
        call()
    except kind as error:
        same(isinstance(error.status, Status) and str(error) != "", True)
        return error.status, error.position
    return None


def after(rules: str, moves: str) -> Game:
    game = Game(rules=rules)
    game.read_moves(text=moves)
    return game


def constants() -> None:
    same(set(NAMES.split()) - set(gridrules.__all__), set())
    same(int(gridrules.__version__.split(".")[0]) >= 1, True)
    same(PASS, -2)
    numbered: list[tuple[int, list[IntEnum]]] = [
        (0, [Player.NOBODY, Player.FIRST, Player.SECOND]),
        (0, [Outcome.IN_PLAY, Outcome.FIRST_WON, Outcome.SECOND_WON, Outcome.DRAW]),
        (1, [Kind.TICTACTOE, Kind.REVERSI, Kind.CONNECT]),
        (
            0,
            [
                Status.OK,
                Status.NULL_POINTER,
                Status.BAD_ARGUMENT,
                Status.OUT_OF_MEMORY,
                Status.BUFFER_TOO_SMALL,
                Status.INTERNAL_ERROR,
                Status.BAD_RULES,
                Status.BAD_SIZE,
                Status.BAD_GRID,
                Status.OFF_BOARD,
                Status.OCCUPIED,
                Status.COLUMN_FULL,
                Status.FLOATING,
                Status.FLIPS_NOTHING,
                Status.OUT_OF_TURN,
                Status.GAME_OVER,
                Status.CANNOT_PASS,
                Status.MUST_PASS,
                Status.NO_GRAVITY,
                Status.NOTHING_TO_UNDO,
                Status.NOTHING_TO_REDO,
                Status.BAD_COUNT,
                Status.BAD_POSITION,
                Status.NO_SIDE_TO_MOVE,
                Status.TOO_LARGE,
                Status.BAD_TEXT,
                Status.BAD_SAVE,
                Status.NEWER_SAVE,
                Status.BAD_OPTIONS,
                Status.NO_SEARCH,
            ],
        ),
    ]
    for first, members in numbered:
        for number, member in enumerate(members, first):
            same(isinstance(member, IntEnum), True)
            same((member, member.value, bool(member)), (number, number, number != 0))
            same(type(member)[member.name], type(member)(number))


def errors() -> None:
    bases = {
        Error: Exception,
        IllegalMove: ValueError,
        BadInput: ValueError,
        OutOfMemory: MemoryError,
    }
    for kind, base in bases.items():
        made = kind(message="ours", status=Status.BAD_TEXT, position=3)
        for error in (made, pickle.loads(pickle.dumps(made))):
            same([isinstance(error, parent) for parent in (kind, base, Error)], [True] * 3)
            same((str(error), error.status, error.position), ("ours", Status.BAD_TEXT, 3))
        same(kind("ours", Status.OK).position, None)
    same(refusal(BadInput, lambda: Game("tictactoe:q=3")), (Status.BAD_RULES, 10))
    same(refusal(BadInput, lambda: Bot(0)), (Status.BAD_OPTIONS, None))
    same(refusal(IllegalMove, lambda: Game("reversi").play_all([19, 19])), (Status.OCCUPIED, 1))


def engines() -> None:
    tally = Tally(n=2)
    same(tally.move(0, 0, 2), Player.NOBODY)
    same(tally.move(row=0, col=1, player=Player.SECOND), Player.SECOND)
    tally.undo(row=0, col=1, player=2)
    same(tally.move(1, 0, 2), Player.SECOND)
    tally.reset()
    same(refusal(BadInput, lambda: tally.undo(0, 0, 2)), (Status.BAD_COUNT, None))

    same(reversi_check_move([".WB."], 0, 0, "B", "W", empty="."), True)
    same(
        reversi_check_move(
            board=[[None, 2, 1, None]], row=0, col=3, player=1, opponent=2, empty=None
        ),
        False,
    )
    same(connect_check_win([[1, 0, 1, 0]], 0, 1, 1, 3, empty=0), True)
    same(connect_check_win(board=["x.x"], row=0, col=1, player="x", k=3, empty="."), True)
    same(
        [connect_check_win([row], 0, 1, "x", empty=".") for row in ("x.x.", "x.xx")], [False, True]
    )


def playing() -> None:
    game = Game("connect4")
    same(game.last_move, None)
    same(game.landing(col=3), 38)
    same(game.drop(col=3), Outcome.IN_PLAY)
    same(game.play(move="5"), Outcome.IN_PLAY)
    same(refusal(IllegalMove, lambda: game.play_as(31, 2)), (Status.OUT_OF_TURN, None))
    same(game.play_as(move="4", player=Player.FIRST), Outcome.IN_PLAY)
    same(game.place(row=4, col=4, player=2), Outcome.IN_PLAY)
    game.check_move(move="4")
    same(refusal(IllegalMove, lambda: game.check_move(0)), (Status.FLOATING, None))
    same(game.is_legal(move=24), True)
    same([game.is_legal(move) for move in ("4", "?", 0, PASS)], [True, False, False, False])
    same(game.play(24), Outcome.IN_PLAY)
    same(game.play_all(moves=iter([25, 17])), Outcome.FIRST_WON)
    same(game.winning_cells(), [17, 24, 31, 38])
    game.undo()
    same((game.rows, game.cols, game.k, game.ply, game.undone, game.last_move), (6, 7, 4, 6, 1, 25))
    same(game.gravity, True)
    same(game.kind, Kind.CONNECT)
    same(game.to_move, Player.FIRST)
    same(game.pieces, (3, 3))
    same(game.history(), [38, 39, 31, 32, 24, 25])
    same(game.cell(row=5, col=4), Player.SECOND)
    game.redo()
    same(game.outcome, Outcome.FIRST_WON)
    game.reset()
    same(refusal(IllegalMove, game.undo), (Status.NOTHING_TO_UNDO, None))


def asking() -> None:
    game, start = after("reversi", "f5d6c3"), Game("othello")
    same(start.legal_moves(), [19, 26, 37, 44])
    same([start.flips(19), start.flips(move="d3"), game.last_flips()], [[27]] * 3)
    same(start.perft(depth=4), 244)
    same(game.score, (5, 2))
    same(game.position_hash(), 0x03EA33CB45084065)
    totals = game.playouts(games=1000, seed=7)
    same(totals, Totals(first_won=488, second_won=480, draws=32))
    same((totals.first_won, totals.second_won, totals.draws), (488, 480, 32))
    same(totals, (488, 480, 32))
    same(totals._asdict()["draws"], 32)
    same(game.playouts(1000), game.playouts(1000, 0))
    same(after("reversi", "d3c3b3b2f5a3a1c1").legal_moves(), [PASS])


def texts() -> None:
    game = after("tictactoe", "b2")
    game.read_moves(b"a3")
    same(game.rules, "tictactoe:n=3")
    same([game.read_move(name="c1"), game.read_move(b"c1")], [8, 8])
    same([game.write_move(move=8), game.write_moves()], ["c1", "b2 a3"])
    same(
        [Game.load(text=save).history() for save in (game.save(), game.save().encode())],
        [[4, 0]] * 2,
    )
    same("tictactoe" in repr(game) and "<svg" in (game._repr_svg_() or ""), True)
    same(game.cells(), [[2, 0, 0], [0, 1, 0], [0, 0, 0]])
    ways: list[tuple[Callable[[Game], None], str]] = [
        (lambda new: new.read_position(game.write_diagram()), "X"),
        (lambda new: new.read_position(str(game).encode()), "X"),
        (lambda new: new.read_position(text="O../.X./...", to_move=2), "O"),
        (lambda new: new.set_position(game.cells()), "X"),
        (lambda new: new.set_position(board=map(tuple, game.cells()), to_move=Player.SECOND), "O"),
    ]
    for set_up, side in ways:
        new = Game("tictactoe")
        set_up(new)
        same(new.write_position(), f"O../.X./... {side}")


class Named(Game):
    name = ""


def copies() -> None:
    game = Named("gomoku")
    game.name = "final"
    game.read_moves("h8 i9")
    game.undo()
    for twin in (
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
    ):
        same((type(twin), vars(twin)["name"], twin.save()), (Named, "final", game.save()))
        twin.redo()
        same((game.ply, twin.ply), (1, 2))
    same(type(Named.load(game.save())), Named)


def pickles() -> None:
    """What 1.0 pickled, with protocol 0."""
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
    same(game.history(), [4, 0])
    same(choice, Choice(move=6, score=3, exact=True, nodes=9, outcome=Outcome.FIRST_WON, plies=1))
    same(totals, Totals(1, 2, 3))
    same((type(error), str(error), error.status), (IllegalMove, "ours", Status.OCCUPIED))
    same([member.name for member in members], ["SECOND", "REVERSI"])


def bots() -> None:
    won, vast = after("tictactoe", "a3 b3 a2 c3"), Game("gomoku")
    bot = Bot(level=10, seed=1, memory_mb=1, book=False)
    best = bot.solve(won)
    same((best.move, best.score, best.plies, type(best.nodes)), (6, 3, 1, int))
    same(best.exact, True)
    same(best.outcome, Outcome.FIRST_WON)
    same(dataclasses.asdict(dataclasses.replace(best, score=1))["score"], 1)
    same(best in {copy.copy(best)}, True)
    same(Bot().choose(won).move, 6)
    hints = bot.hints(won)
    same((sorted(hints), hints[6].plies), (won.legal_moves(), 1))

    for start in (bot.start, bot.start_solve, bot.start_hints):
        start(vast)
        start(game=won, seconds=3600.0, nodes=2**40)
        while not bot.step(seconds=0.001):
            pass
        same(bot.step(0), True)
        same(bot.result().move, 6)
    same(bot.hint(move=6).plies, 1)
    same(bot.line(), [6])
    bot.reset()
    same(refusal(Error, bot.result), (Status.NO_SEARCH, None))

    # Only the limit or the event can end a solve of this board.
    cancel = threading.Event()
    cancel.set()
    for search in (bot.choose, bot.solve):
        for choice in (
            search(vast, seconds=0.005),
            search(vast, nodes=500),
            search(game=vast, seconds=None, nodes=None, cancel=cancel),
        ):
            same(vast.is_legal(choice.move) and not choice.exact, True)
    same(len(bot.hints(game=vast, seconds=0.005, nodes=500, cancel=cancel)), 225)


if __name__ == "__main__":
    for part in (constants, errors, engines, playing, asking, texts, copies, pickles, bots):
        part()
    print(f"1.0's Python program: {sum(results)} passed, {results.count(False)} failed")
    sys.exit(not all(results))
