//! Other programs' files of games.

use crate::buffer::{self, Output, string};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, create, handle, lend, read};
use crate::status::*;
use crate::value::to_format;
use gridrules_core::records::{Archive, Format};
use libc::{c_char, c_void, size_t};

fn format_of(number: i32) -> Result<Format> {
    to_format(number).ok_or_else(|| Failure::argument("format", number, "from 1 to 4"))
}

/// A file of games. It never changes, so any number of threads may read it.
pub struct gridrules_archive(Guarded<Archive>);
handle!(gridrules_archive, Archive, "archive");

/// Opens a copy of a file of up to 256 MiB: GGF, WTHOR, PGN, SGF, PSQ, saves, or a list of one game a
/// line. Its first bytes tell which. rules may be NULL; it supplies what the file does not say, such as
/// a list's game, or that a PSQ file holds Renju. Free the archive with gridrules_archive_free.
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

/// How many games an archive has, the damaged ones included.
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

/// Makes the game at an index from 0, with its set-up, moves, result and tags; of a tree, the main line.
/// Every move is checked. A damaged game is refused with its line and cause, and the others still open.
/// Free the game with gridrules_game_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_archive_game(
    archive: Option<&gridrules_archive>,
    index: size_t,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(archive)?.game(index)?))
}

/// Frees an archive. The games that it gave live on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_archive_free(archive: *mut gridrules_archive) {
    // SAFETY: the header's contract.
    unsafe { handle::free(archive) }
}

/// Writes a game's set-up, moves, result and tags in a format such as GRIDRULES_PGN, from which an
/// archive reads them back. A format that cannot hold the game gives GRIDRULES_BAD_ARGUMENT. Records end
/// in a line end, and may be joined into one file.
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
