//! The name of a move, as each game's own players write it.

use super::{Kind, Rules};
use crate::Move;
use arrayvec::ArrayString;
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

/// The names of the moves that are not cells.
#[rustfmt::skip]
pub(crate) const WORDS: [(Move, &str); 14] = [
    (Move::PASS, "pass"), (Move::SWAP, "swap"), (Move::STAY, "stay"), (Move::MORE, "more"),
    (Move::offer(1), "offer1"), (Move::offer(2), "offer2"), (Move::offer(3), "offer3"),
    (Move::offer(4), "offer4"), (Move::offer(5), "offer5"), (Move::offer(6), "offer6"),
    (Move::offer(7), "offer7"), (Move::offer(8), "offer8"), (Move::offer(9), "offer9"),
    (Move::offer(10), "offer10"),
];

/// The longest is `offer10`, or three letters and four digits.
pub(crate) type Name = ArrayString<8>;

/// Some letters, and then a number.
#[inline(never)]
fn spell(letters: &mut dyn Iterator<Item = char>, number: usize) -> Name {
    let units = [1000, 100, 10, 1].into_iter().filter(|&unit| unit <= number);
    let digits = units.map(|unit| char::from(b'0' + (number / unit % 10) as u8));
    let mut name = Name::new();
    letters.chain(digits).for_each(|c| name.push(c));
    name
}

/// A cell's letters and number, even in a game whose moves have other names.
pub(crate) fn cell_name(rules: &Rules, cell: usize) -> Name {
    let (row, col) = rules.shape.locate(cell);
    spell(&mut letters(col), row_number(rules, row))
}

/// The name of any move that the rules have. A drop is named by its column, and in a cube by the bottom
/// cell of its peg.
pub(crate) fn name(rules: &Rules, mv: Move) -> Name {
    let Some(cell) = mv.cell() else {
        let word = WORDS.iter().find(|word| word.0 == mv);
        return word.and_then(|word| Name::from(word.1).ok()).unwrap_or_default();
    };
    let (stacks, (row, col)) = (rules.stacks(), rules.stacks().locate(cell));
    if rules.names_columns() {
        spell(&mut (row == stacks.rows).then_some('p').into_iter(), col + 1)
    } else {
        cell_name(rules, if rules.gravity { stacks.cell(stacks.rows - 1, col) } else { cell })
    }
}

/// Writes a move's [`name`].
pub(crate) fn write(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    out.write_str(&name(rules, mv))
}
