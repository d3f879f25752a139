//! A side to move that is only a symbol, and so has to be told from a cell.

use super::lines::Sheet;
use super::row::{Row, cell, is_blank, is_one_line};
use super::side;
use crate::Player;
use crate::base::error::Result;
use crate::base::shape::Shape;
use crate::text::text::Text;

/// Takes a symbol on a line of its own after the board as the side to move, unless it could be a
/// spreadsheet's row with one piece or a label.
pub(super) fn take_below(sheet: &mut Sheet<'_>, shape: Shape) -> Result<()> {
    let Some((at, word, side)) = last_symbol(sheet, shape) else { return Ok(()) };
    let (row, earlier) = (sheet.rows[at], &sheet.rows[..at]);
    let has_blanks = earlier.iter().any(|row| row.written(shape.cols).count() < shape.cols);
    let is_needed = earlier.len() < shape.rows && !is_one_line(earlier, shape);
    let may_be_row =
        row.has_separator(|_| true) && (is_needed || has_blanks || word.number().is_some());
    if at == 0 || row.words().count() > 1 || may_be_row {
        return Ok(());
    }
    sheet.rows.truncate(at);
    sheet.set_side(side, word)
}

/// Takes a symbol after the last row as the side to move, if that row's cells run together. After
/// cells that stand apart, it could be one cell too many.
pub(super) fn take_beside(sheet: &mut Sheet<'_>, shape: Shape) -> Result<()> {
    let Some((at, word, side)) = last_symbol(sheet, shape) else { return Ok(()) };
    let front = Row { text: sheet.rows[at].text.until(word), in_array: false };
    if is_blank(&front)
        || front.words().any(|word| word.count() != shape.cols && cell(word).is_some())
    {
        return Ok(());
    }
    sheet.rows[at] = front;
    sheet.set_side(side, word)
}

/// The last word of the rows and its row's index, if it could name a side.
fn last_symbol<'a>(sheet: &Sheet<'a>, shape: Shape) -> Option<(usize, Text<'a>, Player)> {
    let at = sheet.rows.iter().rposition(|row| !is_blank(row))?;
    let word =
        sheet.rows[at].words().last().filter(|_| !sheet.rows[at].in_array && shape.cols > 1)?;
    Some((at, word, side::named(word)?))
}
