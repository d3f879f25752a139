//! Lists of openings and tests: on each line a game's moves and perhaps a score, or a position.

use super::replay::Replay;
use crate::base::{Result, Span};
use crate::text::coordinates::{MoveText, digits_run_together};
use crate::text::{bad_text, position, title, token};
use crate::{Game, Rules};

const SEPARATORS: &[u8] = b" \t,;\"`";

/// What stands between the separators of a line.
pub(super) fn fields(mut line: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    core::iter::from_fn(move || {
        line.take_run(|c| SEPARATORS.contains(&c));
        Some(line.take_run(|c| !SEPARATORS.contains(&c))).filter(|word| !word.is_empty())
    })
}

/// The words of a line, up to any comment. A spreadsheet's error, such as `#REF!`, is not a comment.
fn words(line: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    fields(line).take_while(|&word| {
        let is_error = matches!(word.as_bytes(), [b'#', b'A'..=b'Z', .., b'!' | b'?'] | b"#N/A");
        word.peek() != Some('#') || is_board(word) || is_error
    })
}

/// Whether `word` begins a position as we and Reversi's tools write one.
fn is_board(word: Span<'_>) -> bool {
    let is_symbol = |c: &u8| b"XOxo.-*#/".contains(c);
    word.len() > 2 && word.as_bytes().iter().all(is_symbol) && word.as_str().contains(|c| c != '#')
}

/// Whether `line` looks like a title or a comment, which may stand above a record of any format.
pub(super) fn is_title(line: Span<'_>) -> bool {
    matches!(line.peek(), Some(';' | '%'))
        || words(line).next().is_none_or(|first| {
            let is_heading =
                words(line).any(token::is_prose) && first.as_str().chars().all(char::is_alphabetic);
            !is_board(first) && (token::is_prose(first) || is_heading)
        })
}

/// Whether a line that looks like a title may be a damaged game, such as `Tiger f5d6` or `#N/A,-2`.
pub(super) fn may_be_game(line: Span<'_>, rules: &Rules) -> bool {
    let is_score = |word: Span<'_>| matches!(word.as_str().parse(), Ok(-99..=99));
    let has_score = words(line).count() == 2
        && words(line).last().is_some_and(is_score)
        && line.as_str().contains([',', ';', '\t', '+', '-']);
    !matches!(line.peek(), Some(';' | '%'))
        && words(line).next().is_some()
        && (has_score || title::possible_move(line, rules).is_some())
}

/// Refuses a table in which no heading shows the column of moves, and a JSON array.
pub(super) fn refuse_tables(heading: Span<'_>, body: Span<'_>) -> Result<()> {
    let row = body.split('\n').0;
    let columns = || token::fields(heading).filter(|field| !field.is_empty());
    let is_foreign = |mut name: Span<'_>| !name.take_prefix("move") && !name.is("score");
    if row.peek() == Some('[') {
        Err(bad_text!(row, "this looks like a JSON array, which an archive cannot read"))
    } else if columns().count() > 2
        && columns().count() == words(row).count()
        && columns().any(is_foreign)
    {
        Err(bad_text!(
            heading,
            "this looks like CSV with the columns {heading}: name the column of each game's moves \"moves\""
        ))
    } else {
        Ok(())
    }
}

/// Takes a line, and those after it that have nothing but a comment.
pub(super) fn skip_game(text: &mut Span<'_>) {
    text.take_line();
    let mut rest = *text;
    while rest.take_line().is_some_and(|line| words(line.trim()).next().is_none()) {
        *text = rest;
    }
}

/// What the last word of a line is, as far as that line shows.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Move,
    Score,
    /// A number after one column, as in `7 2`. The rest of the list decides.
    AfterColumn,
    /// A number after separated columns, as in `4 4 5 3`. The rest of the list decides.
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
            Some(_) if !rules.names_columns() => Self::Score,
            Some(_) if !digits_run_together(rules) => Self::AfterColumns,
            Some(_) if count > 2 && is_run(first) => Self::Move,
            Some(_) if count > 2 => Self::AfterColumns,
            // No score is this large.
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
    /// Finds the style of `whole`. It is refused if no line begins with a move or a position.
    pub(super) fn of(whole: Span<'_>, rules: &Rules) -> Result<Self> {
        let mut style = Self { has_scores: false, has_columns_apart: false };
        let (mut text, mut has_game) = (whole, false);
        let is_game = |mut word: Span<'_>| {
            // Typographic quotes and full-width letters are only folded when a game is read.
            matches!(word.peek(), Some('\u{2000}'..='\u{206F}' | '\u{FEFF}'..='\u{FF5E}'))
                || is_board(word)
                || MoveText::take(&mut word, rules).is_some()
        };
        while let Some(line) = text.take_line().filter(|_| rules.names_columns() || !has_game) {
            let last = Last::of(line, rules);
            style.has_scores |= last == Last::Score;
            style.has_columns_apart |= last == Last::AfterColumns;
            has_game |= words(line).next().is_some_and(is_game);
        }
        let line = whole.split('\n').0;
        if has_game {
            Ok(style)
        } else if line.trim().number().is_some() {
            Err(bad_text!(
                line,
                "this looks like numbered cells, as in Yixin's files, which gridrules cannot read"
            ))
        } else {
            Err(bad_text!(line, "{line} begins no known record, and no line begins with a move"))
        }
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
                return Err(bad_text!(
                    last,
                    "{last} may be a move or a score: run the moves together, or sign the score"
                ));
            }
        };
        Ok(is_score.then_some(last))
    }
}

pub(super) fn read(text: Span<'_>, rules: Rules, style: Style) -> Result<Game> {
    let (line, mut replay) = (text.split('\n').0, Replay::new(rules, Some(rules), text, None)?);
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
        return Err(bad_text!(
            second,
            "{second} may be moves or another field: a game is one run of columns, and perhaps a score"
        ));
    }
    moves.clone().try_for_each(|word| replay.play_word(word))?;
    score.map_or(Ok(()), |score| replay.tag("score", score.as_str(), score))?;
    replay.finish(None)
}
