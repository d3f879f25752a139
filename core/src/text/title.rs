//! Telling a move list from the title above it.

use super::coordinates::Written;
use super::token::{Token, has, is_prose, lines, tokens, words};
use crate::Rules;
use crate::base::error::{ErrorKind, Result};
use crate::base::span::Span;
use core::cell::Cell;

/// The tags that give a game another start.
const SET_UP_TAGS: &[&str] = &["fen", "position", "board", "start", "moves"];

/// The most bytes of a title. Telling words from moves is slow, so junk is stopped here.
const MAX_TITLE: usize = 128 << 10;

/// How many moves on the board `word` consists of, or 0 if anything but dashes and stops is with them.
pub(super) fn moves_in(mut word: Span<'_>, rules: &Rules) -> usize {
    let mut count = 0;
    while let Some((written, _)) = Written::take(&mut word, rules) {
        if !written.is_on_board(rules) {
            return 0;
        }
        count += 1;
        word.take_run(|c| c == b'-' || c == b'.');
    }
    if word.is_empty() { count } else { 0 }
}

/// Whether `word` begins like a cell's name, be it off the board.
fn may_be_cell(mut word: Span<'_>, rules: &Rules) -> bool {
    Written::take_cell(&mut word).is_some_and(|(cell, name)| {
        let is_near = matches!(cell, Written::Cell { col: ..=26, .. }) && name.len() <= 4;
        cell.is_on_board(rules) || (is_near && word.is_empty() && !rules.gravity())
    })
}

/// A title has a real word, and nothing that may have been meant as moves.
fn is_title(line: Span<'_>, first: Span<'_>, rules: &Rules) -> bool {
    let is_underline = line.len() > 2 && line.as_bytes().iter().all(|c| b"- ".contains(c));
    if first.as_bytes() == b"#" || is_underline {
        return true;
    }
    // A brace opens a comment, and moves may follow it. Three characters may be a mistyped move.
    if line.len() < 4 || line.as_bytes()[0] == b'{' || !words(line).any(is_prose) {
        return false;
    }
    // A spreadsheet's error, such as `#DIV/0!`, stands in a row of the table.
    let is_error = matches!(first.as_bytes(), [b'#', b'A'..=b'Z', b'A'..=b'Z', ..]);
    let mut stop = first;
    if is_error && has(line, Token::Separator)
        || !stop.take_digits().is_empty() && stop.take_prefix(".")
        || moves_in(first, rules) > 0
    {
        return false;
    }
    // Small numbers are common in titles, as in "Connect 4, game 12". Three columns in a row are
    // not, nor are columns all that follows a label, a player's colour, or a table's bad field.
    let (mut streak, mut others) = (0, 0);
    for word in words(line) {
        let is_column = rules.gravity() && word.as_bytes()[0].is_ascii_digit();
        let moves = if is_column { moves_in(word, rules) } else { 0 };
        (streak, others) = if moves > 0 { (streak + moves, others) } else { (0, others + 1) };
        if streak > 2 || Written::is_pop(word, rules) || (!is_column && may_be_cell(word, rules)) {
            return false;
        }
    }
    let is_label = has(line, Token::Separator) || has(line, Token::Colon);
    !(others == 1 && streak > 0 && (is_label || first.is_any(&["red", "yellow", "black", "white"])))
}

/// Takes the `[Tag "value"]`s off the front of `line`, and says whether there were any.
fn skip_tags(line: &mut Span<'_>) -> Result<bool> {
    let (length, quoted) = (line.len(), Cell::new(false));
    while let Some(name) = words(*line).next().filter(|&name| is_prose(name))
        && line.until(name).as_bytes() == b"["
    {
        // In a team match, `[Board "3"]` numbers the game.
        let is_number = |value: Span<'_>| value.len() < 3 && value.number().is_some();
        let numbers_game = name.is("board") && words(*line).nth(1).is_some_and(is_number);
        if name.is_any(SET_UP_TAGS) && !numbers_game {
            let template = "the tag @ sets up a position: open the file as an archive";
            return Err(name.error(ErrorKind::BadText, template, []));
        }
        // A bracket within quotes does not close the tag.
        line.take_run(|c| quoted.replace(quoted.get() ^ (c == b'"')) || c != b']');
        line.take_run(|c| c == b']' || c == b' ');
    }
    Ok(line.len() < length)
}

/// The line of the title that may head a table, and what follows the title.
pub(super) fn split<'a>(whole: Span<'a>, rules: &Rules) -> Result<(Span<'a>, Span<'a>)> {
    let (mut text, mut heading) = (whole, (whole.until(whole), false));
    while let Some(mut line) = lines(text).next() {
        if whole.through(line).len() > MAX_TITLE {
            return Ok((heading.0, line.through(text)));
        } else if skip_tags(&mut line)? {
            text = line.through(text);
            continue;
        }
        let first = words(line).next().unwrap_or(line);
        if first.is_any(&["moves"])
            && let Some((Token::Colon, colon)) = tokens(line.after(first)).next()
        {
            return Ok((heading.0, text.after(colon)));
        } else if is_title(line, first, rules) {
            let is_parted = has(line, Token::Separator);
            heading = if is_parted || !heading.1 { (line, is_parted) } else { heading };
            text = text.after(line);
        } else {
            return Ok((heading.0, line.through(text)));
        }
    }
    Ok((heading.0, text.after(text)))
}
