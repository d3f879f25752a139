//! A game's names, dates and the like.

use crate::buffer::{Output, string};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{change, read};
use crate::status::{GRIDRULES_BAD_TEXT, gridrules_error, gridrules_status};
use crate::value;
use libc::{c_char, size_t};

/// The string called `name`, which is NULL or ends in a NUL.
unsafe fn given<'a>(text: *const c_char, name: &'static str) -> Result<&'a str> {
    // SAFETY: the caller vouches for the NUL.
    required(unsafe { string(text, GRIDRULES_BAD_TEXT) }?, name)
}

/// Sets a tag: a key and a value in UTF-8, such as a name or a date, that saves and records keep.
/// An empty value removes the tag. The keys for the players' names are "first" and "second". Keys
/// are case-insensitive. A key has 1 to 255 bytes, a value has up to 64 KiB, and a game has up to
/// 1,024 tags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_set_tag(
    game: Option<&mut gridrules_game>,
    key: *const c_char,
    value: *const c_char,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(game, error, |game| unsafe {
        Ok(game.set_tag(given(key, "key")?, given(value, "value")?)?)
    })
}

/// Writes the value of a tag, or an empty string if the game has no such tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_tag(
    game: Option<&gridrules_game>,
    key: *const c_char,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    // SAFETY: the header's contract.
    read(game, error, |game| output.text(&game.tag(unsafe { given(key, "key") }?).unwrap_or("")))
}

/// Writes the key of the tag at index, from 0 to gridrules_state.tags - 1. Tags are sorted by key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_tag_key(
    game: Option<&gridrules_game>,
    index: i32,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| {
        let missing = || Failure::argument("index", index, "below the number of tags");
        output.text(&game.tags().nth(value::index(index)).ok_or_else(missing)?.0)
    })
}
