// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

use gridrules_core::ErrorKind;

/// No move, such as the last move of a game that has not begun.
pub const GRIDRULES_NO_MOVE: i32 = -1;
/// A pass: for a player who has no other move, or at will in Renju with passes=1.
pub const GRIDRULES_PASS: i32 = -2;
/// In an opening, the move that exchanges the colours.
pub const GRIDRULES_SWAP: i32 = -3;
/// In an opening, the move that keeps the colours.
pub const GRIDRULES_STAY: i32 = -4;
/// In Swap2, the move that adds two stones and lets the opponent choose.
pub const GRIDRULES_MORE: i32 = -5;
/// In an opening, the move that declares one fifth move. For N, subtract N - 1.
pub const GRIDRULES_OFFER1: i32 = -11;

/// ---- A player, or what a cell holds.
///
/// An empty cell, or no player.
pub const GRIDRULES_NOBODY: i32 = 0;
/// The first player: X, or Black.
pub const GRIDRULES_FIRST: i32 = 1;
/// The second player: O, or White.
pub const GRIDRULES_SECOND: i32 = 2;
/// A cell that is not part of the board, under rules that have walls.
pub const GRIDRULES_WALL: i32 = 3;

/// ---- How a game ended. A win has the same number as the player who won.
///
/// The game goes on. In the result of a search, no outcome is proven.
pub const GRIDRULES_IN_PLAY: i32 = 0;
/// The game is drawn.
pub const GRIDRULES_DRAW: i32 = 3;

/// ---- Why a game was ended early. It is 0 during play, and after an ending on the board.
///
/// The loser resigned.
pub const GRIDRULES_RESIGNED: i32 = 1;
/// The loser's clock ran out, or in a draw both clocks did.
pub const GRIDRULES_OUT_OF_TIME: i32 = 2;
/// The players agreed on the result.
pub const GRIDRULES_AGREED: i32 = 3;
/// The loser broke a rule, or left.
pub const GRIDRULES_FORFEITED: i32 = 4;
/// Only in a game from an archive: the record gives a result, but no reason.
pub const GRIDRULES_UNSTATED: i32 = 5;

/// ---- The family of a game. A variant has the kind of the game that it is based on.
///
/// A whole row, column or long diagonal wins.
pub const GRIDRULES_TICTACTOE: i32 = 1;
/// A move flips discs, and the player with more discs wins.
pub const GRIDRULES_REVERSI: i32 = 2;
/// k in a row wins, as in Connect Four and Gomoku.
pub const GRIDRULES_CONNECT: i32 = 3;

/// ---- What the player to move must do. Only an opening rule has any phase but the first.
///
/// Make an ordinary move.
pub const GRIDRULES_PHASE_PLAY: i32 = 0;
/// Place a stone of the opening, which may be of the other colour.
pub const GRIDRULES_PHASE_PLACE: i32 = 1;
/// Choose swap or stay, or a third move if the rule has one here.
pub const GRIDRULES_PHASE_CHOOSE: i32 = 2;
/// Say how many fifth moves will be offered.
pub const GRIDRULES_PHASE_DECLARE: i32 = 3;
/// Offer a fifth move, by playing its cell. No stone is placed.
pub const GRIDRULES_PHASE_OFFER: i32 = 4;
/// Keep one of the offered moves, by playing its cell.
pub const GRIDRULES_PHASE_KEEP: i32 = 5;

/// ---- Why Renju forbids a cell to Black. It is 0 for any other cell.
///
/// A stone there makes six or more in a row.
pub const GRIDRULES_FOUL_OVERLINE: i32 = 1;
/// A stone there makes two fours.
pub const GRIDRULES_FOUL_DOUBLE_FOUR: i32 = 2;
/// A stone there makes two true threes.
pub const GRIDRULES_FOUL_DOUBLE_THREE: i32 = 3;

/// ---- A file format in which a game can be written.
///
/// GGF, for Reversi on a square board without walls.
pub const GRIDRULES_GGF: i32 = 1;
/// PGN, for any game.
pub const GRIDRULES_PGN: i32 = 2;
/// SGF, for Reversi and the Gomoku family on up to 52 x 52.
pub const GRIDRULES_SGF: i32 = 3;
/// PSQ, for Gomoku, Renju and Caro from the empty board.
pub const GRIDRULES_PSQ: i32 = 4;

