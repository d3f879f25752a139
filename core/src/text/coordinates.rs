//! One move, as each game's own players write it.

use super::bad_text;
use crate::base::{Choices, Error, ErrorKind, Result, Span, error};
use crate::rules::names::{WORDS, cell_named};
pub(super) use crate::rules::names::{letters, row_number, write};
use crate::{Game, Kind, Move, Rules};

/// Whether each move is one digit, so that moves need nothing between them.
pub(crate) fn digits_run_together(rules: &Rules) -> bool {
    rules.names_columns() && rules.cols() <= 9
}

/// A move as it is written, which may be off the board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MoveText {
    Pass,
    /// A choice of an opening rule.
    Choice(Move),
    /// Counted from 1.
    Column(usize),
    /// The column whose bottom piece is pulled out, counted from 1.
    Pop(usize),
    /// Both counted from 1, the row as the notation counts it.
    Cell {
        col: usize,
        row: usize,
    },
}

impl MoveText {
    /// Takes one move from the front of `text`, and returns it with its span.
    pub(crate) fn take<'a>(text: &mut Span<'a>, rules: &Rules) -> Option<(Self, Span<'a>)> {
        let mut rest = *text;
        let is_pass = ["pass", "pa", "ps", "--"].iter().any(|pass| rest.take_prefix(pass));
        // Only Reversi runs a pass into the next move; on a wide board, pa is also a column.
        if is_pass && (rest.is_empty() || rules.kind() == Kind::Reversi) {
            return Some((Self::Pass, text.take_bytes(text.len() - rest.len())));
        }
        if rules.choices() != Choices::NONE {
            let mut rest = *text;
            let mut word = rest.take_run(|c| c.is_ascii_alphanumeric());
            if let Some(&(mv, _)) = WORDS[1..].iter().find(|known| word.is(known.1)) {
                return Some((Self::Choice(mv), text.take_bytes(word.len())));
            } else if word.take_prefix("offer") {
                return None;
            }
        }
        if !rules.names_columns() {
            return Self::take_cell(text);
        }
        let mut rest = *text;
        let is_pop = rules.has_pops() && rest.take_prefix("p");
        let most = if digits_run_together(rules) { 1 } else { usize::MAX };
        let length = rest.as_bytes().iter().take(most).take_while(|c| c.is_ascii_digit()).count();
        let col = rest.take_bytes(length);
        let written = col.number().map(if is_pop { Self::Pop } else { Self::Column })?;
        Some((written, text.take_bytes(text.len() - rest.len())))
    }

    /// Whether `text` begins with a pop.
    pub(super) fn is_pop(mut text: Span<'_>, rules: &Rules) -> bool {
        rules.has_pops() && matches!(Self::take(&mut text, rules), Some((Self::Pop(_), _)))
    }

    /// Takes a column's letters and a row's number from the front of `text`.
    pub(crate) fn take_cell<'a>(text: &mut Span<'a>) -> Option<(Self, Span<'a>)> {
        let mut rest = *text;
        let name = rest.take_run(|c| c.is_ascii_alphabetic());
        let row = rest.take_digits().number().filter(|_| !name.is_empty())?;
        let value = |c: &u8| usize::from(c.to_ascii_lowercase() - b'a' + 1);
        let append = |col: usize, c| col.saturating_mul(26).saturating_add(value(c));
        let col = name.as_bytes().iter().fold(0, append);
        Some((Self::Cell { col, row }, text.take_bytes(text.len() - rest.len())))
    }

    pub(super) fn is_on_board(self, rules: &Rules) -> bool {
        match self {
            Self::Pass | Self::Choice(_) => true,
            Self::Column(col) | Self::Pop(col) => (1..=rules.cols()).contains(&col),
            Self::Cell { .. } => self.on_board(rules).is_some(),
        }
    }

    /// The cell that this names, if it names one of the board's.
    pub(super) fn on_board(self, rules: &Rules) -> Option<usize> {
        let Self::Cell { col, row } = self else { return None };
        cell_named(rules, col, row)
    }

    /// The move in `game`'s position. An error calls it move `count`, and points at `text`.
    pub(crate) fn resolve(self, game: &Game, count: usize, text: Span<'_>) -> Result<Move> {
        let rules = game.rules();
        let (rows, cols, on_board) = (rules.rows(), rules.cols(), self.is_on_board(&rules));
        match self {
            Self::Pass => Ok(Move::PASS),
            Self::Choice(mv) => Ok(mv),
            // In a cube with gravity, a cell of the bottom layer stands for its peg.
            Self::Cell { col, row }
                if on_board && rules.gravity && rules.layers() > 1 && row <= cols =>
            {
                game.landing((cols - row) * cols + col - 1)
                    .map_err(|why| illegal(&why, count, text))
            }
            Self::Column(col) if on_board => {
                game.landing(col - 1).map_err(|why| illegal(&why, count, text))
            }
            Self::Pop(col) if on_board => Ok(Move::at(rules.shape.cells() + col - 1)),
            Self::Column(_) | Self::Pop(_) => Err(error!(
                ErrorKind::OffBoard,
                "move {count}, {text}, is off the board: columns count from 1 to {cols}"
            )
            .at(text)),
            Self::Cell { col, row } => {
                cell_named(&rules, col, row).map(Move::at).ok_or_else(|| {
                    error!(
                    ErrorKind::OffBoard,
                    "move {count}, {text}, is off the board, which has {cols} columns from a and \
                     {rows} rows from 1"
                )
                .at(text)
                })
            }
        }
    }
}

/// The error for move number `count` of a list, which is written as `text` and could not be played.
pub(crate) fn illegal(why: &Error, count: usize, text: Span<'_>) -> Error {
    match why.kind() {
        ErrorKind::OutOfMemory => why.clone(),
        kind => error!(kind, "move {count}, {text}, is not legal: {}", why.reason()).at(text),
    }
}

/// The error for `text`, which stands where move number `count` should.
#[inline(never)]
pub(crate) fn not_a_move(rules: &Rules, count: usize, text: Span<'_>) -> Error {
    let form = if rules.has_pops() {
        "a column number, counted from 1, or a pop such as p4"
    } else if rules.names_columns() {
        "a column number, counted from 1"
    } else if rules.opening.is_some() {
        "a cell such as h8, or one of swap, stay, more and offer1 to offer10"
    } else {
        "a column letter and a row number, such as b2"
    };
    bad_text!(text, "move {count}, {text}, cannot be read: a move is {form}")
}
