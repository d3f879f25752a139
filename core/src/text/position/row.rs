//! One row of a board, and the ways in which its cells may be written.

use crate::base::Span;
use crate::text::token::{Token, fields, has, tokens, words};

/// Whether `row` is an array's, where nothing between two commas is not a cell. It ends in a bracket.
pub(super) fn in_array(row: &Span<'_>) -> bool {
    row.as_bytes().last().is_some_and(|c| b"[({})]".contains(c))
}

/// Whether `row` may be a border or a gap, and so has no label.
pub(super) fn is_filler(row: &Span<'_>) -> bool {
    !in_array(row) && words(*row).flatten().all(|c| matches!(c, '-' | '_' | '+' | '~'))
}

/// Whether `row` is a line such as `-----` or `+---+`: a border, or perhaps a row of empty cells.
pub(super) fn is_border(row: &Span<'_>) -> bool {
    is_filler(row) && !is_blank(row)
}

/// Whether `row` has nothing but separators.
pub(super) fn is_blank(row: &Span<'_>) -> bool {
    !in_array(row) && !has(*row, Token::Word)
}

/// Whether `row` has `cols` cells, written out or as fields.
pub(super) fn fits(row: Span<'_>, cols: usize) -> bool {
    written(row, cols).count() == cols || (cols > 1 && fields(row).count() == cols)
}

/// Whether the words of `row` have at least `count` characters, which is not 0.
pub(super) fn reaches(row: Span<'_>, count: usize) -> bool {
    row.len() >= count && words(row).flatten().nth(count - 1).is_some()
}

/// Whether the only row with anything in it is long enough to be all `cells` of the board.
pub(super) fn is_one_line(rows: &[Span<'_>], cells: usize) -> bool {
    let mut full = rows.iter().filter(|row| !is_blank(row));
    matches!((full.next(), full.next()), (Some(&row), None) if reaches(row, cells))
}

/// The cells that are written out, of a row that should have `cols`. Each word is a cell if the
/// words are an array's, or are enough; otherwise each character is.
pub(super) fn written(row: Span<'_>, cols: usize) -> impl Iterator<Item = Span<'_>> {
    let mut items = tokens(row).filter_map(move |(token, text)| match token {
        Token::Word => Some(text),
        Token::Blank if in_array(&row) => Some(text.until(text)),
        _ => None,
    });
    let count = items.clone().take(cols.max(2)).count();
    let by_word = count == cols.max(2) || (count > 1 && in_array(&row));
    let mut word = row.until(row);
    core::iter::from_fn(move || {
        if word.is_empty() {
            word = items.next()?;
            if by_word || word.is_any(&["null", "none"]) || (count > 1 && word.is_any(&["-1"])) {
                return Some(word.take_bytes(word.len()));
            }
        }
        Some(word.take_bytes(word.peek().map_or(0, char::len_utf8)))
    })
}
