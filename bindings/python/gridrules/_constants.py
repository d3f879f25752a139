# Generated from ffi/constants/constants.toml by `make generate`; do not edit.

from enum import IntEnum
from typing import Final

PASS: Final[int] = -2
"""A pass: for a player who has no other move, or at will in Renju with passes=1."""

SWAP: Final[int] = -3
"""In an opening, the move that exchanges the colours."""

STAY: Final[int] = -4
"""In an opening, the move that keeps the colours."""

MORE: Final[int] = -5
"""In Swap2, the move that adds two stones and lets the opponent choose."""

OFFER1: Final[int] = -11
"""In an opening, the move that declares one fifth move. For N, subtract N - 1."""


class Player(IntEnum):
    """A player, or what a cell holds."""

    NOBODY = 0
    """An empty cell, or no player."""
    FIRST = 1
    """The first player: X, or Black."""
    SECOND = 2
    """The second player: O, or White."""
    WALL = 3
    """A cell that is not part of the board, under rules that have walls."""


class Outcome(IntEnum):
    """How a game ended. A win has the same number as the player who won."""

    IN_PLAY = 0
    """The game goes on. In the result of a search, no outcome is proven."""
    FIRST_WON = 1
    """The first player won."""
    SECOND_WON = 2
    """The second player won."""
    DRAW = 3
    """The game is drawn."""


class Reason(IntEnum):
    """Why a game was ended early. It is 0 during play, and after an ending on the board."""

    NONE = 0
    """The game was not ended early."""
    RESIGNED = 1
    """The loser resigned."""
    OUT_OF_TIME = 2
    """The loser's clock ran out, or in a draw both clocks did."""
    AGREED = 3
    """The players agreed on the result."""
    FORFEITED = 4
    """The loser broke a rule, or left."""
    UNSTATED = 5
    """Only in a game from an archive: the record gives a result, but no reason."""


class Kind(IntEnum):
    """The family of a game. A variant has the kind of the game that it is based on."""

    TICTACTOE = 1
    """A whole row, column or long diagonal wins."""
    REVERSI = 2
    """A move flips discs, and the player with more discs wins."""
    CONNECT = 3
    """k in a row wins, as in Connect Four and Gomoku."""


class Phase(IntEnum):
    """What the player to move must do. Only an opening rule has any phase but the first."""

    PLAY = 0
    """Make an ordinary move."""
    PLACE = 1
    """Place a stone of the opening, which may be of the other colour."""
    CHOOSE = 2
    """Choose swap or stay, or a third move if the rule has one here."""
    DECLARE = 3
    """Say how many fifth moves will be offered."""
    OFFER = 4
    """Offer a fifth move, by playing its cell. No stone is placed."""
    KEEP = 5
    """Keep one of the offered moves, by playing its cell."""


class Foul(IntEnum):
    """Why Renju forbids a cell to Black. It is 0 for any other cell."""

    NONE = 0
    """The cell is not forbidden."""
    OVERLINE = 1
    """A stone there makes six or more in a row."""
    DOUBLE_FOUR = 2
    """A stone there makes two fours."""
    DOUBLE_THREE = 3
    """A stone there makes two true threes."""


class Format(IntEnum):
    """A file format in which a game can be written."""

    GGF = 1
    """GGF, for Reversi on a square board without walls."""
    PGN = 2
    """PGN, for any game."""
    SGF = 3
    """SGF, for Reversi and the Gomoku family on up to 52 x 52."""
    PSQ = 4
    """PSQ, for Gomoku, Renju and Caro from the empty board."""


class Mark(IntEnum):
    """An annotator's opinion of a move in a tree. It is 0 for a move without one."""

    NONE = 0
    """The move has no mark."""
    GOOD = 1
    """Written !"""
    BAD = 2
    """Written ?"""
    VERY_GOOD = 3
    """Written !!"""
    VERY_BAD = 4
    """Written ??"""
    INTERESTING = 5
    """Written !?"""
    DUBIOUS = 6
    """Written ?!"""


class Grade(IntEnum):
    """How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000)."""

    BEST = 1
    """No better move was found."""
    GOOD = 2
    """The chance fell by less than 500."""
    INACCURACY = 3
    """The chance fell by 500 to 999."""
    MISTAKE = 4
    """The chance fell by 1,000 to 1,999."""
    BLUNDER = 5
    """The chance fell by 2,000 or more."""


