//! A game's ending and tags as lines of ASCII: `end first resigned`, and `tag first Zo%C3%AB`. A save
//! has them, and so has a record whose format has no place of its own for them.

use crate::base::error::{ErrorKind, Result};
use crate::base::memory;
use crate::base::span::Span;
use crate::{Game, Outcome, Player, Reason};
use alloc::string::String;
use core::fmt::{self, Write};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const OUTCOMES: [(Outcome, &str); 3] = [
    (Outcome::Won(Player::First), "first"),
    (Outcome::Won(Player::Second), "second"),
    (Outcome::Draw, "draw"),
];

const REASONS: [(Reason, &str); 5] = [
    (Reason::Resigned, "resigned"),
    (Reason::OutOfTime, "time"),
    (Reason::Agreed, "agreed"),
    (Reason::Forfeited, "forfeited"),
    (Reason::Unstated, "unstated"),
];

/// All that means something in a save or in any record.
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b' ').add(b'%').add(b'"').add(b'\\').add(b'[').add(b']').add(b';').add(b',');

/// The word for `value` in a table.
pub(crate) fn word_for<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|row| row.0 == value).map_or("", |row| row.1)
}

/// What `word` means in a table, in either case.
pub(crate) fn meaning<T: Copy>(table: &[(T, &str)], word: Span<'_>) -> Option<T> {
    table.iter().find(|row| word.is_any(&[row.1])).map(|row| row.0)
}

pub(crate) fn write_ending(out: &mut dyn Write, outcome: Outcome, reason: Reason) -> fmt::Result {
    write!(out, "end {} {}", word_for(&OUTCOMES, outcome), word_for(&REASONS, reason))
}

pub(crate) fn write_tag(out: &mut dyn Write, key: &str, value: &str) -> fmt::Result {
    write!(out, "tag {} {}", utf8_percent_encode(key, ESCAPED), utf8_percent_encode(value, ESCAPED))
}

fn unescaped(text: Span<'_>) -> Result<Option<String>> {
    let mut bytes = memory::with_capacity(text.len())?;
    percent_decode_str(text.as_str()).for_each(|byte| bytes.push(byte));
    Ok(String::from_utf8(bytes).ok())
}

/// Gives `game` the ending or the tag in `line`. One that cannot be read is an error of this `kind`.
pub(crate) fn read(game: &mut Game, line: Span<'_>, kind: ErrorKind) -> Result<()> {
    let mut rest = line;
    let is_ending = rest.take_prefix("end ");
    let is_tag = !is_ending && rest.take_prefix("tag ");
    let mut done = None;
    if let (first, Some(second)) = rest.split(' ') {
        if is_ending {
            let ending = meaning(&OUTCOMES, first).zip(meaning(&REASONS, second));
            done = ending.map(|(outcome, reason)| game.restore_ending(outcome, reason));
        } else if is_tag && let Some(key) = unescaped(first)? {
            done = unescaped(second)?.map(|value| game.set_tag(&key, &value));
        }
    }
    let done = done.ok_or_else(|| line.error(kind, "@ is neither an ending nor a tag", []))?;
    done.map_err(|error| line.locate(error))
}
