//! The syntax that SGF and GGF share: `(;NAME[value]…)`. It is parsed without recursion.

use super::builder::Variation::After;
use super::replay::Replay;
use crate::base::{Error, Result, Span};
use crate::text::bad_text;

/// Whether `text` begins with a root node, which is known by a property that only a root has.
fn is_root(mut text: Span<'_>) -> bool {
    let is_node = ["(", ";"].iter().all(|mark| {
        let is_there = text.take_prefix(mark);
        text.skip_spaces();
        is_there
    });
    is_node && ["GM[", "FF[", "SZ[", "CA[", "AP["].iter().any(|name| text.take_prefix(name)) && {
        text.take_run(|c| !b"]\\(".contains(&c));
        text.take_prefix("]")
    }
}

/// Takes a tree off the front of `text`. An unclosed tree, or any other text, ends where the next
/// tree begins.
pub(super) fn skip_tree(text: &mut Span<'_>, has_escapes: bool) {
    text.take_digits();
    text.skip_spaces();
    let is_tree = text.next() == Some('(');
    let (mut depth, mut in_value) = (1usize, false);
    while depth > 0 {
        text.take_run(|c| !b"()[]\\".contains(&c));
        if text.peek() == Some('(') && is_root(*text) {
            return;
        }
        match text.next() {
            None => return,
            Some('\\') if has_escapes && in_value => _ = text.next(),
            Some('[') => in_value = true,
            Some(']') => in_value = false,
            Some('(') if is_tree && !in_value => depth += 1,
            Some(')') if is_tree && !in_value => depth -= 1,
            Some(_) => {}
        }
    }
}

/// Takes a value and its closing bracket.
fn take_value<'a>(text: &mut Span<'a>, has_escapes: bool) -> Option<Span<'a>> {
    let start = *text;
    loop {
        text.take_run(|c| c != b']' && !(has_escapes && c == b'\\'));
        let value = start.until(*text);
        if text.next()? == ']' {
            return Some(value);
        }
        text.next();
    }
}

enum Event<'a> {
    /// A property's name, and one of its values.
    Value(Span<'a>, Span<'a>),
    /// Text that is neither a property nor punctuation.
    Junk(Span<'a>),
    NodeEnd,
    Open,
    Close,
}

fn not_a_property(at: Span<'_>) -> Error {
    bad_text!(at, "{at} is not a property, such as B[…] in capitals")
}

/// Calls `visit` with the name and each value of every property on the tree's main line.
pub(super) fn main_line<'a>(
    whole: Span<'a>,
    has_escapes: bool,
    mut visit: impl FnMut(Span<'a>, Span<'a>) -> Result<()>,
) -> Result<()> {
    let mut is_main = true;
    parse(whole, has_escapes, &mut |event| {
        is_main &= !matches!(event, Event::Close);
        match event {
            Event::Value(name, value) if is_main => visit(name, value),
            _ => Ok(()),
        }
    })
}

/// Sends the tree's variations to `replay`. Calls `visit` with the name and each value of every property
/// that the replay wants, and with `None` at the end of each node.
pub(super) fn replay<'a, 'r>(
    replay: &mut Replay<'r>,
    whole: Span<'a>,
    has_escapes: bool,
    mut visit: impl FnMut(&mut Replay<'r>, Option<(Span<'a>, Span<'a>)>) -> Result<()>,
) -> Result<()> {
    parse(whole, has_escapes, &mut |event| {
        let done = match event {
            Event::Open => return replay.open(After),
            Event::Close => return replay.close(After),
            Event::NodeEnd => visit(replay, None),
            _ if replay.is_skipping() => Ok(()),
            Event::Value(name, value) => visit(replay, Some((name, value))),
            Event::Junk(at) => Err(not_a_property(at)),
        };
        replay.recover(done)
    })
}

/// Counts a value of a property that is not kept.
pub(super) fn skip(replay: &mut Replay<'_>, name: Span<'_>) -> Result<()> {
    replay.skip(format_args!("{} value", name.as_str()))
}

fn parse<'a>(
    whole: Span<'a>,
    has_escapes: bool,
    visit: &mut dyn FnMut(Event<'a>) -> Result<()>,
) -> Result<()> {
    let mut text = whole;
    text.take_digits();
    text.skip_spaces();
    if !text.take_prefix("(") {
        return Err(bad_text!(whole, "{whole} stands where a game should begin, with \"(;\""));
    }
    let (mut depth, mut name) = (0usize, None);
    loop {
        text.skip_spaces();
        let (at, letters) = (text, text.take_run(|c| c.is_ascii_uppercase()));
        text.skip_spaces();
        name = if letters.is_empty() { name } else { Some(letters) };
        let cut_short =
            || bad_text!(whole, "the game {whole} is cut short: it has no closing \")\"");
        let next = text.next().ok_or_else(cut_short)?;
        if next == '[' {
            let value = take_value(&mut text, has_escapes);
            let value = value.ok_or_else(|| bad_text!(at, "{at} has no closing bracket"))?;
            visit(name.map_or(Event::Junk(at), |name| Event::Value(name, value)))?;
            continue;
        } else if !letters.is_empty() || !"(;)".contains(next) {
            visit(Event::Junk(at))?;
        }
        name = None;
        visit(Event::NodeEnd)?;
        match next {
            ')' if depth == 0 => return Ok(()),
            ')' => {
                depth -= 1;
                visit(Event::Close)?;
            }
            '(' => {
                depth += 1;
                visit(Event::Open)?;
            }
            _ => {}
        }
    }
}