class Fault(IntEnum):
    """The reason for a review's bad grade. N is the review's count. It is 0 if none was found."""

    NONE = 0
    """The move is not flagged, or only the evaluation shows why."""
    MISSED_WIN = 1
    """The best move wins within N turns."""
    ALLOWED_WIN = 2
    """The opponent now wins within N turns."""
    MISSED_BLOCK = 3
    """The opponent could already win at once, and still can."""
    PLAYED_UNDER = 4
    """The opponent wins on top of the move."""
    ALLOWED_FORK = 5
    """The reply leaves the opponent two ways to win."""
    ALLOWED_CAPTURE = 6
    """The reply captures N stones."""
    MISSED_THREAT = 7
    """The player makes a threat sooner in the better line: with their Nth move."""
    WASTED_THREAT = 8
    """The played move is a threat, and the best move is not."""
    ALLOWED_THREAT = 9
    """The opponent makes a threat sooner in the refutation: with their Nth move."""
    GAVE_KEY_CELL = 10
    """The opponent replies on the cell that was the best move."""
    LOST_DISCS = 11
    """The move loses N discs by perfect play."""
    GAVE_CORNER = 12
    """The opponent takes a corner in the refutation, but not in the better line."""
    MISSED_CORNER = 13
    """The best move is a corner."""
    NEXT_TO_CORNER = 14
    """The move is next to an empty corner, and the best move is not."""
    GAVE_MOBILITY = 15
    """The opponent has N more replies than after the best move."""
    GREW_FRONTIER = 16
    """The player has N more discs next to an empty cell than after the best move."""
    LOST_MOBILITY = 17
    """After the reply, the player has N fewer moves than in the better line."""
    OUT_OF_LINE = 18
    """The best move is in line with N more pieces, in rows where a player can still win."""


class Status(IntEnum):
    """Success, or why a call was refused. Later releases may add more statuses."""

    OK = 0
    """Success."""
    NULL_POINTER = 1
    """A required pointer is NULL."""
    BAD_ARGUMENT = 2
    """An argument, such as a player or a depth, is outside what the call accepts."""
    OUT_OF_MEMORY = 3
    """Memory could not be allocated."""
    BUFFER_TOO_SMALL = 4
    """In C, the buffer needs *count elements, and for a text one more for the NUL."""
    INTERNAL_ERROR = 5
    """A bug in the library. The object that met it can only be freed."""
    BAD_RULES = 6
    """The rules text cannot be read."""
    BAD_SIZE = 7
    """A board size or k is outside its limits, or a position does not fit the board."""
    BAD_GRID = 8
    """The caller's own board does not match its description, or two symbols are the same."""
    OFF_BOARD = 9
    """The cell or column does not exist, or is a wall."""
    OCCUPIED = 10
    """The cell is taken."""
    COLUMN_FULL = 11
    """The column has no free cell."""
    FLOATING = 12
    """The cell has a gap under it, in a game with gravity."""
    FLIPS_NOTHING = 13
    """The Reversi move would flip no disc."""
    OUT_OF_TURN = 14
    """It is the other player's turn."""
    GAME_OVER = 15
    """The game has ended."""
    CANNOT_PASS = 16
    """The player has another legal move, or the game has no passes."""
    MUST_PASS = 17
    """A pass is the only legal move."""
    NO_GRAVITY = 18
    """Pieces are not dropped in this game."""
    NOTHING_TO_UNDO = 19
    """No move has been played."""
    NOTHING_TO_REDO = 20
    """No move has been undone."""
    BAD_COUNT = 21
    """A player's count in a line of the tally would go above n or below 0."""
    BAD_POSITION = 22
    """The position is impossible: for example, both players have a winning line."""
    NO_SIDE_TO_MOVE = 23
    """The side to move is not given, and the position does not imply it."""
    TOO_LARGE = 24
    """A text is longer than 256 MiB, or a tree has too many nodes."""
    BAD_TEXT = 25
    """A position or a move list cannot be read, or is ambiguous."""
    BAD_SAVE = 26
    """The text is not a saved game, or was cut or altered."""
    NEWER_SAVE = 27
    """The game was saved in a later format than this release knows."""
    BAD_OPTIONS = 28
    """A bot's options cannot be read."""
    NO_SEARCH = 29
    """The bot has not started this kind of search, or the search has no answer yet."""
    FORBIDDEN = 30
    """This variant or opening rule forbids the move."""
