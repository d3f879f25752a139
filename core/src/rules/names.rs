//! The name of a move, as each game's own players write it.

use super::{Kind, Rules};
use crate::Move;
use core::fmt::{self, Write};

/// The letters of a column: a to z, then aa. Three are enough for any board.
pub(crate) fn letters(col: usize) -> impl Iterator<Item = char> + Clone {
    let places = [(702, 676), (26, 26), (0, 1)];
    let letter =
        move |(first, unit)| Some(char::from(b'a' + (col.checked_sub(first)? / unit % 26) as u8));
    places.into_iter().filter_map(letter)
}

/// The number that the notation gives `row`: Reversi counts from the top, the others from the bottom.
pub(crate) fn row_number(rules: &Rules, row: usize) -> usize {
    if rules.kind() == Kind::Reversi { row + 1 } else { rules.rows() - row }
}

/// The cell in a column and a row of the notation, both counted from 1, if it is on the board.
pub(crate) fn cell_named(rules: &Rules, col: usize, number: usize) -> Option<usize> {
    let is_on_board = (1..=rules.cols()).contains(&col) && (1..=rules.rows()).contains(&number);
    is_on_board.then(|| rules.shape.cell(row_number(rules, number - 1) - 1, col - 1))
}

/// The name of a pass, or of a move below [`Rules::move_count`].
pub(crate) fn name(rules: &Rules, mv: Move) -> impl Iterator<Item = char> + use<> {
    let (row, col) = rules.shape.locate(mv.cell().unwrap_or(0));
    let (word, column, number) = match mv.cell() {
        None => ("pass", None, 0),
        Some(_) if row == rules.rows() => ("p", None, col + 1),
        Some(_) if rules.gravity => ("", None, col + 1),
        Some(_) => ("", Some(col), row_number(rules, row)),
    };
    let digits = [1000, 100, 10, 1].into_iter().filter(move |&unit| unit <= number);
    (word.chars().chain(column.into_iter().flat_map(letters)))
        .chain(digits.map(move |unit| char::from(b'0' + (number / unit % 10) as u8)))
}

/// Writes a move's [`name`].
#[inline(never)]
pub(crate) fn write(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    let mut ascii = [0; 8];
    let mut len = 0;
    name(rules, mv).for_each(|c| (ascii[len], len) = (c as u8, len + 1));
    out.write_str(str::from_utf8(&ascii[..len]).unwrap_or_default())
}
