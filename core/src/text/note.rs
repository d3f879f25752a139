//! What a position has beyond its cells and its side to move: `captures=1+0`, say.

use super::bad_text;
use super::token::{Token, has, words};
use crate::Game;
use crate::base::error::Result;
use crate::base::span::Span;
use crate::rules::ExtraFormat;
use crate::rules::state::Extra;
use core::fmt::{self, Write};

/// Writes the note of `game` between `before` and `after`, or nothing if it is all zeros.
pub(super) fn write(out: &mut dyn Write, game: &Game, before: &str, after: &str) -> fmt::Result {
    let note = game.extra();
    let Some(form) = game.rules().extra_format().filter(|_| note != [0; 2]) else { return Ok(()) };
    write!(out, "{before}{}={}", form.name, note[0])?;
    note[1..form.numbers].iter().try_for_each(|number| write!(out, "+{number}"))?;
    out.write_str(after)
}

/// Takes a note from the front of `text`.
pub(super) fn take(text: &mut Span<'_>, form: &ExtraFormat) -> Result<Extra> {
    let (whole, mut note) = (text.split('\n').0, [0; 2]);
    let mut is_right = text.take_prefix(form.name);
    for (number, signs) in note[..form.numbers].iter_mut().zip([&["=", ":"][..], &["+"]]) {
        text.take_run(|c| c == b' ');
        is_right &= signs.iter().any(|sign| text.take_prefix(sign));
        text.take_run(|c| c == b' ');
        *number = text.take_digits().number().unwrap_or(usize::MAX);
        is_right &= *number <= form.most;
    }
    if is_right && text.as_bytes().first().is_none_or(|c| b" ,;|\t\n\"".contains(c)) {
        return Ok(note);
    }
    let (name, numbers) = (form.name, if form.numbers == 1 { "N" } else { "N+N" });
    Err(bad_text!(
        whole,
        "{whole} cannot be read: write {name}={numbers}, with N from 0 to {}",
        form.most
    ))
}

/// Finds the note's name. Unless a sign or a number follows, that word is only part of a title.
fn find<'a>(text: Span<'a>, form: &ExtraFormat) -> Option<Span<'a>> {
    words(text).filter(|word| word.is_any(&[form.name])).find(|&name| {
        let mut rest = text.after(name);
        rest.take_run(|c| b" ,;|\t\"".contains(&c));
        matches!(rest.peek(), Some('=' | ':' | '0'..='9'))
    })
}

/// The note in a position's `text`, and what stands before and after it.
pub(super) fn cut<'a>(
    text: Span<'a>,
    form: Option<&ExtraFormat>,
) -> Result<(Extra, [Span<'a>; 2])> {
    let Some((form, name)) = form.and_then(|form| Some((form, find(text, form)?))) else {
        return Ok(([0; 2], [text, text.after(text)]));
    };
    let (mut before, mut after) = (text.until(name), name.through(text));
    let note = take(&mut after, form)?;
    if let Some(again) = find(after, form) {
        return Err(bad_text!(again, "{again} is given twice"));
    }
    // In a spreadsheet, the note's blank fields are not a row of the board.
    after.take_run(|c| b" ,;|\t\"".contains(&c));
    let mut line = before;
    let above = line.take_bytes(before.as_str().rfind('\n').map_or(0, |end| end + 1));
    if !has(line, Token::Word) && !has(line, Token::Close) {
        before = above;
    }
    Ok((note, [before, after]))
}
