//! Writes tags in a format's own fields, and reads them back unchanged.

use crate::Game;
use crate::base::{Result, Span, memory};
use alloc::string::String;
use core::fmt::{self, Write};

/// Each tag's key, with the name of the field that a format has for it.
pub(super) type Fields = &'static [(&'static str, &'static str)];

/// The field for a tag, if there is one and it can hold `value` unchanged.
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

/// Writes each tag for which the format has no field as a metadata line, between two `marks`.
pub(super) fn write_others(
    out: &mut dyn Write,
    game: &Game,
    has_field: impl Fn(&str, &str) -> bool,
    marks: [&str; 2],
) -> fmt::Result {
    game.tags().filter(|&(key, value)| !has_field(key, value)).try_for_each(|(key, value)| {
        out.write_str(marks[0])?;
        crate::text::metadata::write_tag(out, key, value)?;
        out.write_str(marks[1])
    })
}

/// Writes `value` with a backslash before each backslash and each `special` character.
pub(super) fn write_escaped(out: &mut dyn Write, value: &str, special: &str) -> fmt::Result {
    value.chars().try_for_each(|c| {
        if c == '\\' || special.contains(c) {
            out.write_char('\\')?;
        }
        out.write_char(c)
    })
}

/// Removes the backslash before each character that `is_escaped`, and escaped line ends.
pub(super) fn unescaped(mut text: Span<'_>, is_escaped: fn(char) -> bool) -> Result<String> {
    let mut value = String::new();
    while let Some(c) = text.next() {
        let is_escape = c == '\\' && text.peek().is_some_and(is_escaped);
        let shown = if is_escape { text.next().filter(|&c| c != '\n') } else { Some(c) };
        shown.map_or(Ok(()), |c| memory::push_char(&mut value, c))?;
    }
    Ok(value)
}
