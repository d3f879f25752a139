//! Taking the labels off a diagram. Some labels are also symbols (0, 1, 2, b), so they are known
//! only by counting along a whole side of the board.

use super::lines::Sheet;
use super::row::{Row, is_filler, symbol};
use crate::base::shape::Shape;
use crate::text::coordinates::letters;
use crate::text::text::Text;
use crate::text::token::words;
use alloc::vec::Vec;

/// Whether `line` is letters counting up from a, perhaps without the i that Go boards leave out.
pub(super) fn is_lettered_header(line: Text<'_>) -> bool {
    let counts_up = |skips_i: bool| {
        let label = |col: usize| letters(col + usize::from(skips_i && col >= 8));
        let mut written = words(line).flatten().peekable();
        let mut col = 0;
        while written.peek().is_some() {
            if !label(col).all(|c| written.next().is_some_and(|d| d.eq_ignore_ascii_case(&c))) {
                return false;
            }
            col += 1;
        }
        col > 0
    };
    counts_up(false) || counts_up(true)
}

/// Whether `row` is the numbers of `cols` columns from 0 or 1, apart or run together.
fn is_numbered_header(row: Row<'_>, cols: usize) -> bool {
    let counts_from = |first: usize| {
        let numbers = (first..first + cols).map(Some);
        let digits = row.characters().map(|c| c.to_digit(10).map(|digit| digit as usize));
        row.words().map(Text::number).eq(numbers)
            || digits.eq((first..first + cols).map(|n| Some(n % 10)))
    };
    !row.in_array && (counts_from(0) || counts_from(1))
}

/// A way to label rows.
#[derive(Clone, Copy)]
struct Scheme {
    /// The least label, or none for letters.
    first: Option<usize>,
    upwards: bool,
}

impl Scheme {
    fn all() -> impl Iterator<Item = Self> {
        [Some(1), Some(0), None]
            .into_iter()
            .flat_map(|first| [false, true].map(|upwards| Self { first, upwards }))
    }

    /// Takes the label of row `index` of `count` from the front of `word`.
    fn take(self, word: &mut Text<'_>, index: usize, count: usize) -> bool {
        let rank = if self.upwards { count - 1 - index } else { index };
        let Some(first) = self.first else { return word.take_prefix(letters(rank)) };
        let label = first + rank;
        if count >= 10 && label < 10 && (*word).count() == 2 {
            word.take_prefix(['0']);
        }
        let places = (0..=label.max(1).ilog10()).rev();
        word.take_prefix(
            places
                .filter_map(|place| char::from_digit((label / 10usize.pow(place) % 10) as u32, 10)),
        )
    }

    /// `row` without its label on the left, which may touch the cells or end in a full stop.
    fn strip_left<'a>(self, row: Row<'a>, index: usize, count: usize) -> Option<Row<'a>> {
        let mut words = row.words();
        let word = words.next()?;
        let mut rest = word;
        self.take(&mut rest, index, count).then_some(())?;
        let label = if rest.is(".") && words.next().is_some() { word } else { word.until(rest) };
        // A quoted label leaves its closing quote behind.
        let mut text = row.text.after(label);
        text.take_prefix(['"']);
        Some(Row { text, ..row })
    }

    /// `row` without its label on the right, which is a word of its own.
    fn strip_right<'a>(self, row: Row<'a>, index: usize, count: usize) -> Option<Row<'a>> {
        let word = row.words().last()?;
        let mut rest = word;
        (self.take(&mut rest, index, count) && rest.is_empty())
            .then(|| Row { text: row.text.until(word), ..row })
    }
}

fn has_digit(row: Row<'_>) -> bool {
    row.characters().any(|c| c.is_ascii_digit())
}

fn has_letter(row: Row<'_>) -> bool {
    row.characters().any(char::is_alphabetic)
}

pub(super) fn remove(sheet: &mut Sheet<'_>, shape: Shape) {
    remove_numbered_headers(&mut sheet.rows, shape);
    sheet.labelled[0] = strip(&mut sheet.rows, shape, Scheme::strip_left);
    sheet.labelled[1] = strip(&mut sheet.rows, shape, Scheme::strip_right);
}

/// A header with a 3 in it is plainly one. `0 1 2` is one only if the other lines are unlike it:
/// they have labels, or are not written in digits.
fn remove_numbered_headers(rows: &mut Vec<Row<'_>>, shape: Shape) {
    let first = rows.iter().position(|row| !is_filler(row));
    let last = rows.iter().rposition(|row| !is_filler(row)).filter(|&at| Some(at) != first);
    let ends = [last, first].map(|end| end.filter(|&at| is_numbered_header(rows[at], shape.cols)));
    if ends == [None; 2] {
        return;
    }
    let body = || {
        rows.iter().enumerate().filter(|&(at, _)| !ends.contains(&Some(at))).map(|(_, &row)| row)
    };
    let is_surplus = body().count() >= shape.rows;
    let is_wider = body().any(|row| !is_filler(&row) && !is_exact(row, shape));
    let has_labels = Scheme::all()
        .any(|scheme| fits(body(), |row, at, count| scheme.strip_left(row, at, count)));
    let is_unlike = (is_surplus && is_wider && has_labels)
        || (!body().any(has_digit) && (is_surplus || body().any(has_letter)));
    for at in ends.into_iter().flatten() {
        if is_unlike || rows[at].characters().any(|c| symbol(c).is_none()) {
            rows.remove(at);
        }
    }
}

/// Whether `row` is as wide as the board.
fn is_exact(row: Row<'_>, Shape { cols, .. }: Shape) -> bool {
    row.written(cols).count() == cols || (cols > 1 && row.fields().count() == cols)
}

/// Whether `strip` finds a label on every row that is not a filler, and there is such a row.
fn fits<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    strip: impl Fn(Row<'a>, usize, usize) -> Option<Row<'a>>,
) -> bool {
    let rows = rows.filter(|row| !is_filler(row));
    let count = rows.clone().count();
    count > 0 && rows.enumerate().all(|(index, row)| strip(row, index, count).is_some())
}

/// Takes the labels off one side of `rows`, if there are labels and they cannot be cells.
fn strip<'a>(
    rows: &mut Vec<Row<'a>>,
    shape: Shape,
    side: impl Fn(Scheme, Row<'a>, usize, usize) -> Option<Row<'a>>,
) -> bool {
    let body = || rows.iter().copied().filter(|row| !is_filler(row));
    let count = body().count();
    // One line is the whole board, and up to three rows may be all that was written of a taller one.
    if rows.iter().any(|row| row.in_array) || (count <= 3 && count != shape.rows) {
        return false;
    }
    let is_label = |&scheme: &Scheme| {
        if !fits(body(), |row, index, count| side(scheme, row, index, count)) {
            return false;
        }
        let stripped =
            || body().enumerate().filter_map(|(index, row)| side(scheme, row, index, count));
        let has_foreign_label = scheme.first.is_none_or(|first| first + count > 3);
        // Digits down the side of a board of letters are labels, even if the board is then too narrow.
        let is_lettered = !stripped().any(has_digit)
            && stripped().any(|row| has_letter(row) || row.words().count() > 1);
        has_foreign_label || !body().all(|row| is_exact(row, shape)) || (is_lettered && count > 1)
    };
    let Some(scheme) = Scheme::all().find(is_label) else { return false };
    rows.retain(|row| !is_filler(row));
    for (index, row) in rows.iter_mut().enumerate() {
        *row = side(scheme, *row, index, count).unwrap_or(*row);
    }
    true
}