/// ---- An annotator's opinion of a move in a tree. It is 0 for a move without one.
///
/// Written !
pub const GRIDRULES_MARK_GOOD: i32 = 1;
/// Written ?
pub const GRIDRULES_MARK_BAD: i32 = 2;
/// Written !!
pub const GRIDRULES_MARK_VERY_GOOD: i32 = 3;
/// Written ??
pub const GRIDRULES_MARK_VERY_BAD: i32 = 4;
/// Written !?
pub const GRIDRULES_MARK_INTERESTING: i32 = 5;
/// Written ?!
pub const GRIDRULES_MARK_DUBIOUS: i32 = 6;

/// ---- What a search is for.
///
/// Choose a move at the bot's level.
pub const GRIDRULES_CHOOSE: i32 = 1;
/// Find the exact score and a best move.
pub const GRIDRULES_SOLVE: i32 = 2;
/// Score every move.
pub const GRIDRULES_HINTS: i32 = 3;

/// ---- How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000).
///
/// No better move was found.
pub const GRIDRULES_BEST: i32 = 1;
/// The chance fell by less than 500.
pub const GRIDRULES_GOOD: i32 = 2;
/// The chance fell by 500 to 999.
pub const GRIDRULES_INACCURACY: i32 = 3;
/// The chance fell by 1,000 to 1,999.
pub const GRIDRULES_MISTAKE: i32 = 4;
/// The chance fell by 2,000 or more.
pub const GRIDRULES_BLUNDER: i32 = 5;

/// ---- The reason for a review's bad grade. N is the review's count. It is 0 if none was found.
///
/// The best move wins within N turns.
pub const GRIDRULES_FAULT_MISSED_WIN: i32 = 1;
/// The opponent now wins within N turns.
pub const GRIDRULES_FAULT_ALLOWED_WIN: i32 = 2;
/// The opponent could already win at once, and still can.
pub const GRIDRULES_FAULT_MISSED_BLOCK: i32 = 3;
/// The opponent wins on top of the move.
pub const GRIDRULES_FAULT_PLAYED_UNDER: i32 = 4;
/// The reply leaves the opponent two ways to win.
pub const GRIDRULES_FAULT_ALLOWED_FORK: i32 = 5;
/// The reply captures N stones.
pub const GRIDRULES_FAULT_ALLOWED_CAPTURE: i32 = 6;
/// The player makes a threat sooner in the better line: with their Nth move.
pub const GRIDRULES_FAULT_MISSED_THREAT: i32 = 7;
/// The played move is a threat, and the best move is not.
pub const GRIDRULES_FAULT_WASTED_THREAT: i32 = 8;
/// The opponent makes a threat sooner in the refutation: with their Nth move.
pub const GRIDRULES_FAULT_ALLOWED_THREAT: i32 = 9;
/// The opponent replies on the cell that was the best move.
pub const GRIDRULES_FAULT_GAVE_KEY_CELL: i32 = 10;
/// The move loses N discs by perfect play.
pub const GRIDRULES_FAULT_LOST_DISCS: i32 = 11;
/// The opponent takes a corner in the refutation, but not in the better line.
pub const GRIDRULES_FAULT_GAVE_CORNER: i32 = 12;
/// The best move is a corner.
pub const GRIDRULES_FAULT_MISSED_CORNER: i32 = 13;
/// The move is next to an empty corner, and the best move is not.
pub const GRIDRULES_FAULT_NEXT_TO_CORNER: i32 = 14;
/// The opponent has N more replies than after the best move.
pub const GRIDRULES_FAULT_GAVE_MOBILITY: i32 = 15;
/// The player has N more discs next to an empty cell than after the best move.
pub const GRIDRULES_FAULT_GREW_FRONTIER: i32 = 16;
/// After the reply, the player has N fewer moves than in the better line.
pub const GRIDRULES_FAULT_LOST_MOBILITY: i32 = 17;
/// The best move is in line with N more pieces, in rows where a player can still win.
pub const GRIDRULES_FAULT_OUT_OF_LINE: i32 = 18;

