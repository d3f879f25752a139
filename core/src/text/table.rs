//! Move lists whose lines hold more than moves: numbers, scores, or a table's other columns.

use super::title::moves_in;
use super::token::{Token, fields, has, lines, words};
use crate::Rules;
use crate::base::error::{ErrorKind::BadText, Result};
use crate::base::span::Span;

// What a heading calls a column of move numbers, of moves, and of one player's moves.
const NUMBERS: &[&str] = &["turn", "move", "ply", "round", "no", "no.", "number", "#"];
const MOVES: &[&str] = &["move", "moves", "play", "played", "column", "col", "cell", "square"];
const SIDES: &[&str] = &["black", "white", "red", "yellow", "x", "o", "first", "second", "1", "2"];

fn says(text: Span<'_>, names: &[&str]) -> bool {
    words(text).any(|word| word.is_any(names))
}

/// Refuses a table of several columns, besides any of move numbers, unless `heading` names a player
/// over each. In a list `by_column`, any number might pass for a move.
pub(super) fn check(
    heading: Span<'_>,
    text: Span<'_>,
    numbered: bool,
    by_column: bool,
) -> Result<()> {
    let row = lines(text).next().unwrap_or(text);
    let is_parted = has(heading, Token::Separator);
    let names = fields(heading).filter(|field| is_parted && !field.is_empty());
    let names = names.chain(words(heading).filter(|_| !is_parted));
    let is_table = is_parted == has(row, Token::Separator)
        && names.clone().count() == words(row).count()
        && names.clone().all(|name| !name.as_bytes()[0].is_ascii_digit());
    let mut data = names.skip(numbered.into());
    let is_doubtful = data.clone().any(|name| says(name, MOVES))
        || by_column && is_parted && (says(heading, NUMBERS) || lines(text).nth(1).is_some());
    if is_table && is_doubtful && data.clone().count() > 1 && !data.all(|name| says(name, SIDES)) {
        let template = "the table under @ may hold more than moves: only the first column may \
                        number them, and two columns of moves need the players' colours";
        return Err(heading.error(BadText, template, []));
    }
    Ok(())
}

/// Whether the lines of a list of columns begin with bare move numbers. A table's `heading` says so,
/// and so does counting past the last column; short of that, counting is ambiguous.
pub(super) fn has_numbers(heading: Span<'_>, text: Span<'_>, rules: &Rules) -> Result<bool> {
    let is_parted = |line| has(line, Token::Separator);
    let is_table = is_parted(heading) && lines(text).next().is_some_and(is_parted);
    let counts = |&(number, line): &(usize, Span<'_>)| {
        let mut rest = words(line).next().unwrap_or(line).through(line);
        rest.take_digits().number() == Some(number)
            && rest
                .as_bytes()
                .first()
                .is_some_and(|c| b" ,;\t|\"-".contains(c) && has(rest, Token::Word))
    };
    match (1..=rules.cols() + 1).zip(lines(text)).take_while(counts).count() {
        _ if is_table && words(heading).next().is_some_and(|word| word.is_any(NUMBERS)) => Ok(true),
        count if count < 2 || count > rules.cols() => Ok(count >= 2),
        _ => {
            let template = "the lines begin 1, 2 and so on, which may be move numbers or columns; \
                            write numbers as \"1.\", or put the moves on one line";
            Err(text.error(BadText, template, []))
        }
    }
}

/// Takes the score off a line of the standard Connect Four test sets: a run of moves, a space and a
/// number. Several such lines, or several lines that are each a run, may be several games.
pub(super) fn without_score<'a>(text: Span<'a>, rules: &Rules) -> Result<Span<'a>> {
    let is_usual = (rules.rows(), rules.cols(), rules.k(), rules.gravity()) == (6, 7, 4, true)
        && !(rules.has_pops() || rules.misere());
    let mut runs = 0;
    for line in lines(text).take(if is_usual { 42 } else { 0 }) {
        let mut words = words(line);
        let (Some(run), score, None) = (words.next(), words.next(), words.next()) else { continue };
        let played =
            if run.len() <= 42 && run.number().is_some() { moves_in(run, rules) } else { 0 };
        // Where the score could as well be moves, the run must be longer than a turn's two.
        let is_scored = score.is_some_and(|mut score| {
            played >= if score.take_prefix("-") { 1 } else { 3 }
                && score.number().is_some_and(|score| score <= (43 - played) / 2)
        });
        runs += usize::from(played > 2 && score.is_none());
        if is_scored && lines(text).nth(1).is_none() && line.after(run).peek() == Some(' ') {
            return Ok(run);
        } else if is_scored || runs > 1 {
            let template = "@ may be moves, or a score or a second game: give one game on one line, \
                            or open the list as an archive";
            return Err(score.unwrap_or(run).error(BadText, template, []));
        }
    }
    Ok(text)
}
