//! Taking the labels off a diagram. Some labels are also symbols (0, 1, 2, b), so labels are
//! recognised by forming a sequence along a whole side of the board.

use super::alphabet::is_cells;
use super::row::{fits, in_array, is_filler};
use crate::base::{MAX_SIDE, Shape, Span};
use crate::text::coordinates::letters;
use crate::text::token::{has_any, words};
use alloc::vec::Vec;

/// How many columns `line` names, if it is letters counting up from a, perhaps without Go's i.
pub(super) fn lettered_header(line: Span<'_>) -> Option<usize> {
    words(line).next().filter(|first| matches!(first.as_bytes()[0], b'a' | b'A'))?;
    [MAX_SIDE, 8].into_iter().find_map(|skipped| {
        let mut written = words(line).flatten().map(|c| c.to_ascii_lowercase()).peekable();
        for (count, col) in (1..).zip((0..MAX_SIDE).filter(|&col| col != skipped)) {
            letters(col).all(|c| written.next() == Some(c)).then_some(())?;
            if written.peek().is_none() {
                return Some(count);
            }
        }
        None
    })
}

/// Whether `row` is the numbers of `cols` columns from 0 or 1, apart or run together.
fn is_numbered_header(row: Span<'_>, cols: usize) -> bool {
    let counts_from = |first: usize| {
        let digits = words(row).flatten().map(|c| c.to_digit(10).map(|digit| digit as usize));
        words(row).map(Span::number).eq((first..first + cols).map(Some))
            || digits.eq((first..first + cols).map(|n| Some(n % 10)))
    };
    !in_array(&row) && (counts_from(0) || counts_from(1))
}

/// Whether `rows` are in an alphabet to which the digits of a label cannot belong.
fn are_lettered<'a>(mut rows: impl Iterator<Item = Span<'a>> + Clone) -> bool {
    !rows.clone().any(|row| has_any(row, b"012")) && rows.any(|row| has_any(row, b"XOBWRYxobwry*"))
}

/// Takes the labels off `rows`, and says whether there were some on the left and on the right.
pub(super) fn remove(rows: &mut Vec<Span<'_>>, shape: Shape) -> [bool; 2] {
    let first = rows.iter().position(|row| !is_filler(row));
    let last = rows.iter().rposition(|row| !is_filler(row)).filter(|&at| Some(at) != first);
    let ends = [last, first].map(|end| end.filter(|&at| is_numbered_header(rows[at], shape.cols)));
    // Numbers that reach 3 cannot be cells. `0 1 2` is a header only if the rows look different.
    let body = (0..rows.len()).filter(|&at| !ends.contains(&Some(at))).map(|at| rows[at]);
    let is_wider = |row| !is_filler(&row) && !fits(row, shape.cols);
    let is_unlike = ends != [None; 2]
        && (are_lettered(body.clone())
            || body.clone().count() >= shape.rows
                && (body.clone().any(is_wider) || !body.clone().any(|row| has_any(row, b"012"))));
    for at in ends.into_iter().flatten() {
        if is_unlike || !words(rows[at]).all(|word| is_cells(word.as_bytes())) {
            rows.remove(at);
        }
    }
    [strip(rows, shape, true), strip(rows, shape, false)]
}

/// `row` without the label of the `rank`-th row, counting from `first` or else by letters. On the
/// left it may touch the cells or end in a full stop; on the right it is a word of its own.
fn unlabelled(row: Span<'_>, left: bool, first: Option<usize>, rank: usize) -> Option<Span<'_>> {
    let word = if left { words(row).next() } else { words(row).last() }?;
    let mut rest = word;
    let is_right = if let Some(label) = first.map(|first| first + rank) {
        let is_padded = (1..10).contains(&label) && matches!(word.as_bytes(), [b'0', _]);
        let length = label.max(1).ilog10() as usize + 1 + usize::from(is_padded);
        rest.take_bytes({ word }.take_digits().len().min(length)).number() == Some(label)
    } else {
        letters(rank).all(|c| rest.next().is_some_and(|d| d.eq_ignore_ascii_case(&c)))
    };
    let has_stop = rest.as_bytes() == b"." && words(row).nth(1).is_some();
    let cells = if left {
        row.after(if has_stop { word } else { word.until(rest) })
    } else {
        row.until(word)
    };
    (is_right && (left || rest.is_empty())).then_some(cells)
}

/// Takes the labels off one side of `rows`, if there are labels and they cannot be cells.
fn strip(rows: &mut Vec<Span<'_>>, shape: Shape, left: bool) -> bool {
    let count = rows.iter().filter(|row| !is_filler(row)).count();
    // One line is the whole board, and up to three rows may be all that was written of a taller one.
    if rows.iter().any(in_array) || (count <= 3 && count != shape.rows) {
        return false;
    }
    for (first, upwards) in
        [Some(1), Some(0), None].into_iter().flat_map(|at| [(at, false), (at, true)])
    {
        let rank = |index| if upwards { count - 1 - index } else { index };
        let strip = |(index, row)| unlabelled(row, left, first, rank(index));
        let body = rows.iter().copied().filter(|row| !is_filler(row));
        let stripped = body.clone().enumerate().map_while(strip);
        // Digits down the side of a board of letters are labels, even if it is then too narrow.
        if stripped.clone().count() == count
            && (first.is_none_or(|first| first + count > 3)
                || !body.clone().all(|row| fits(row, shape.cols))
                || (count > 1 && are_lettered(stripped)))
        {
            rows.retain(|row| !is_filler(row));
            for (index, row) in rows.iter_mut().enumerate() {
                *row = strip((index, *row)).unwrap_or(*row);
            }
            return true;
        }
    }
    false
}
