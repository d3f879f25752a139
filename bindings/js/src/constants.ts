// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

/** A pass: for a player who has no other move, or at will in Renju with passes=1. */
export const PASS = -2;

/** In an opening, the move that exchanges the colours. */
export const SWAP = -3;

/** In an opening, the move that keeps the colours. */
export const STAY = -4;

/** In Swap2, the move that adds two stones and lets the opponent choose. */
export const MORE = -5;

/** In an opening, the move that declares one fifth move. For N, subtract N - 1. */
export const OFFER1 = -11;

/** A player, or what a cell holds. */
export enum Player {
  /** An empty cell, or no player. */
  NOBODY = 0,
  /** The first player: X, or Black. */
  FIRST = 1,
  /** The second player: O, or White. */
  SECOND = 2,
  /** A cell that is not part of the board, under rules that have walls. */
  WALL = 3,
}

/** How a game ended. A win has the same number as the player who won. */
export enum Outcome {
  /** The game goes on. In the result of a search, no outcome is proven. */
  IN_PLAY = 0,
  /** The first player won. */
  FIRST_WON = 1,
  /** The second player won. */
  SECOND_WON = 2,
  /** The game is drawn. */
  DRAW = 3,
}

/** Why a game was ended early. It is 0 during play, and after an ending on the board. */
export enum Reason {
  /** The game was not ended early. */
  NONE = 0,
  /** The loser resigned. */
  RESIGNED = 1,
  /** The loser's clock ran out, or in a draw both clocks did. */
  OUT_OF_TIME = 2,
  /** The players agreed on the result. */
  AGREED = 3,
  /** The loser broke a rule, or left. */
  FORFEITED = 4,
  /** Only in a game from an archive: the record gives a result, but no reason. */
  UNSTATED = 5,
}

/** The family of a game. A variant has the kind of the game that it is based on. */
export enum Kind {
  /** A whole row, column or long diagonal wins. */
  TICTACTOE = 1,
  /** A move flips discs, and the player with more discs wins. */
  REVERSI = 2,
  /** k in a row wins, as in Connect Four and Gomoku. */
  CONNECT = 3,
}

/** What the player to move must do. Only an opening rule has any phase but the first. */
export enum Phase {
  /** Make an ordinary move. */
  PLAY = 0,
  /** Place a stone of the opening, which may be of the other colour. */
  PLACE = 1,
  /** Choose swap or stay, or a third move if the rule has one here. */
  CHOOSE = 2,
  /** Say how many fifth moves will be offered. */
  DECLARE = 3,
  /** Offer a fifth move, by playing its cell. No stone is placed. */
  OFFER = 4,
  /** Keep one of the offered moves, by playing its cell. */
  KEEP = 5,
}

/** Why Renju forbids a cell to Black. It is 0 for any other cell. */
export enum Foul {
  /** The cell is not forbidden. */
  NONE = 0,
  /** A stone there makes six or more in a row. */
  OVERLINE = 1,
  /** A stone there makes two fours. */
  DOUBLE_FOUR = 2,
  /** A stone there makes two true threes. */
  DOUBLE_THREE = 3,
}

/** A file format in which a game can be written. */
export enum Format {
  /** GGF, for Reversi on a square board without walls. */
  GGF = 1,
  /** PGN, for any game. */
  PGN = 2,
  /** SGF, for Reversi and the Gomoku family on up to 52 x 52. */
  SGF = 3,
  /** PSQ, for Gomoku, Renju and Caro from the empty board. */
  PSQ = 4,
}

/** An annotator's opinion of a move in a tree. It is 0 for a move without one. */
export enum Mark {
  /** The move has no mark. */
  NONE = 0,
  /** Written ! */
  GOOD = 1,
  /** Written ? */
  BAD = 2,
  /** Written !! */
  VERY_GOOD = 3,
  /** Written ?? */
  VERY_BAD = 4,
  /** Written !? */
  INTERESTING = 5,
  /** Written ?! */
  DUBIOUS = 6,
}

/** How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000). */
export enum Grade {
  /** No better move was found. */
  BEST = 1,
  /** The chance fell by less than 500. */
  GOOD = 2,
  /** The chance fell by 500 to 999. */
  INACCURACY = 3,
  /** The chance fell by 1,000 to 1,999. */
  MISTAKE = 4,
  /** The chance fell by 2,000 or more. */
  BLUNDER = 5,
}

