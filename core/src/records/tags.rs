//! How tags go into a format's own fields, and come out as the text that they were.

use crate::Game;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use alloc::string::String;
use core::fmt::{self, Write};

/// Each tag's key, with the name of the field that a format has for it.
pub(super) type Fields = &'static [(&'static str, &'static str)];

/// The field for a tag, unless there is none or its `value` would not come back from it as it is.
pub(super) fn field_for(fields: Fields, key: &str, value: &str) -> Option<&'static str> {
    let field = fields.iter().find(|field| field.0.eq_ignore_ascii_case(key));
    field.filter(|_| is_plain(value)).map(|field| field.1)
}

/// Whether `value` is one line, and nothing in it could be taken for the start or the end of a game.
pub(super) fn is_plain(value: &str) -> bool {
    !(value.trim().is_empty()
        || value.contains(char::is_control)
        || value.contains("(;")
        || value.contains(";)"))
}

/// Writes each of the game's tags that `is_placed` does not claim, as one of our own lines between two
/// `marks`.
pub(super) fn write_others(
    out: &mut dyn Write,
    game: &Game,
    is_placed: impl Fn(&str, &str) -> bool,
    marks: [&str; 2],
) -> fmt::Result {
    game.tags().filter(|&(key, value)| !is_placed(key, value)).try_for_each(|(key, value)| {
        out.write_str(marks[0])?;
        crate::text::extra::write_tag(out, key, value)?;
        out.write_str(marks[1])
    })
}

/// Writes `value` with a backslash before each backslash and each `closer`.
pub(super) fn write_escaped(out: &mut dyn Write, value: &str, closer: char) -> fmt::Result {
    value.chars().try_for_each(|c| {
        if c == '\\' || c == closer {
            out.write_char('\\')?;
        }
        out.write_char(c)
    })
}

/// `text` without the backslashes that stand before what `is_escaped`. An escaped line end goes too.
pub(super) fn unescaped(mut text: Span<'_>, is_escaped: fn(char) -> bool) -> Result<String> {
    let mut value = String::new();
    while let Some(c) = text.next() {
        let is_escape = c == '\\' && text.peek().is_some_and(is_escaped);
        let shown = if is_escape { text.next().filter(|&c| c != '\n') } else { Some(c) };
        shown.map_or(Ok(()), |c| memory::push_char(&mut value, c))?;
    }
    Ok(value)
}
