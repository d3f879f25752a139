//! A game's ending and tags as lines of ASCII: `end first resigned`, and `tag first Zo%C3%AB`. Saves
//! use these lines, and so do records whose format has no field for an ending or a tag.

use crate::base::{ErrorKind, Result, Span, error, memory};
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

/// The characters that have a meaning in a save or in some record format.
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b' ').add(b'%').add(b'"').add(b'\\').add(b'[').add(b']').add(b';').add(b',');

/// The word for `value` in a table.
pub(crate) fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|row| row.0 == value).map_or("", |row| row.1)
}

/// What `word` means in a table, in either case.
pub(crate) fn lookup<T: Copy>(table: &[(T, &str)], word: Span<'_>) -> Option<T> {
    table.iter().find(|row| word.is_any(&[row.1])).map(|row| row.0)
}

/// Writes the ending between two `marks`, if the game has one.
pub(crate) fn write_ending(out: &mut dyn Write, game: &Game, marks: [&str; 2]) -> fmt::Result {
    let Some((outcome, reason)) = game.outcome().zip(game.reason()) else { return Ok(()) };
    let (outcome, reason) = (name_of(&OUTCOMES, outcome), name_of(&REASONS, reason));
    write!(out, "{}end {outcome} {reason}{}", marks[0], marks[1])
}

pub(crate) fn write_tag(out: &mut dyn Write, key: &str, value: &str) -> fmt::Result {
    write!(out, "tag {} {}", escaped(key), escaped(value))
}

pub(super) fn escaped(text: &str) -> impl fmt::Display {
    utf8_percent_encode(text, ESCAPED)
}

pub(crate) fn unescaped(text: Span<'_>) -> Result<Option<String>> {
    let mut bytes = memory::with_capacity(text.len())?;
    bytes.extend(percent_decode_str(text.as_str()));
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
            let ending = lookup(&OUTCOMES, first).zip(lookup(&REASONS, second));
            done = ending.map(|(outcome, reason)| game.restore_ending(outcome, reason));
        } else if is_tag && let Some(key) = unescaped(first)? {
            done = unescaped(second)?.map(|value| game.set_tag(&key, &value));
        }
    }
    let done =
        done.ok_or_else(|| error!(kind, "{line} is neither an ending nor a tag").at(line))?;
    done.map_err(|error| line.locate(error))
}
