//! What a position has beyond its cells and its side to move: `captures=1+0`, say, or the pieces from the
//! oldest on, as in `order=b2+a1+c3`.

use super::bad_text;
use super::coordinates::MoveText;
use super::token::{Token, has, words};
use crate::base::error::Result;
use crate::base::span::Span;
use crate::rules::setup::Note;
use crate::rules::state::Extra;
use crate::rules::{ExtraFormat, names};
use crate::{Game, Rules};
use core::fmt::{self, Write};

const ORDER: &str = "order";
const SEPARATORS: &[u8] = b" ,;|\t\"";

/// Writes the note of `game` between `before` and `after`, or nothing if it has nothing to say.
pub(super) fn write(
    out: &mut dyn Write,
    game: &Game,
    mut before: &str,
    after: &str,
) -> fmt::Result {
    let note = game.note();
    let Note { extra, order } = &note;
    if let Some(form) = game.rules.extra_format().filter(|_| *extra != [0; 2]) {
        write!(out, "{}{}={}", core::mem::replace(&mut before, " "), form.name, extra[0])?;
        extra[1..form.numbers].iter().try_for_each(|number| write!(out, "+{number}"))?;
    }
    for (index, &cell) in order.iter().enumerate() {
        if index == 0 { write!(out, "{before}{ORDER}=") } else { out.write_char('+') }?;
        out.write_str(names::cell_name(&game.rules, cell as usize, &mut [0; _]))?;
    }
    if note == Note::default() { Ok(()) } else { out.write_str(after) }
}

/// Takes one of the `signs`, with any spaces around it.
fn take_sign(text: &mut Span<'_>, signs: &[&str]) -> bool {
    let mut rest = *text;
    rest.take_run(|c| c == b' ');
    let has_sign = signs.iter().any(|sign| rest.take_prefix(sign));
    rest.take_run(|c| c == b' ');
    if has_sign {
        *text = rest;
    }
    has_sign
}

fn is_at_end(text: Span<'_>) -> bool {
    text.as_bytes().first().is_none_or(|c| *c == b'\n' || SEPARATORS.contains(c))
}

fn take_extra(text: &mut Span<'_>, form: &ExtraFormat) -> Result<Extra> {
    let (whole, mut extra) = (text.split('\n').0, [0; 2]);
    let mut is_right = text.take_prefix(form.name);
    for (number, signs) in extra[..form.numbers].iter_mut().zip([&["=", ":"][..], &["+"]]) {
        is_right &= take_sign(text, signs);
        *number = text.take_digits().number().unwrap_or(usize::MAX);
        is_right &= *number <= form.most;
    }
    if is_right && is_at_end(*text) {
        return Ok(extra);
    }
    let (name, numbers) = (form.name, if form.numbers == 1 { "N" } else { "N+N" });
    Err(bad_text!(
        whole,
        "{whole} cannot be read: write {name}={numbers}, with N from 0 to {}",
        form.most
    ))
}

/// Takes a note from the front of `text`.
pub(super) fn take(text: &mut Span<'_>, rules: &Rules) -> Result<Note> {
    let mut note = Note::default();
    let is_order = |mut text: Span<'_>| rules.keep > 0 && text.take_prefix(ORDER);
    if let Some(form) = rules.extra_format().filter(|_| !is_order(*text)) {
        note.extra = take_extra(text, form)?;
    }
    let mut rest = *text;
    rest.take_run(|c| SEPARATORS.contains(&c));
    if !is_order(rest) {
        return Ok(note);
    }
    let (whole, mut signs) = (rest.split('\n').0, &["=", ":"][..]);
    let unreadable = || {
        bad_text!(
            whole,
            "{whole} cannot be read: list the pieces from the oldest, as in order=b2+a1"
        )
    };
    rest.take_prefix(ORDER);
    while take_sign(&mut rest, signs) {
        let cell = MoveText::take_cell(&mut rest).and_then(|(cell, _)| cell.on_board(rules));
        note.order.try_push(cell.ok_or_else(unreadable)? as u32).map_err(|_| unreadable())?;
        signs = &["+"];
    }
    *text = rest;
    if is_at_end(rest) && !note.order.is_empty() { Ok(note) } else { Err(unreadable()) }
}

/// Finds the note's name. Unless a sign or a number follows, that word is only part of a title.
fn find<'a>(text: Span<'a>, rules: &Rules) -> Option<Span<'a>> {
    let names = [rules.extra_format().map(|form| form.name), (rules.keep > 0).then_some(ORDER)];
    let is_name = |word: &Span<'_>| names.iter().flatten().any(|name| word.is_any(&[name]));
    names.iter().flatten().next()?;
    words(text).filter(is_name).find(|&name| {
        let mut rest = text.after(name);
        rest.take_run(|c| SEPARATORS.contains(&c));
        matches!(rest.peek(), Some('=' | ':' | '0'..='9'))
    })
}

/// The note in a position's `text`, and what stands before and after it.
pub(super) fn cut<'a>(text: Span<'a>, rules: &Rules) -> Result<(Note, [Span<'a>; 2])> {
    let Some(name) = find(text, rules) else {
        return Ok((Note::default(), [text, text.after(text)]));
    };
    let (mut before, mut after) = (text.until(name), name.through(text));
    let note = take(&mut after, rules)?;
    if let Some(again) = find(after, rules) {
        return Err(bad_text!(again, "{again} is given twice, or out of its place"));
    }
    // In a spreadsheet, the note's blank fields are not a row of the board.
    after.take_run(|c| SEPARATORS.contains(&c));
    let mut line = before;
    let above = line.take_bytes(before.as_str().rfind('\n').map_or(0, |end| end + 1));
    if !has(line, Token::Word) && !has(line, Token::Close) {
        before = above;
    }
    Ok((note, [before, after]))
}