/// ---- Success, or why a call was refused. Later releases may add more statuses.
///
/// Success.
pub const GRIDRULES_OK: i32 = 0;
/// A required pointer is NULL.
pub const GRIDRULES_NULL_POINTER: i32 = 1;
/// An argument, such as a player or a depth, is outside what the call accepts.
pub const GRIDRULES_BAD_ARGUMENT: i32 = 2;
/// Memory could not be allocated.
pub const GRIDRULES_OUT_OF_MEMORY: i32 = 3;
/// In C, the buffer needs *count elements, and for a text one more for the NUL.
pub const GRIDRULES_BUFFER_TOO_SMALL: i32 = 4;
/// A bug in the library. The object that met it can only be freed.
pub const GRIDRULES_INTERNAL_ERROR: i32 = 5;
/// The rules text cannot be read.
pub const GRIDRULES_BAD_RULES: i32 = 6;
/// A board size or k is outside its limits, or a position does not fit the board.
pub const GRIDRULES_BAD_SIZE: i32 = 7;
/// The caller's own board does not match its description, or two symbols are the same.
pub const GRIDRULES_BAD_GRID: i32 = 8;
/// The cell or column does not exist, or is a wall.
pub const GRIDRULES_OFF_BOARD: i32 = 9;
/// The cell is taken.
pub const GRIDRULES_OCCUPIED: i32 = 10;
/// The column has no free cell.
pub const GRIDRULES_COLUMN_FULL: i32 = 11;
/// The cell has a gap under it, in a game with gravity.
pub const GRIDRULES_FLOATING: i32 = 12;
/// The Reversi move would flip no disc.
pub const GRIDRULES_FLIPS_NOTHING: i32 = 13;
/// It is the other player's turn.
pub const GRIDRULES_OUT_OF_TURN: i32 = 14;
/// The game has ended.
pub const GRIDRULES_GAME_OVER: i32 = 15;
/// The player has another legal move, or the game has no passes.
pub const GRIDRULES_CANNOT_PASS: i32 = 16;
/// A pass is the only legal move.
pub const GRIDRULES_MUST_PASS: i32 = 17;
/// Pieces are not dropped in this game.
pub const GRIDRULES_NO_GRAVITY: i32 = 18;
/// No move has been played.
pub const GRIDRULES_NOTHING_TO_UNDO: i32 = 19;
/// No move has been undone.
pub const GRIDRULES_NOTHING_TO_REDO: i32 = 20;
/// A player's count in a line of the tally would go above n or below 0.
pub const GRIDRULES_BAD_COUNT: i32 = 21;
/// The position is impossible: for example, both players have a winning line.
pub const GRIDRULES_BAD_POSITION: i32 = 22;
/// The side to move is not given, and the position does not imply it.
pub const GRIDRULES_NO_SIDE_TO_MOVE: i32 = 23;
/// A text is longer than 256 MiB, or a tree has too many nodes.
pub const GRIDRULES_TOO_LARGE: i32 = 24;
/// A position or a move list cannot be read, or is ambiguous.
pub const GRIDRULES_BAD_TEXT: i32 = 25;
/// The text is not a saved game, or was cut or altered.
pub const GRIDRULES_BAD_SAVE: i32 = 26;
/// The game was saved in a later format than this release knows.
pub const GRIDRULES_NEWER_SAVE: i32 = 27;
/// A bot's options cannot be read.
pub const GRIDRULES_BAD_OPTIONS: i32 = 28;
/// The bot has not started this kind of search, or the search has no answer yet.
pub const GRIDRULES_NO_SEARCH: i32 = 29;
/// This variant or opening rule forbids the move.
pub const GRIDRULES_FORBIDDEN: i32 = 30;

/// The status for an error of core.
pub fn of_error(kind: ErrorKind) -> i32 {
    match kind {
        ErrorKind::BadArgument => GRIDRULES_BAD_ARGUMENT,
        ErrorKind::OutOfMemory => GRIDRULES_OUT_OF_MEMORY,
        ErrorKind::BadRules => GRIDRULES_BAD_RULES,
        ErrorKind::BadSize => GRIDRULES_BAD_SIZE,
        ErrorKind::BadGrid => GRIDRULES_BAD_GRID,
        ErrorKind::OffBoard => GRIDRULES_OFF_BOARD,
        ErrorKind::Occupied => GRIDRULES_OCCUPIED,
        ErrorKind::ColumnFull => GRIDRULES_COLUMN_FULL,
        ErrorKind::Floating => GRIDRULES_FLOATING,
        ErrorKind::FlipsNothing => GRIDRULES_FLIPS_NOTHING,
        ErrorKind::OutOfTurn => GRIDRULES_OUT_OF_TURN,
        ErrorKind::GameOver => GRIDRULES_GAME_OVER,
        ErrorKind::CannotPass => GRIDRULES_CANNOT_PASS,
        ErrorKind::MustPass => GRIDRULES_MUST_PASS,
        ErrorKind::NoGravity => GRIDRULES_NO_GRAVITY,
        ErrorKind::NothingToUndo => GRIDRULES_NOTHING_TO_UNDO,
        ErrorKind::NothingToRedo => GRIDRULES_NOTHING_TO_REDO,
        ErrorKind::BadCount => GRIDRULES_BAD_COUNT,
        ErrorKind::BadPosition => GRIDRULES_BAD_POSITION,
        ErrorKind::NoSideToMove => GRIDRULES_NO_SIDE_TO_MOVE,
        ErrorKind::TooLarge => GRIDRULES_TOO_LARGE,
        ErrorKind::BadText => GRIDRULES_BAD_TEXT,
        ErrorKind::BadSave => GRIDRULES_BAD_SAVE,
        ErrorKind::NewerSave => GRIDRULES_NEWER_SAVE,
        ErrorKind::BadOptions => GRIDRULES_BAD_OPTIONS,
        ErrorKind::NoSearch => GRIDRULES_NO_SEARCH,
        ErrorKind::Forbidden => GRIDRULES_FORBIDDEN,
        _ => GRIDRULES_INTERNAL_ERROR,
    }
}

