//! Lists of openings and tests: on each line a game's moves and perhaps a score, or a position.

use super::replay::{Replay, damaged};
use crate::base::error::Result;
use crate::base::span::Span;
use crate::text::coordinates::digits_run_together;
use crate::text::{position, token};
use crate::{Game, Rules};

const SEPARATORS: &[u8] = b" \t,;\"`";

/// The words of a line, up to any comment. A spreadsheet's error, such as `#REF!`, is none.
fn words(mut line: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    core::iter::from_fn(move || {
        line.take_run(|c| SEPARATORS.contains(&c));
        Some(line.take_run(|c| !SEPARATORS.contains(&c))).filter(|word| !word.is_empty())
    })
    .take_while(|&word| {
        let is_error = matches!(word.as_bytes(), [b'#', b'A'..=b'Z', .., b'!' | b'?'] | b"#N/A");
        word.peek() != Some('#') || is_board(word) || is_error
    })
}

/// Whether `word` begins a position as we and Reversi's tools write one.
fn is_board(word: Span<'_>) -> bool {
    let is_symbol = |c: &u8| b"XOxo.-*#/".contains(c);
    word.len() > 2 && word.as_bytes().iter().all(is_symbol) && word.as_str().contains(|c| c != '#')
}

/// Whether a line above the first game is no part of it. It may head a record of any format.
pub(super) fn is_title(line: Span<'_>) -> bool {
    matches!(line.peek(), Some(';' | '%'))
        || words(line).next().is_none_or(|first| {
            let is_heading =
                words(line).any(token::is_prose) && first.as_str().chars().all(char::is_alphabetic);
            !is_board(first) && (token::is_prose(first) || is_heading)
        })
}

/// Whether a line that could be a title is rather a row whose moves are damaged: `#N/A,-2`, say.
pub(super) fn is_row(line: Span<'_>) -> bool {
    let Some(at) = line.as_str().rfind([',', ';', '\t', '+', '-']) else { return false };
    let (name, score) = line.as_str().split_at(at);
    let score = score[1..].trim_matches([' ', '"']);
    (1..=2).contains(&score.len())
        && score.bytes().all(|c| c.is_ascii_digit())
        && !name.starts_with("# ")
        && !name.ends_with(|c: char| c.is_ascii_digit())
}

/// Takes a line, and those after it that have nothing but a comment.
pub(super) fn skip_game(text: &mut Span<'_>) {
    text.take_line();
    let mut rest = *text;
    while rest.take_line().is_some_and(|line| words(line.trim()).next().is_none()) {
        *text = rest;
    }
}

/// What the last word of a line is, by the look of that line alone.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Move,
    Score,
    /// A number after one column, which is more likely a score.
    AfterColumn,
    /// A number after columns that stand apart, which is more likely another.
    AfterColumns,
}

impl Last {
    fn of(line: Span<'_>, rules: &Rules) -> Self {
        let (count, first, last) = (words(line).count(), words(line).next(), words(line).last());
        let Some((first, last)) = first.zip(last).filter(|_| count > 1) else { return Self::Move };
        let is_numeric = last.as_bytes().iter().all(|c| b"0123456789+-./".contains(c))
            && last.as_bytes().last().is_some_and(u8::is_ascii_digit);
        match last.number() {
            _ if !is_numeric => Self::Move,
            None => Self::Score,
            Some(_) if !rules.gravity() => Self::Score,
            Some(_) if !digits_run_together(rules) => Self::AfterColumns,
            Some(_) if count > 2 && is_run(first) => Self::Move,
            Some(_) if count > 2 => Self::AfterColumns,
            // No win comes soon enough to score so much.
            Some(score) if score > rules.shape.cells() / 2 + 1 => Self::Move,
            Some(_) if is_run(first) => Self::Score,
            Some(_) => Self::AfterColumn,
        }
    }
}

fn is_run(word: Span<'_>) -> bool {
    word.as_bytes().iter().filter(|c| c.is_ascii_digit()).count() > 1
}

/// How a list is written. With gravity, `7 2` is two moves in one list, and a move and its score in another.
#[derive(Clone, Copy)]
pub(super) struct Style {
    has_scores: bool,
    has_columns_apart: bool,
}

impl Style {
    pub(super) fn of(mut text: Span<'_>, rules: &Rules) -> Self {
        let mut style = Self { has_scores: false, has_columns_apart: false };
        while let Some(line) = text.take_line().filter(|_| rules.gravity()) {
            let last = Last::of(line, rules);
            style.has_scores |= last == Last::Score;
            style.has_columns_apart |= last == Last::AfterColumns;
        }
        style
    }

    /// The score at the end of `line`, if it has one.
    fn score<'a>(self, line: Span<'a>, rules: &Rules) -> Result<Option<Span<'a>>> {
        let last = words(line).last().unwrap_or(line);
        let is_column = last.number().is_some_and(|col| (1..=rules.cols()).contains(&col));
        let is_score = match (Last::of(line, rules), self.has_scores, self.has_columns_apart) {
            (Last::Move, ..) => false,
            (Last::Score, ..) => true,
            (_, has_scores, is_apart) if has_scores != is_apart => has_scores,
            _ if !is_column => true,
            _ => {
                let template =
                    "@ may be a move or a score: run the moves together, or sign the score";
                return Err(damaged(last, template));
            }
        };
        Ok(is_score.then_some(last))
    }
}

pub(super) fn read(text: Span<'_>, rules: Rules, style: Style) -> Result<Game> {
    let (line, mut replay) = (text.split('\n').0, Replay::new(rules)?);
    if words(line).next().is_some_and(is_board) {
        position::read(&mut replay.game, line, None)?;
        return replay.finish(None);
    }
    let score = style.score(line, &rules)?;
    let moves = words(score.map_or(line, |score| line.until(score)));
    if let Some(second) = moves.clone().nth(1)
        && digits_run_together(&rules)
        && moves.clone().any(is_run)
    {
        let template =
            "@ may be moves or another field: a game is one run of columns, and perhaps a score";
        return Err(damaged(second, template));
    }
    moves.clone().try_for_each(|word| replay.play_word(word))?;
    score.map_or(Ok(()), |score| replay.tag("score", score.as_str(), score))?;
    replay.finish(None)
}
