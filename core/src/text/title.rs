//! Telling the lines of a move list from what stands around them.

use super::coordinates::Written;
use super::text::Text;
use super::token::{Token, tokens, words};
use crate::base::error::{ErrorKind, Result};
use crate::{Kind, Rules};

/// How many moves on the board `word` consists of, or 0 if anything else is in it.
fn moves_in(mut word: Text<'_>, rules: &Rules) -> usize {
    let mut count = 0;
    while let Some((written, _)) = Written::take(&mut word, rules) {
        if !written.is_on_board(rules) {
            return 0;
        }
        count += 1;
    }
    if word.is_empty() { count } else { 0 }
}

/// Whether `word` is too long a run of letters to be a slip in a move.
fn is_prose(word: Text<'_>) -> bool {
    let mut rest = word;
    rest.take_run(|c| c == '#' || c == '*');
    let mut letters = rest.take_run(char::is_alphabetic);
    let is_numbered = rest.peek().is_some_and(|c| c.is_ascii_digit());
    // Chinese, Japanese and Korean say as much in fewer letters.
    let length: usize = letters.map(|c| if c > '\u{2E80}' { 2 } else { 1 }).sum();
    let is_sayable = !{ letters }.all(|c| c.is_ascii() && !"aeiouyAEIOUY".contains(c));
    let is_pass = letters.is("pass") || (is_numbered && letters.take_prefix("pa".chars()));
    length >= 3 + usize::from(is_numbered) && is_sayable && !is_pass
}

/// A title has a real word, and nothing that may have been meant as moves.
fn is_title(line: Text<'_>, rules: &Rules) -> bool {
    let mut words = words(line);
    let Some(first) = words.clone().next() else { return true };
    let is_tag = line.peek() == Some('[') && is_prose(first);
    let is_underline = line.count() > 2 && { line }.all(|c| c == '-' || c == ' ');
    if first.is("#") || is_tag || is_underline {
        return true;
    }
    if !words.clone().any(is_prose) {
        return false;
    }
    let mut rest = first;
    let is_numbered =
        rest.take_run(|c| c.is_ascii_digit()).number().is_some() && rest.peek() == Some('.');
    if is_numbered || moves_in(first, rules) > 0 {
        return false;
    }
    if !rules.gravity() {
        let begins_with_move = |mut word| {
            Written::take(&mut word, rules)
                .is_some_and(|(mv, _)| matches!(mv, Written::Cell { .. }) && mv.is_on_board(rules))
        };
        return !words.any(begins_with_move);
    }
    // Small numbers are common in titles, as in "Connect 4, game 12". Three in a row are not, nor
    // are they all that follows a label, a player's colour, or a table's bad field.
    let mut others = words.clone().skip(1).peekable();
    let is_label = has_separator(line)
        || { line }.any(|c| c == ':')
        || first.is_any(&["red", "yellow", "black", "white"]);
    let only_moves = others.peek().is_some() && others.all(|word| moves_in(word, rules) > 0);
    let streak = |streak: &mut usize, word: Text<'_>| {
        let moves: usize = dashed(word)
            .map(|part| moves_in(part, rules))
            .try_fold(0, |sum, moves| (moves > 0).then_some(sum + moves))
            .unwrap_or(0);
        *streak = if moves > 0 { *streak + moves } else { 0 };
        Some(*streak)
    };
    !(is_label && only_moves) && words.scan(0, streak).all(|streak| streak < 3)
}

/// The parts of `word` between its dashes and full stops.
fn dashed(mut word: Text<'_>) -> impl Iterator<Item = Text<'_>> {
    core::iter::from_fn(move || {
        let part = (!word.is_empty()).then(|| word.take_run(|c| c != '-' && c != '.'));
        word.next();
        part
    })
}

/// What follows the title of `text`, if it has one.
pub(super) fn skip<'a>(mut text: Text<'a>, rules: &Rules) -> Text<'a> {
    loop {
        let mut rest = text;
        let Some(line) = rest.take_line() else { return text };
        let mut front = tokens(line).filter(|&(token, _)| !matches!(token, Token::Open(_)));
        if let (Some((_, label)), Some((Token::Colon, colon))) = (front.next(), front.next())
            && label.is("moves")
        {
            return text.after(colon);
        }
        if !is_title(line, rules) {
            return text;
        }
        text = rest;
    }
}

/// The moves of a line of the standard Connect Four test sets: a run of moves, a space and a score.
/// Where the score could as well be moves, the run must be longer than a turn's two.
pub(super) fn without_score<'a>(text: Text<'a>, rules: &Rules) -> Option<Text<'a>> {
    if (rules.kind(), rules.rows(), rules.cols(), rules.k(), rules.gravity())
        != (Kind::Connect, 6, 7, 4, true)
    {
        return None;
    }
    let mut rest = text;
    let moves = rest.take_run(|c| c.is_ascii_digit());
    let played = moves_in(moves, rules);
    let (spaced, negative) = (rest.take_prefix([' ']), rest.take_prefix(['-']));
    let score = rest.take_run(|c| c.is_ascii_digit()).number()?;
    let is_possible = played > 0 && score <= 43usize.saturating_sub(played) / 2;
    (spaced && is_possible && (negative || played > 2) && rest.all(char::is_whitespace))
        .then_some(moves)
}

/// What a table's heading calls its column of move numbers.
const NUMBER_HEADINGS: &[&str] = &["turn", "move", "ply", "round", "no", "no.", "number", "#"];

fn has_separator(line: Text<'_>) -> bool {
    tokens(line).any(|(token, _)| matches!(token, Token::Separator(_)))
}

/// Whether the lines of a list of columns begin with bare move numbers. A table's heading in the
/// `title` says so, and so does counting past the last column; short of that, counting is ambiguous.
pub(super) fn has_number_column(title: Text<'_>, text: Text<'_>, rules: &Rules) -> Result<bool> {
    let is_table = lines(text).next().is_some_and(has_separator);
    for heading in lines(title) {
        let is_number = |word: Text<'_>| word.is_any(NUMBER_HEADINGS);
        match words(heading).position(is_number).filter(|_| is_table && has_separator(heading)) {
            Some(0) => return Ok(true),
            Some(_) => {
                let template = "in a table of moves, only the first column may hold move numbers";
                return Err(heading.error(ErrorKind::BadText, template, []));
            }
            None => {}
        }
    }
    let is_numbered = |(index, line)| {
        let mut front = tokens(line).filter(|&(token, _)| !matches!(token, Token::Separator(_)));
        let Some((_, first)) = front.next() else { return false };
        let mut parts = dashed(first);
        let is_dashed = { first }.any(|c| c == '-');
        (if is_dashed { parts.next() } else { Some(first) }).and_then(Text::number)
            == Some(index + 1)
            && (is_dashed || matches!(front.next(), Some((Token::Word, _))))
    };
    match lines(text).count() {
        count if count < 2 || !lines(text).enumerate().take(2).all(is_numbered) => Ok(false),
        count if count > rules.cols() && lines(text).all(|line| words(line).count() > 1) => {
            Ok(true)
        }
        _ => {
            let template = "the lines begin 1, 2 and so on, which may be move numbers or columns; \
                            write numbers as \"1.\", or put the moves on one line";
            Err(text.error(ErrorKind::BadText, template, []))
        }
    }
}

/// The lines of `text` that have a word.
fn lines(mut text: Text<'_>) -> impl Iterator<Item = Text<'_>> {
    core::iter::from_fn(move || text.take_line()).filter(|&line| words(line).next().is_some())
}
