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

/// Sets a tag, which saves and records keep: a name, a date or the like, in UTF-8. An empty value
/// removes it. The players are "first" and "second". Keys match in either case. A key has 1 to 255
/// bytes and a value up to 64 KiB, and a game has up to 1,024 tags.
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

/// The value of a tag, which is empty if the game has no such tag.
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

/// The key of the tag at an index from 0, which is below the state's tags. They are in order of key.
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
