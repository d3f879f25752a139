//! Other programs' files of games.

use crate::buffer::{self, Output, string};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::status::*;
use crate::value::to_format;
use gridrules_core::records::{Archive, Format};
use libc::{c_char, c_void, size_t};

pub(crate) fn format_of(number: i32) -> Result<Format> {
    to_format(number).ok_or_else(|| Failure::argument("format", number, "from 1 to 4"))
}

/// A file of games, held in memory. Any number of threads may read it at once.
pub struct gridrules_archive(Guarded<Archive>);
handle!(gridrules_archive, Archive, "archive");

/// Creates an archive from the contents of a file, of up to 256 MiB. The bytes are copied. The
/// format is detected from them: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or a list with
/// one game per line. Free the archive with gridrules_archive_free.
///
/// rules may be NULL. It gives the rules for games that do not name their own, such as those in a
/// list, or Renju in a PSQ file. A game on a board of more than 10,000 cells gives
/// GRIDRULES_BAD_SIZE, unless the board of rules is at least as large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_archive_open(
    bytes: *const c_void,
    len: size_t,
    rules: *const c_char,
    out: Option<&mut *mut gridrules_archive>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        let first = required((!bytes.is_null()).then_some(bytes), "bytes")?;
        // SAFETY: the header's contract.
        let (bytes, rules) =
            unsafe { (buffer::bytes(first.cast(), len)?, string(rules, GRIDRULES_BAD_RULES)?) };
        Ok(Archive::open(bytes, rules.map(str::parse).transpose()?)?)
    })
}

/// Gives the games of a WTHOR archive their players' or their tournaments' names, as tags. The
/// bytes are the contents of WTHOR.JOU or of WTHOR.TRN, and are copied. Call this once for each
/// file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_archive_add_names(
    archive: Option<&mut gridrules_archive>,
    bytes: *const c_void,
    len: size_t,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(archive, error, |archive| {
        let first = required((!bytes.is_null()).then_some(bytes), "bytes")?;
        // SAFETY: the header's contract.
        Ok(archive.add_names(unsafe { buffer::bytes(first.cast(), len) }?)?)
    })
}

/// Sets *count to the number of games, including damaged ones.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_archive_count(
    archive: Option<&gridrules_archive>,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(archive, error, |archive| {
        *required(count, "count")? = archive.count();
        Ok(())
    })
}

/// Creates the game at index, from 0, with its starting position, moves, result and tags. Every
/// move is checked. For a damaged game, the error gives the line and the cause, and the other games
/// can still be read. Variations are skipped; gridrules_archive_tree keeps them. Free the game with
/// gridrules_game_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_archive_game(
    archive: Option<&gridrules_archive>,
    index: size_t,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(archive)?.game(index)?))
}

/// Frees an archive. Games created from it stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_archive_free(archive: *mut gridrules_archive) {
    // SAFETY: the header's contract.
    unsafe { handle::free(archive) }
}

/// Writes a game's starting position, moves, result and tags in a format such as GRIDRULES_PGN.
/// gridrules_archive_open can read it back. Returns GRIDRULES_BAD_ARGUMENT if the format cannot
/// hold this game. Each record ends in a newline, so you can concatenate records into one file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_write_record(
    game: Option<&gridrules_game>,
    format: i32,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.write_record(format_of(format)?)?))
}
