//! The syntax that SGF and GGF share: `(;NAME[value]…)`. It is parsed without recursion.

use crate::base::error::Result;
use crate::base::span::Span;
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

/// Calls `visit` with the name and each value of every property on the tree's main line, and checks
/// the syntax of the variations.
pub(super) fn main_line<'a>(
    whole: Span<'a>,
    has_escapes: bool,
    mut visit: impl FnMut(Span<'a>, Span<'a>) -> Result<()>,
) -> Result<()> {
    let mut text = whole;
    text.take_digits();
    text.skip_spaces();
    if !text.take_prefix("(") {
        return Err(bad_text!(whole, "{whole} stands where a game should begin, with \"(;\""));
    }
    let (mut depth, mut is_main, mut name) = (1usize, true, None);
    while depth > 0 {
        text.skip_spaces();
        let (at, letters) = (text, text.take_run(|c| c.is_ascii_uppercase()));
        text.skip_spaces();
        name = if letters.is_empty() { name } else { Some(letters) };
        match (text.next(), name) {
            (Some('['), Some(name)) => {
                let value = take_value(&mut text, has_escapes);
                let value = value.ok_or_else(|| bad_text!(at, "{at} has no closing bracket"))?;
                if is_main {
                    visit(name, value)?;
                }
                continue;
            }
            (None, _) => {
                return Err(bad_text!(
                    whole,
                    "the game {whole} is cut short: it has no closing \")\""
                ));
            }
            (Some(';'), _) if letters.is_empty() => {}
            (Some('('), _) if letters.is_empty() => depth += 1,
            (Some(')'), _) if letters.is_empty() => (depth, is_main) = (depth - 1, false),
            _ => return Err(bad_text!(at, "{at} is not a property, such as B[…] in capitals")),
        }
        name = None;
    }
    Ok(())
}
