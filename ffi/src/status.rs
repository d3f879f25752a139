//! Statuses and errors.

use gridrules_core::ErrorKind;
use libc::c_char;

/// GRIDRULES_OK, or why a call was refused. The numbers never change; later releases may add more.
pub type gridrules_status = i32;

/// The details of a refused call. This struct never grows.
#[repr(C)]
pub struct gridrules_error {
    /// What the call returned.
    pub status: i32,
    /// The byte offset of the fault in a text, or its index in a list; otherwise UINT32_MAX.
    pub position: u32,
    /// The cause and the offending value, in English, as UTF-8 that ends in a NUL. It speaks as the call
    /// did: of rows and columns from 0, or of a text's own words. Its wording may change.
    pub message: [c_char; 248],
}

/// Success.
pub const GRIDRULES_OK: gridrules_status = 0;
/// A pointer that must not be NULL is.
pub const GRIDRULES_NULL_POINTER: gridrules_status = 1;
/// An argument is outside what the call accepts: a player, a depth, a struct_size.
pub const GRIDRULES_BAD_ARGUMENT: gridrules_status = 2;
/// Memory could not be had.
pub const GRIDRULES_OUT_OF_MEMORY: gridrules_status = 3;
/// The buffer is too small. It needs *count elements, and for a text one more for the NUL.
pub const GRIDRULES_BUFFER_TOO_SMALL: gridrules_status = 4;
/// A bug in the library. The handle that met it can only be freed.
pub const GRIDRULES_INTERNAL_ERROR: gridrules_status = 5;
/// The rules text cannot be read.
pub const GRIDRULES_BAD_RULES: gridrules_status = 6;
/// A side, n or k is outside its limits, or a position has another size than the board.
pub const GRIDRULES_BAD_SIZE: gridrules_status = 7;
/// A gridrules_grid does not fit its bytes, or two symbols are the same.
pub const GRIDRULES_BAD_GRID: gridrules_status = 8;
/// The cell or column does not exist, or is a wall.
pub const GRIDRULES_OFF_BOARD: gridrules_status = 9;
/// The cell is taken.
pub const GRIDRULES_OCCUPIED: gridrules_status = 10;
/// The column has no free cell.
pub const GRIDRULES_COLUMN_FULL: gridrules_status = 11;
/// The cell has a gap under it, in a game with gravity.
pub const GRIDRULES_FLOATING: gridrules_status = 12;
/// The Reversi move would flip no disc.
pub const GRIDRULES_FLIPS_NOTHING: gridrules_status = 13;
/// It is the other player's turn.
pub const GRIDRULES_OUT_OF_TURN: gridrules_status = 14;
/// The game has ended.
pub const GRIDRULES_GAME_OVER: gridrules_status = 15;
/// The player has a placement, or the game has no passes.
pub const GRIDRULES_CANNOT_PASS: gridrules_status = 16;
/// The player has no placement, so a pass is the only legal move.
pub const GRIDRULES_MUST_PASS: gridrules_status = 17;
/// Pieces are not dropped in this game.
pub const GRIDRULES_NO_GRAVITY: gridrules_status = 18;
/// No move has been played.
pub const GRIDRULES_NOTHING_TO_UNDO: gridrules_status = 19;
/// No move has been undone.
pub const GRIDRULES_NOTHING_TO_REDO: gridrules_status = 20;
/// A line of the tally would count more than n pieces for one player, or fewer than none.
pub const GRIDRULES_BAD_COUNT: gridrules_status = 21;
/// The position is impossible: both players have a line, say, or a piece stands on a wall.
pub const GRIDRULES_BAD_POSITION: gridrules_status = 22;
/// The side to move is not given, and the position does not imply it.
pub const GRIDRULES_NO_SIDE_TO_MOVE: gridrules_status = 23;
/// A text is longer than 256 MiB.
pub const GRIDRULES_TOO_LARGE: gridrules_status = 24;
/// A position or a move list cannot be read, or can be read in two ways.
pub const GRIDRULES_BAD_TEXT: gridrules_status = 25;
/// The text is not a saved game, or was cut or altered.
pub const GRIDRULES_BAD_SAVE: gridrules_status = 26;
/// The game was saved in a later format than this release knows.
pub const GRIDRULES_NEWER_SAVE: gridrules_status = 27;
/// A bot's options cannot be read.
pub const GRIDRULES_BAD_OPTIONS: gridrules_status = 28;
/// The bot has not been started on such a search, or that has not found this answer.
pub const GRIDRULES_NO_SEARCH: gridrules_status = 29;
/// The cell is free, but this variant forbids the move.
pub const GRIDRULES_FORBIDDEN: gridrules_status = 30;

pub(crate) fn of(kind: ErrorKind) -> gridrules_status {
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

/// The name of a status, such as "GRIDRULES_OCCUPIED", or "GRIDRULES_UNKNOWN". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_status_name(status: gridrules_status) -> *const c_char {
    let name = match status {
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
    };
    name.as_ptr()
}

/// The version of the library that is running, such as "1.0.0". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_library_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
