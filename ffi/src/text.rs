//! Games as text.

use crate::buffer::{Output, bytes};
use crate::failure::required;
use crate::game::gridrules_game;
use crate::handle::{change, create, read};
use crate::status::{gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::Game;
use libc::{c_char, size_t};

/// The rules in canonical text, with every key: "connect:rows=6,cols=7,k=4,gravity=1,overlines=1".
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

/// Reads one move without playing it: "f5" or "pass" in Reversi, with a1 at the top left; with gravity
/// the column from 1, "4", or a pop, "p4"; else "h8", with a1 at the bottom left. A column stands for
/// where its piece would land, and is refused as gridrules_game_landing would refuse it. Any other move
/// is a pass, a pop or on the board, but may not be legal.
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

/// Plays a list of moves from the current position, all or none. They may run together or be
/// separated, be numbered, and follow a title; a forced pass may be left out. Text that is not blank
/// must hold a move. Here and below, the text is UTF-8, UTF-16 or Windows-1252.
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

/// Replaces the position, and clears the history. The text may hold bare rows, a labelled diagram,
/// one line, a JSON or Python array, or a spreadsheet's CSV. Empty is . - _ or 0, player 1 is X B * R
/// or 1, and player 2 is O W Y 2 or -1, in one alphabet for the whole board. A wall is #. A variant's
/// note, such as "captures=1+0", may stand before or after the board. to_move 0 means as the text says,
/// else as for gridrules_game_set_position.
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

/// Writes a pass, a pop, or any cell of the board, in the notation of gridrules_game_read_move. With
/// gravity, a cell is only its column.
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

/// Writes the history: "f5d6c3", "4453" or "h8 i9". A pass is left out unless it is the last move.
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

/// Writes the position on one line, with the side to move and any note: "X../.O./... X".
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

/// Writes the position as a labelled diagram, and then the side to move and any note.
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

/// Writes the whole game for gridrules_game_load: its rules, its starting position, its moves,
/// those that can be redone, its ending and its tags. Every later release will open it, on any
/// platform.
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

/// Makes a game from a save, checking every move. A save that was cut or altered is refused; one
/// whose line ends were converted is not. Free the game with gridrules_game_free.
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
