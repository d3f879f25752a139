//! Move lists whose lines may hold more than moves: move numbers, scores or a table's other columns.

use super::bad_text;
use super::coordinates::digits_run_together;
use super::title::count_moves;
use super::token::{Token, fields, has, lines, words};
use crate::Rules;
use crate::base::{Result, Span};

// Headings for a column of move numbers, of moves, and of one player's moves.
const NUMBERS: &[&str] = &["turn", "move", "ply", "round", "no", "no.", "number", "#"];
const MOVES: &[&str] = &["move", "moves", "play", "played", "column", "col", "cell", "square"];
const SIDES: &[&str] = &["black", "white", "red", "yellow", "x", "o", "first", "second", "1", "2"];

fn mentions(text: Span<'_>, names: &[&str]) -> bool {
    words(text).any(|word| word.is_any(names))
}

/// Refuses a table with several columns after the move numbers, unless each is headed by a player.
/// If moves are written `by_column`, any number in such a table would be read as a move.
pub(super) fn check_columns(
    heading: Span<'_>,
    text: Span<'_>,
    is_numbered: bool,
    by_column: bool,
) -> Result<()> {
    let row = lines(text).next().unwrap_or(text);
    let has_fields = has(heading, Token::Separator);
    let names = fields(heading).filter(|field| has_fields && !field.is_empty());
    let names = names.chain(words(heading).filter(|_| !has_fields));
    let is_table = has_fields == has(row, Token::Separator)
        && names.clone().count() == words(row).count()
        && names.clone().all(|name| !name.as_bytes()[0].is_ascii_digit());
    let mut data = names.skip(is_numbered.into());
    let is_risky = data.clone().any(|name| mentions(name, MOVES))
        || by_column && has_fields && (mentions(heading, NUMBERS) || lines(text).nth(1).is_some());
    if is_table && is_risky && data.clone().count() > 1 && !data.all(|it| mentions(it, SIDES)) {
        return Err(bad_text!(
            heading,
            "the table under {heading} may hold more than moves: only the first column may \
             number them, and two columns of moves need the players' colours"
        ));
    }
    Ok(())
}

/// Whether each line of a list of columns begins with a bare move number. It does if the heading
/// says so, or if the numbers count past the last column. A shorter count is ambiguous.
pub(super) fn has_numbers(heading: Span<'_>, text: Span<'_>, rules: &Rules) -> Result<bool> {
    let has_fields = |line| has(line, Token::Separator);
    let is_table = has_fields(heading) && lines(text).next().is_some_and(has_fields);
    if is_table && words(heading).next().is_some_and(|word| word.is_any(NUMBERS)) {
        return Ok(true);
    }
    let begins_with = |&(number, line): &(usize, Span<'_>)| {
        let mut rest = words(line).next().unwrap_or(line).through(line);
        rest.take_digits().number() == Some(number)
            && rest.peek().is_some_and(|c| " ,;\t|\"-".contains(c))
            && has(rest, Token::Word)
    };
    let count = (1..=rules.cols() + 1).zip(lines(text)).take_while(begins_with).count();
    if (2..=rules.cols()).contains(&count) {
        return Err(bad_text!(
            text,
            "the lines begin 1, 2 and so on, which may be move numbers or columns; write numbers \
             as \"1.\", or put the moves on one line"
        ));
    }
    Ok(count >= 2)
}

/// Refuses what may be a list of games: a run of columns and a score (`4453 4`), or several runs.
pub(super) fn check_single_game(text: Span<'_>, rules: &Rules) -> Result<()> {
    let mut runs = 0;
    for line in lines(text).filter(|_| digits_run_together(rules) && !rules.has_pops()) {
        let mut words = words(line);
        let (Some(run), next, None) = (words.next(), words.next(), words.next()) else { continue };
        if run.number().is_none() || count_moves(run, rules) < 3 {
            continue;
        }
        runs += usize::from(next.is_none());
        let score = next.filter(|word| matches!(word.as_str().parse(), Ok(-99..=99)));
        if let Some(word) = score.or((runs > 1).then_some(run)) {
            return Err(bad_text!(
                word,
                "{word} may be moves, or a score or a second game: run one game's moves together \
                 on one line, or open the list as an archive"
            ));
        }
    }
    Ok(())
}