/** The reason for a review's bad grade. N is the review's count. It is 0 if none was found. */
export enum Fault {
  /** The move is not flagged, or only the evaluation shows why. */
  NONE = 0,
  /** The best move wins within N turns. */
  MISSED_WIN = 1,
  /** The opponent now wins within N turns. */
  ALLOWED_WIN = 2,
  /** The opponent could already win at once, and still can. */
  MISSED_BLOCK = 3,
  /** The opponent wins on top of the move. */
  PLAYED_UNDER = 4,
  /** The reply leaves the opponent two ways to win. */
  ALLOWED_FORK = 5,
  /** The reply captures N stones. */
  ALLOWED_CAPTURE = 6,
  /** The player makes a threat sooner in the better line: with their Nth move. */
  MISSED_THREAT = 7,
  /** The played move is a threat, and the best move is not. */
  WASTED_THREAT = 8,
  /** The opponent makes a threat sooner in the refutation: with their Nth move. */
  ALLOWED_THREAT = 9,
  /** The opponent replies on the cell that was the best move. */
  GAVE_KEY_CELL = 10,
  /** The move loses N discs by perfect play. */
  LOST_DISCS = 11,
  /** The opponent takes a corner in the refutation, but not in the better line. */
  GAVE_CORNER = 12,
  /** The best move is a corner. */
  MISSED_CORNER = 13,
  /** The move is next to an empty corner, and the best move is not. */
  NEXT_TO_CORNER = 14,
  /** The opponent has N more replies than after the best move. */
  GAVE_MOBILITY = 15,
  /** The player has N more discs next to an empty cell than after the best move. */
  GREW_FRONTIER = 16,
  /** After the reply, the player has N fewer moves than in the better line. */
  LOST_MOBILITY = 17,
  /** The best move is in line with N more pieces, in rows where a player can still win. */
  OUT_OF_LINE = 18,
}

/** Success, or why a call was refused. Later releases may add more statuses. */
export enum Status {
  /** Success. */
  OK = 0,
  /** A required pointer is NULL. */
  NULL_POINTER = 1,
  /** An argument, such as a player or a depth, is outside what the call accepts. */
  BAD_ARGUMENT = 2,
  /** Memory could not be allocated. */
  OUT_OF_MEMORY = 3,
  /** In C, the buffer needs *count elements, and for a text one more for the NUL. */
  BUFFER_TOO_SMALL = 4,
  /** A bug in the library. The object that met it can only be freed. */
  INTERNAL_ERROR = 5,
  /** The rules text cannot be read. */
  BAD_RULES = 6,
  /** A board size or k is outside its limits, or a position does not fit the board. */
  BAD_SIZE = 7,
  /** The caller's own board does not match its description, or two symbols are the same. */
  BAD_GRID = 8,
  /** The cell or column does not exist, or is a wall. */
  OFF_BOARD = 9,
  /** The cell is taken. */
  OCCUPIED = 10,
  /** The column has no free cell. */
  COLUMN_FULL = 11,
  /** The cell has a gap under it, in a game with gravity. */
  FLOATING = 12,
  /** The Reversi move would flip no disc. */
  FLIPS_NOTHING = 13,
  /** It is the other player's turn. */
  OUT_OF_TURN = 14,
  /** The game has ended. */
  GAME_OVER = 15,
  /** The player has another legal move, or the game has no passes. */
  CANNOT_PASS = 16,
  /** A pass is the only legal move. */
  MUST_PASS = 17,
  /** Pieces are not dropped in this game. */
  NO_GRAVITY = 18,
  /** No move has been played. */
  NOTHING_TO_UNDO = 19,
  /** No move has been undone. */
  NOTHING_TO_REDO = 20,
  /** A player's count in a line of the tally would go above n or below 0. */
  BAD_COUNT = 21,
  /** The position is impossible: for example, both players have a winning line. */
  BAD_POSITION = 22,
  /** The side to move is not given, and the position does not imply it. */
  NO_SIDE_TO_MOVE = 23,
  /** A text is longer than 256 MiB, or a tree has too many nodes. */
  TOO_LARGE = 24,
  /** A position or a move list cannot be read, or is ambiguous. */
  BAD_TEXT = 25,
  /** The text is not a saved game, or was cut or altered. */
  BAD_SAVE = 26,
  /** The game was saved in a later format than this release knows. */
  NEWER_SAVE = 27,
  /** A bot's options cannot be read. */
  BAD_OPTIONS = 28,
  /** The bot has not started this kind of search, or the search has no answer yet. */
  NO_SEARCH = 29,
  /** This variant or opening rule forbids the move. */
  FORBIDDEN = 30,
}
