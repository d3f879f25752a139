//! One move, as each game's own players write it.

use super::text::Text;
use crate::base::error::{Error, ErrorKind, Result};
use crate::{Game, Kind, Move, Rules};
use core::fmt::{self, Write};

/// The letters of a column: a to z, then aa. Three are enough for any board.
pub(super) fn letters(col: usize) -> impl Iterator<Item = char> + Clone {
    let places = [(702, 676), (26, 26), (0, 1)];
    let letter =
        move |(first, unit)| Some(char::from(b'a' + (col.checked_sub(first)? / unit % 26) as u8));
    places.into_iter().filter_map(letter)
}

/// The number that the notation gives `row`: Reversi counts from the top, the others from the bottom.
pub(super) fn row_number(rules: &Rules, row: usize) -> usize {
    if rules.kind() == Kind::Reversi { row + 1 } else { rules.rows() - row }
}

/// Whether each move is one digit, so that moves need nothing between them.
pub(super) fn digits_run_together(rules: &Rules) -> bool {
    rules.gravity() && rules.cols() <= 9
}

/// Writes a pass, or a move that is on the board.
pub(super) fn write(out: &mut impl Write, rules: &Rules, mv: Move) -> fmt::Result {
    let Some(cell) = mv.cell() else { return out.write_str("pass") };
    let (row, col) = rules.shape.locate(cell);
    if rules.gravity() {
        return write!(out, "{}", col + 1);
    }
    letters(col).try_for_each(|letter| out.write_char(letter))?;
    write!(out, "{}", row_number(rules, row))
}

/// A move as it is written, which may be off the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Written {
    Pass,
    /// Counted from 1.
    Column(usize),
    /// Both counted from 1, the row as the notation counts it.
    Cell {
        col: usize,
        row: usize,
    },
}

impl Written {
    /// Takes one move from the front of `text`, and gives it with its stretch.
    pub(super) fn take<'a>(text: &mut Text<'a>, rules: &Rules) -> Option<(Self, Text<'a>)> {
        let mut rest = *text;
        let is_pass = ["pass", "pa", "--"].iter().any(|pass| rest.take_prefix(pass.chars()));
        // Only Reversi runs a pass into the next move; on a wide board, pa is also a column.
        let written = if is_pass && (rest.is_empty() || rules.kind() == Kind::Reversi) {
            Self::Pass
        } else if digits_run_together(rules) {
            rest = *text;
            Self::Column(rest.next()?.to_digit(10)? as usize)
        } else if rules.gravity() {
            rest = *text;
            Self::Column(rest.take_run(|c| c.is_ascii_digit()).number()?)
        } else {
            rest = *text;
            let name = rest.take_run(|c| c.is_ascii_alphabetic());
            let value = |c: char| c.to_ascii_lowercase() as usize - 'a' as usize + 1;
            let col = name.fold(0, |col: usize, c| col.saturating_mul(26).saturating_add(value(c)));
            let row = rest.take_run(|c| c.is_ascii_digit()).number().filter(|_| col > 0)?;
            Self::Cell { col, row }
        };
        let stretch = text.until(rest);
        *text = rest;
        Some((written, stretch))
    }

    pub(super) fn is_on_board(self, rules: &Rules) -> bool {
        match self {
            Self::Pass => true,
            Self::Column(col) => (1..=rules.cols()).contains(&col),
            Self::Cell { col, row } => {
                (1..=rules.cols()).contains(&col) && (1..=rules.rows()).contains(&row)
            }
        }
    }

    /// The move in `game`'s position. It is the `count`-th of its list, and stands at `text`.
    pub(super) fn resolve(self, game: &Game, count: usize, text: Text<'_>) -> Result<Move> {
        let rules = game.rules();
        let (rows, cols, on_board) = (rules.rows(), rules.cols(), self.is_on_board(&rules));
        match self {
            Self::Pass => Ok(Move::PASS),
            Self::Column(col) if on_board => {
                game.landing(col - 1).map_err(|why| illegal(why.kind(), count, text))
            }
            Self::Cell { col, row } if on_board => {
                let row = if rules.kind() == Kind::Reversi { row - 1 } else { rows - row };
                Ok(Move::at(rules.shape.cell(row, col - 1)))
            }
            Self::Column(_) => {
                let template = "move #, @, is off the board: columns count from 1 to #";
                Err(text.error(ErrorKind::OffBoard, template, [count, cols]))
            }
            Self::Cell { .. } => {
                let template =
                    "move #, @, is off the board, which has # columns from a and # rows from 1";
                Err(text.error(ErrorKind::OffBoard, template, [count, cols, rows]))
            }
        }
    }
}

/// The error for the `count`-th move of a list, at `text`, which the rules refuse.
pub(super) fn illegal(kind: ErrorKind, count: usize, text: Text<'_>) -> Error {
    text.error(kind, "move #, @, is not legal: $", [count]).naming(kind.reason())
}

/// The error for `text`, which stands where the `count`-th move should.
#[inline(never)]
pub(super) fn not_a_move(rules: &Rules, count: usize, text: Text<'_>) -> Error {
    let form = if rules.gravity() {
        "a column number, counted from 1"
    } else {
        "a column letter and a row number, such as b2"
    };
    text.error(ErrorKind::BadText, "move #, @, cannot be read: a move is $", [count]).naming(form)
}
