//! A position's extra state as text: `captures=1+0`, `order=b2+a1+c3` or `steps=h8+swap+i9`.

use super::bad_text;
use super::coordinates::MoveText;
use super::token::{Token, has, words};
use crate::base::{Result, Span};
use crate::rules::setup::ExtraState;
use crate::rules::state::Extra;
use crate::rules::{ExtraFormat, names};
use crate::{Game, Move, Rules};
use arrayvec::ArrayVec;
use core::fmt::{self, Write};
use core::mem::replace;

const ORDER: &str = "order";
const STEPS: &str = "steps";
const SWAPPED: ExtraFormat = ExtraFormat { name: "swapped", numbers: 1, max: 1 };
const SEPARATORS: &[u8] = b" ,;|\t\"";

/// Writes the extra state of `game` between `before` and `after`, or nothing if it has none.
pub(super) fn write(
    out: &mut dyn Write,
    game: &Game,
    mut before: &str,
    after: &str,
) -> fmt::Result {
    let state = game.extra_state();
    if let Some(form) = game.rules.extra_format().filter(|_| state.numbers != [0; 2]) {
        write!(out, "{}{}={}", replace(&mut before, " "), form.name, state.numbers[0])?;
        state.numbers[1..form.numbers].iter().try_for_each(|number| write!(out, "+{number}"))?;
    }
    if state.is_swapped {
        write!(out, "{}{}=1", replace(&mut before, " "), SWAPPED.name)?;
    }
    for (name, moves) in [(ORDER, &state.order[..]), (STEPS, &state.steps[..])] {
        for (index, &mv) in moves.iter().enumerate() {
            if index == 0 { write!(out, "{before}{name}=") } else { out.write_char('+') }?;
            names::write(out, &game.rules, mv)?;
        }
    }
    if state == ExtraState::default() { Ok(()) } else { out.write_str(after) }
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

/// If the next field has this `name`, takes that, and returns the rest of its line for an error to quote.
fn take_name<'a>(text: &mut Span<'a>, name: &str) -> Option<Span<'a>> {
    let mut rest = *text;
    rest.take_run(|c| SEPARATORS.contains(&c));
    let field = rest.split('\n').0;
    rest.take_prefix(name).then(|| *text = rest).map(|()| field)
}

fn is_at_end(text: Span<'_>) -> bool {
    text.as_bytes().first().is_none_or(|c| *c == b'\n' || SEPARATORS.contains(c))
}

fn take_numbers(text: &mut Span<'_>, form: &ExtraFormat) -> Result<Extra> {
    let (mut numbers, mut is_right) = ([0; 2], true);
    let Some(field) = take_name(text, form.name) else { return Ok(numbers) };
    for (number, signs) in numbers[..form.numbers].iter_mut().zip([&["=", ":"][..], &["+"]]) {
        is_right &= take_sign(text, signs);
        *number = text.take_digits().number().unwrap_or(usize::MAX);
        is_right &= *number <= form.max;
    }
    if is_right && is_at_end(*text) {
        return Ok(numbers);
    }
    let (name, max, pattern) = (form.name, form.max, if form.numbers == 1 { "N" } else { "N+N" });
    Err(bad_text!(field, "{field} cannot be read: write {name}={pattern}, with N from 0 to {max}"))
}

/// Takes the list of cells and choices called `name`, if it is next. An error gives the `advice`.
fn take_moves<const N: usize>(
    text: &mut Span<'_>,
    rules: &Rules,
    name: &str,
    advice: &str,
) -> Result<ArrayVec<Move, N>> {
    let (mut moves, mut signs) = (ArrayVec::new(), &["=", ":"][..]);
    let Some(field) = take_name(text, name) else { return Ok(moves) };
    let unreadable = || bad_text!(field, "{field} cannot be read: {advice}");
    while take_sign(text, signs) {
        let mv = match MoveText::take(text, rules).ok_or_else(unreadable)?.0 {
            MoveText::Choice(mv) => mv,
            cell => Move::at(cell.on_board(rules).ok_or_else(unreadable)?),
        };
        moves.try_push(mv).map_err(|_| unreadable())?;
        signs = &["+"];
    }
    if is_at_end(*text) && !moves.is_empty() { Ok(moves) } else { Err(unreadable()) }
}

