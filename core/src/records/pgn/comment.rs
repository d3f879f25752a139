//! PGN's comments, and the commands in them that give times.

use crate::Node;
use crate::base::{Result, Span, memory};
use crate::records::builder::{Builder, Time};
use crate::records::time;
use crate::text::{bad_text, metadata};
use alloc::string::String;
use core::fmt::{self, Write};

const TIMES: [(Time, &str); 2] = [(Time::Left, "[%clk "), (Time::Spent, "[%emt ")];

/// PGN has no escapes. This command of ours says that the rest of the comment is percent-encoded.
const ESCAPED: &str = "[%escaped]";

/// Takes spaces and then a comment, if one is next, and returns its text.
pub(super) fn take<'a>(text: &mut Span<'a>) -> Result<Option<Span<'a>>> {
    text.skip_spaces();
    let start = *text;
    if text.take_prefix(";") || text.take_prefix("%") {
        return Ok(Some(text.take_line().unwrap_or(*text)));
    } else if !text.take_prefix("{") {
        return Ok(None);
    }
    // A second opening brace may mean that this comment has swallowed moves.
    let inside = text.take_run(|c| c != b'{' && c != b'}');
    if !text.take_prefix("}") {
        return Err(bad_text!(start, "the comment {start} has no closing brace"));
    }
    Ok(Some(inside))
}

/// Gives the latest move the times and the words of a comment.
pub(super) fn read(tree: &mut Builder, mut text: Span<'_>) -> Result<()> {
    let mut words = String::new();
    while !text.is_empty() {
        let mut rest = text;
        if let Some(&(kind, _)) = TIMES.iter().find(|(_, command)| rest.take_prefix(command))
            && let value = rest.take_run(|c| c != b']' && c != b'[')
            && rest.take_prefix("]")
        {
            tree.time(kind, time::read(value))?;
            text = rest;
        } else if let Some(c) = text.next() {
            memory::push_char(&mut words, c)?;
        }
    }
    let words = Span::new(&words).trim();
    let mut rest = words;
    let decoded = if rest.take_prefix(ESCAPED) { metadata::unescaped(rest.trim())? } else { None };
    tree.comment(decoded.as_deref().unwrap_or(words.as_str()))
}

/// Whether `comment` reads back unchanged from between braces, and cannot be taken for a tag.
fn is_plain(comment: &str) -> bool {
    let has_command = comment.match_indices("[%").any(|(at, _)| {
        let mut rest = Span::new(&comment[at..]);
        [TIMES[0].1, TIMES[1].1, ESCAPED].iter().any(|command| rest.take_prefix(command))
    });
    let is_special = |line| matches!(Span::new(line).trim().peek(), Some('[' | ';' | '%'));
    !has_command
        && !comment.contains(['{', '}'])
        && !comment.split('\n').skip(1).any(is_special)
        && Span::new(comment).trim().len() == comment.len()
}

/// Writes a node's times and comment in braces.
pub(super) fn write(out: &mut dyn Write, node: &Node<'_>) -> fmt::Result {
    let mut before = "{";
    for ((_, command), ms) in TIMES.into_iter().zip([node.left_ms, node.spent_ms]) {
        if let Some(ms) = ms {
            write!(out, "{}{command}{}]", core::mem::replace(&mut before, " "), time::clock(ms))?;
        }
    }
    let comment = node.comment;
    if comment.is_empty() {
        return out.write_char('}');
    } else if is_plain(comment) {
        return write!(out, "{before}{comment}}}");
    }
    write!(out, "{before}{ESCAPED} ")?;
    for (at, c) in comment.char_indices() {
        let mut room = [0; 4];
        let text = c.encode_utf8(&mut room);
        let is_end = at == 0 || at + text.len() == comment.len();
        if "{}[%;".contains(c) || is_end && Span::new(text).trim().is_empty() {
            text.bytes().try_for_each(|byte| write!(out, "%{byte:02X}"))?;
        } else {
            out.write_char(c)?;
        }
    }
    out.write_char('}')
}
