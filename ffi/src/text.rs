//! Games as text.

use crate::buffer::{Output, bytes, items};
use crate::failure::required;
use crate::game::gridrules_game;
use crate::handle::{change, create, read};
use crate::status::{gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::Game;
use libc::{c_char, size_t};

/// Writes the game's rules in canonical form, which is the same for equal rules, such as
/// "connect:rows=6,cols=7,k=4,gravity=1,overlines=1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_rules(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.rules()))
}

/// Parses one move without playing it. The notation depends on the game:
///
///     Reversi        "f5", with a1 at the top left, or "pass"
///     With gravity   the column from 1, such as "4"; "p4" pops that column in PopOut
///     Other games    "h8", with a1 at the bottom left
///
/// A column gives the cell where a piece would land, and fails as gridrules_game_landing does. Any
/// other move is checked to be on the board, but not to be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_read_move(
    game: Option<&gridrules_game>,
    text: *const c_char,
    len: size_t,
    r#move: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        // SAFETY: the header's contract.
        let (text, mv) = (unsafe { bytes(text, len) }?, required(r#move, "move")?);
        *mv = game.read_move(text)?.into();
        Ok(())
    })
}

/// Parses a list of moves and plays them from the current position. If any move is bad, none is
/// played. Moves may be joined ("f5d6"), separated or numbered, and forced passes may be left out.
/// Blank text plays nothing; any other text must contain a move. A title above the moves is
/// skipped, unless it has something that could be a move. Here and below, the text is UTF-8,
/// Windows-1252, or UTF-16 with a byte-order mark.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_read_moves(
    game: Option<&mut gridrules_game>,
    text: *const c_char,
    len: size_t,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(game, error, |game| Ok(game.read_moves(unsafe { bytes(text, len) }?)?))
}

/// Parses a position, replaces the game's position with it, and clears the history. The text may be
/// plain rows, a labelled diagram, a single line, a JSON or Python array, or CSV. One set of
/// symbols must be used for the whole board:
///
///     Empty      . - _ 0
///     Player 1   X B * R 1
///     Player 2   O W Y 2 -1
///     Wall       #
///
/// A variant's extra state, such as "captures=1+0", may come before or after the board. to_move is
/// 1 or 2, or 0 to take it from the text. If the text does not give it either, it is inferred as in
/// gridrules_game_set_position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_read_position(
    game: Option<&mut gridrules_game>,
    text: *const c_char,
    len: size_t,
    to_move: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        // SAFETY: the header's contract.
        Ok(game.read_position(unsafe { bytes(text, len) }?, value::side(to_move)?)?)
    })
}

/// Writes a move in the notation of gridrules_game_read_move. The move need not be legal. In a game
/// with gravity, a cell is written as its column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_move(
    game: Option<&gridrules_game>,
    r#move: i32,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.write_move(r#move.into())?))
}

/// Writes the history, such as "f5d6c3", "4453" or "h8 i9". A pass is left out unless it is the
/// last move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_moves(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.write_moves()))
}

/// Writes the position on one line, with the side to move and any extra state, such as "X../.O./...
/// X".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_position(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.write_position()))
}

/// Writes the position as a labelled diagram, followed by the side to move and any extra state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_diagram(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.write_diagram()))
}

/// Writes the position as an SVG picture, with the coordinates and a ring on the winning line or
/// else the last move. If numbers is not 0, each piece shows the move that placed it. Each of the len
/// cells in marks gets a frame. The board may have up to 10,000 cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_svg(
    game: Option<&gridrules_game>,
    numbers: i32,
    marks: *const i32,
    len: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| {
        // SAFETY: the header's contract.
        let marks = unsafe { items(marks, len, "marks") }?;
        output.text(&game.write_svg(numbers != 0, marks.map(value::index))?)
    })
}

/// Writes the whole game as text for gridrules_game_load: its rules, starting position, moves,
/// undone moves, ending and tags. Every later release can load it, on any platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_save(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.save()?))
}

/// Creates a game from the text of gridrules_game_save, and checks every move. A truncated or
/// edited save is an error, but converted line endings are accepted. Free the game with
/// gridrules_game_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_load(
    text: *const c_char,
    len: size_t,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    create(out, error, || Ok(Game::load(unsafe { bytes(text, len) }?)?))
}