/// Takes the extra state of a game's start from the front of `text`. A start has no steps.
pub(super) fn take(text: &mut Span<'_>, rules: &Rules) -> Result<ExtraState> {
    let mut state = ExtraState::default();
    if let Some(form) = rules.extra_format() {
        state.numbers = take_numbers(text, form)?;
    }
    if rules.opening.is_some() {
        state.is_swapped = take_numbers(text, &SWAPPED)?[0] == 1;
    }
    if rules.keep > 0 {
        let advice = "list the pieces from the oldest, as in order=b2+a1";
        state.order = take_moves(text, rules, ORDER, advice)?;
    }
    Ok(state)
}

/// The names of the fields that these `rules` have.
fn field_names(rules: &Rules) -> impl Iterator<Item = &'static str> + Clone {
    let names = [
        rules.extra_format().map(|form| form.name),
        (rules.keep > 0).then_some(ORDER),
        rules.opening.map(|_| SWAPPED.name),
        rules.opening.map(|_| STEPS),
    ];
    names.into_iter().flatten()
}

/// Whether `word` is a key of a rules text, as in the title `renju:passes=1`.
fn is_rules_key(text: Span<'_>, word: Span<'_>) -> bool {
    /// A title's rules are looked for among this many words.
    const WORDS: usize = 32;
    let (mut line, mut rest) = (text.until(word), text.after(word));
    line.take_bytes(line.as_str().rfind('\n').map_or(0, |end| end + 1));
    take_sign(&mut rest, &["="]);
    let value = rest.take_digits();
    words(line).take(WORDS).any(|game| game.through(value).as_str().parse::<Rules>().is_ok())
}

/// Finds the name of a field. Unless a sign or a number follows, that word is only part of a title.
fn find<'a>(text: Span<'a>, rules: &Rules) -> Option<Span<'a>> {
    let names = field_names(rules);
    names.clone().next()?;
    words(text).filter(|word| names.clone().any(|name| word.is_any(&[name]))).find(|&name| {
        let mut rest = text.after(name);
        rest.take_run(|c| SEPARATORS.contains(&c));
        matches!(rest.peek(), Some('=' | ':' | '0'..='9')) && !is_rules_key(text, name)
    })
}

/// Refuses a near miss such as `capture=1+0`, which would otherwise be skipped as a title.
fn refuse_misspelt(text: Span<'_>, rules: &Rules) -> Result<()> {
    for name in field_names(rules) {
        let is_near = |word: &Span<'_>| {
            let (front, mut rest) =
                (word.as_bytes().get(..3).unwrap_or_default(), text.after(*word));
            front.eq_ignore_ascii_case(&name.as_bytes()[..3])
                && !word.is_any(&[name])
                && take_sign(&mut rest, &["="])
                && (matches!(rest.peek(), Some('0'..='9'))
                    || MoveText::take(&mut rest, rules).is_some())
        };
        if let Some(word) = words(text).find(is_near) {
            return Err(bad_text!(word, "{word} is not a known name: write {name}="));
        }
    }
    Ok(())
}

/// The extra state in a position's `text`, and what stands before and after it.
pub(super) fn cut<'a>(text: Span<'a>, rules: &Rules) -> Result<(ExtraState, [Span<'a>; 2])> {
    refuse_misspelt(text, rules)?;
    let Some(name) = find(text, rules) else {
        return Ok((ExtraState::default(), [text, text.after(text)]));
    };
    let (mut before, mut after) = (text.until(name), name.through(text));
    let mut state = take(&mut after, rules)?;
    if rules.opening.is_some() {
        let advice = "list the opening's moves so far, as in steps=h8+swap+i9";
        state.steps = take_moves(&mut after, rules, STEPS, advice)?;
    }
    if let Some(again) = find(after, rules) {
        return Err(bad_text!(again, "{again} is given twice, or out of its place"));
    }
    // In a spreadsheet, the blank fields beside it are not a row of the board.
    after.take_run(|c| SEPARATORS.contains(&c));
    let mut line = before;
    let above = line.take_bytes(before.as_str().rfind('\n').map_or(0, |end| end + 1));
    if !has(line, Token::Word) && !has(line, Token::Close) {
        before = above;
    }
    Ok((state, [before, after]))
}
