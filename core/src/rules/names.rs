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

/// The name of a pass, or of a move below [`Rules::move_count`], which is spelled out in `room`.
#[inline(never)]
pub(crate) fn name<'a>(rules: &Rules, mv: Move, room: &'a mut [u8; 8]) -> &'a str {
    let Some(cell) = mv.cell() else { return "pass" };
    let ((row, col), mut len) = (rules.shape.locate(cell), 0);
    let mut push = |byte| (room[len], len) = (byte, len + 1);
    let mut number = col + 1;
    if row == rules.rows() {
        push(b'p');
    } else if !rules.gravity {
        letters(col).for_each(|letter| push(letter as u8));
        number = row_number(rules, row);
    }
    for unit in [1000, 100, 10, 1].into_iter().filter(|&unit| unit <= number) {
        push(b'0' + (number / unit % 10) as u8);
    }
    str::from_utf8(&room[..len]).unwrap_or_default()
}

/// Writes a move's [`name`].
pub(crate) fn write(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    out.write_str(name(rules, mv, &mut [0; _]))
}