/// The name of a status in C.
pub fn status_name(status: i32) -> &'static core::ffi::CStr {
    match status {
        GRIDRULES_OK => c"GRIDRULES_OK",
        GRIDRULES_NULL_POINTER => c"GRIDRULES_NULL_POINTER",
        GRIDRULES_BAD_ARGUMENT => c"GRIDRULES_BAD_ARGUMENT",
        GRIDRULES_OUT_OF_MEMORY => c"GRIDRULES_OUT_OF_MEMORY",
        GRIDRULES_BUFFER_TOO_SMALL => c"GRIDRULES_BUFFER_TOO_SMALL",
        GRIDRULES_INTERNAL_ERROR => c"GRIDRULES_INTERNAL_ERROR",
        GRIDRULES_BAD_RULES => c"GRIDRULES_BAD_RULES",
        GRIDRULES_BAD_SIZE => c"GRIDRULES_BAD_SIZE",
        GRIDRULES_BAD_GRID => c"GRIDRULES_BAD_GRID",
        GRIDRULES_OFF_BOARD => c"GRIDRULES_OFF_BOARD",
        GRIDRULES_OCCUPIED => c"GRIDRULES_OCCUPIED",
        GRIDRULES_COLUMN_FULL => c"GRIDRULES_COLUMN_FULL",
        GRIDRULES_FLOATING => c"GRIDRULES_FLOATING",
        GRIDRULES_FLIPS_NOTHING => c"GRIDRULES_FLIPS_NOTHING",
        GRIDRULES_OUT_OF_TURN => c"GRIDRULES_OUT_OF_TURN",
        GRIDRULES_GAME_OVER => c"GRIDRULES_GAME_OVER",
        GRIDRULES_CANNOT_PASS => c"GRIDRULES_CANNOT_PASS",
        GRIDRULES_MUST_PASS => c"GRIDRULES_MUST_PASS",
        GRIDRULES_NO_GRAVITY => c"GRIDRULES_NO_GRAVITY",
        GRIDRULES_NOTHING_TO_UNDO => c"GRIDRULES_NOTHING_TO_UNDO",
        GRIDRULES_NOTHING_TO_REDO => c"GRIDRULES_NOTHING_TO_REDO",
        GRIDRULES_BAD_COUNT => c"GRIDRULES_BAD_COUNT",
        GRIDRULES_BAD_POSITION => c"GRIDRULES_BAD_POSITION",
        GRIDRULES_NO_SIDE_TO_MOVE => c"GRIDRULES_NO_SIDE_TO_MOVE",
        GRIDRULES_TOO_LARGE => c"GRIDRULES_TOO_LARGE",
        GRIDRULES_BAD_TEXT => c"GRIDRULES_BAD_TEXT",
        GRIDRULES_BAD_SAVE => c"GRIDRULES_BAD_SAVE",
        GRIDRULES_NEWER_SAVE => c"GRIDRULES_NEWER_SAVE",
        GRIDRULES_BAD_OPTIONS => c"GRIDRULES_BAD_OPTIONS",
        GRIDRULES_NO_SEARCH => c"GRIDRULES_NO_SEARCH",
        GRIDRULES_FORBIDDEN => c"GRIDRULES_FORBIDDEN",
        _ => c"GRIDRULES_UNKNOWN",
    }
}
