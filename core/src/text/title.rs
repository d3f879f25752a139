//! Separates a move list from the title above it.

use super::bad_text;
use super::coordinates::MoveText;
use super::signature::take_tag_name;
use super::token::{Token, has, is_prose, lines, tokens, words};
use crate::Rules;
use crate::base::{Result, Span};

/// PGN tags that give a game another starting position.
const SET_UP_TAGS: &[&str] = &["fen", "position", "board", "start", "moves"];

/// The number after one of these words belongs to it, as in "Connect 4, game 2".
const NUMBERED: &[&str] = &["connect", "game", "match", "round", "puzzle", "player", "no."];

/// Telling words from moves is slow, so a title's size is limited.
const MAX_TITLE_BYTES: usize = 128 << 10;

/// The number of moves in `word`, or 0 unless it is only moves on the board, dashes and full stops.
pub(super) fn count_moves(mut word: Span<'_>, rules: &Rules) -> usize {
    let mut count = 0;
    while let Some((written, _)) = MoveText::take(&mut word, rules) {
        if !written.is_on_board(rules) {
            return 0;
        }
        count += 1;
        word.take_run(|c| c == b'-' || c == b'.');
    }
    if word.is_empty() { count } else { 0 }
}

/// Whether `word` begins like the name of a cell, even a mistyped one that is off the board.
fn may_be_cell(mut word: Span<'_>, rules: &Rules) -> bool {
    MoveText::take_cell(&mut word).is_some_and(|(cell, name)| {
        let is_near = matches!(cell, MoveText::Cell { col: ..=26, .. }) && name.len() <= 4;
        cell.is_on_board(rules) || (is_near && word.is_empty() && !rules.names_columns())
    })
}

/// The first word of `line` that could be a move. A line with such a word is never skipped.
pub(crate) fn possible_move<'a>(line: Span<'a>, rules: &Rules) -> Option<Span<'a>> {
    let mut previous = line.until(line);
    words(line).find(|&word| {
        let label = core::mem::replace(&mut previous, word);
        if !(rules.names_columns() && word.as_bytes()[0].is_ascii_digit()) {
            return MoveText::is_pop(word, rules) || may_be_cell(word, rules);
        }
        let is_labelled = label.is_any(NUMBERED) && line.after(label).until(word).as_str() == " ";
        count_moves(word, rules) > if is_labelled { 2 } else { 0 }
    })
}

/// A title is a comment, an underline, or a line with a real word and no possible move.
fn is_title(line: Span<'_>, first: Span<'_>, rules: &Rules) -> Result<bool> {
    let is_underline = line.len() > 2 && line.as_bytes().iter().all(|c| b"- ".contains(c));
    if first.as_str() == "#" || is_underline {
        return Ok(true);
    }
    let mut rest = first;
    let is_numbered = !rest.take_digits().is_empty() && rest.take_prefix(".");
    // Moves may follow a comment in braces, and three characters may be a mistyped move.
    if is_numbered || line.len() < 4 || line.peek() == Some('{') || !words(line).any(is_prose) {
        return Ok(false);
    }
    match possible_move(line, rules) {
        Some(word) if is_prose(first) && count_moves(first, rules) == 0 => Err(bad_text!(
            word,
            "{word} may be a move, or part of a title: remove {first}, or begin the line with \"# \""
        )),
        word => Ok(word.is_none() && count_moves(first, rules) == 0),
    }
}

/// Takes the PGN tags off the front of `line`, and returns whether there were any. A tag that
/// changes what the moves mean is refused.
fn skip_tags(line: &mut Span<'_>, rules: &Rules) -> Result<bool> {
    let length = line.len();
    while let Some(name) = take_tag_name(line) {
        let value = line.take_bytes(line.as_str().find("\"]").unwrap_or(0));
        let effect = if name.is_any(SET_UP_TAGS) {
            "sets up a position"
        } else if name.is("rules") && value.as_str().parse().ok() != Some(*rules) {
            "names other rules"
        } else if value.is("pente.org") || (name.is("game") && value.is("pente")) {
            "shows that the columns are pente.org's"
        } else {
            line.take_run(|c| b"\"] ".contains(&c));
            continue;
        };
        return Err(bad_text!(name, "the tag {name} {effect}: open the file as an archive"));
    }
    Ok(line.len() < length)
}

/// Returns the line of the title that may be a table's heading, and the text after the title.
pub(super) fn split<'a>(whole: Span<'a>, rules: &Rules) -> Result<(Span<'a>, Span<'a>)> {
    let (mut text, mut heading) = (whole, whole.until(whole));
    let mut heading_has_fields = false;
    while let Some(mut line) = lines(text).next() {
        if whole.through(line).len() > MAX_TITLE_BYTES {
            return Ok((heading, line.through(text)));
        } else if skip_tags(&mut line, rules)? {
            text = line.through(text);
            continue;
        }
        let first = words(line).next().unwrap_or(line);
        if first.is_any(&["moves"])
            && let Some((Token::Colon, colon)) = tokens(line.after(first)).next()
        {
            return Ok((heading, text.after(colon)));
        } else if !is_title(line, first, rules)? {
            return Ok((heading, line.through(text)));
        }
        if has(line, Token::Separator) || !heading_has_fields {
            (heading, heading_has_fields) = (line, has(line, Token::Separator));
        }
        text = text.after(line);
    }
    Ok((heading, text.after(text)))
}
