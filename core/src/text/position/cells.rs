//! Fitting the rows that were found to the board, and reading their cells.

use super::alphabet::{Alphabet, require, symbol};
use super::lines::Sheet;
use super::row::{in_array, is_blank, is_border, is_filler, is_one_line, written};
use crate::ErrorKind::BadSize;
use crate::base::{Result, Shape, Span, error, memory};
use crate::text::bad_text;
use crate::text::token::{Token, fields, has, has_any, words};
use crate::{Player, Rules};
use alloc::vec::Vec;

pub(super) struct Diagram<'a> {
    rows: Vec<Span<'a>>,
    /// If a blank field is a cell: how many fields at the left and the right are outside the board.
    margins: Option<[usize; 2]>,
    /// How many cells each of `rows` must have: all of the board's, if there is only one.
    width: usize,
}

impl<'a> Diagram<'a> {
    pub(super) fn arrange(
        sheet: &mut Sheet<'a>,
        labelled: [bool; 2],
        gravity: bool,
    ) -> Result<Self> {
        let (mut rows, shape) = (core::mem::take(&mut sheet.rows), sheet.shape);
        let by_fields = blanks_are_cells(&rows, shape);
        rows.retain(|row| by_fields || !is_blank(row));
        let spare = rows.len().saturating_sub(shape.rows);
        if labelled == [false; 2]
            && !drop_borders(&mut rows, shape)
            && sheet.has_spares[0]
            && spare > 0
        {
            let [above, below] = blank_ends(rows.iter().map(is_blank));
            // With gravity, or on an empty board, the blank rows at the bottom are the spare ones.
            let max_above =
                if gravity || above == rows.len() { spare.saturating_sub(below) } else { above };
            let [above, below] =
                crop(rows.len(), shape.rows, [above.min(max_above), below], rows[0], "rows")?;
            rows.truncate(rows.len() - below);
            rows.drain(..above);
        }
        let is_row = |word: Span<'_>| symbol(word.as_bytes()).is_none() && word.len() >= shape.cols;
        if let [line] = rows[..]
            && (shape.rows > 1
                && !by_fields
                && words(line).nth(1).is_some()
                && words(line).any(is_row))
        {
            rows.clear();
            words(line).take(shape.rows + 1).try_for_each(|row| memory::push(&mut rows, row))?;
        }
        let (height, cols) = (shape.rows, shape.cols);
        let width = if rows.len() == 1 { shape.cells() } else { shape.cols };
        let Some(row) = rows.get(shape.rows).or(rows.first()) else {
            return Err(bad_text!(
                sheet.whole,
                "the text holds no board of {height} rows of {cols} cells"
            ));
        };
        if rows.len() * width != shape.cells() {
            // An unknown symbol is the more useful cause to report.
            for item in rows.iter().flat_map(|&row| written(row, width)) {
                if item.number().is_none() {
                    require(item)?;
                }
            }
            let count = rows.len();
            return Err(error!(
                BadSize,
                "the text has {count} rows, but the board has {height} rows of {cols} cells"
            )
            .at(*row));
        }
        let margins = by_fields.then(|| margins(&rows, width, labelled, sheet.has_spares[1]));
        Ok(Self { margins: margins.transpose()?, rows, width })
    }

    fn items(&self, row: Span<'a>) -> impl Iterator<Item = Span<'a>> {
        let margins = self.margins.filter(|_| !in_array(&row));
        let count = |right| fields(row).count().saturating_sub(right);
        let fields = margins.map(|[left, right]| fields(row).take(count(right)).skip(left));
        let written = margins.is_none().then(|| written(row, self.width));
        written.into_iter().flatten().chain(fields.into_iter().flatten())
    }

    pub(super) fn cells(
        &self,
        rules: &Rules,
        alphabet: &mut Alphabet<'a>,
    ) -> Result<Vec<Option<Player>>> {
        let shape = rules.shape;
        let mut cells = memory::with_capacity(shape.cells())?;
        for (index, &row) in self.rows.iter().enumerate() {
            self.items(row).try_for_each(|item| memory::push(&mut cells, alphabet.cell(item)?))?;
            let (count, start) =
                (cells.len() - index * self.width, words(row).next().unwrap_or(row));
            let (number, rows, cols, width) = (index + 1, shape.rows, shape.cols, self.width);
            if count != width {
                let error = if width == cols {
                    error!(
                        BadSize,
                        "row {number} from the top has {count} cells, but the board has {cols} columns"
                    )
                } else {
                    error!(
                        BadSize,
                        "the position has {count} cells, but a board of {rows} by {cols} has {width}"
                    )
                };
                return Err(error.at(start));
            }
            let mut items = (index * self.width..).zip(self.items(row));
            let is_stray = |&(cell, item): &(_, Span<'_>)| item.is("#") && !rules.is_wall(cell);
            if has_any(row, b"#")
                && let Some((_, item)) = items.find(is_stray)
            {
                return Err(bad_text!(item, "{item} is a wall, but the rules have none there"));
            }
        }
        Ok(cells)
    }

    /// Where a cell of the board stands in the text.
    pub(super) fn place_of(&self, cell: usize) -> Span<'a> {
        let row = self.rows[cell / self.width];
        self.items(row).nth(cell % self.width).unwrap_or(row)
    }
}

/// Whether blank fields are empty cells. They are if the board is too small without them, or if one
/// stands between two cells. Tabs do not count for the latter, because they are also used to align.
fn blanks_are_cells(rows: &[Span<'_>], shape: Shape) -> bool {
    let needs_blanks = |&row: &Span<'_>| {
        let mut after_gap =
            fields(row).skip_while(Span::is_empty).skip_while(|field| !field.is_empty());
        has(row, Token::Separator)
            && fields(row).all(|field| symbol(field.as_bytes()).is_some())
            && (written(row, shape.cols).count() < shape.cols
                || (has_any(row, b",;|") && after_gap.any(|field| !field.is_empty())))
    };
    let full = rows.iter().filter(|row| !is_blank(row)).count();
    rows.iter().any(|row| !in_array(row) && !is_filler(row) && needs_blanks(row))
        || (full < shape.rows.min(rows.len()) && !is_one_line(rows, shape.cells()))
}

/// Removes the lines of dashes that are borders rather than rows of empty cells, and returns whether
/// there were any. A line of the wrong width is a border, unless the number of rows is already right.
/// All are borders if the other rows make up the board and use no dash.
fn drop_borders(rows: &mut Vec<Span<'_>>, shape: Shape) -> bool {
    let before = rows.len();
    // A Markdown table begins with a heading, which may be blank, and its only rule.
    if let [heading, rule, body @ ..] = &rows[..]
        && (is_blank(heading)
            && is_border(rule)
            && has_any(*rule, b"|")
            && body.len() == shape.rows)
        && !body.iter().any(is_border)
    {
        rows.drain(..2);
    }
    if rows.len() > shape.rows || (rows.len() < shape.rows && !rows.iter().all(is_filler)) {
        rows.retain(|row| !is_border(row) || words(*row).flatten().count() == shape.cols);
    }
    let mut others = rows.iter().filter(|row| !is_border(row));
    if others.clone().count() == shape.rows && !others.any(|&row| has_any(row, b"-_")) {
        rows.retain(|row| !is_border(row));
    }
    rows.len() < before
}

/// How many of some rows or fields are blank at the beginning and at the end.
fn blank_ends(blanks: impl Iterator<Item = bool> + Clone) -> [usize; 2] {
    let last = blanks.clone().fold(0, |run, is_blank| if is_blank { run + 1 } else { 0 });
    [blanks.take_while(|&is_blank| is_blank).count(), last]
}

/// How many of the `blank` rows or columns to remove at each end, so that `wanted` of `count` remain.
/// Removes none if too few are blank, and refuses if there is more than one way.
fn crop(
    count: usize,
    wanted: usize,
    blank: [usize; 2],
    at: Span<'_>,
    name: &'static str,
) -> Result<[usize; 2]> {
    let spare = count.saturating_sub(wanted);
    let (min_front, max_front) = (spare.saturating_sub(blank[1]), spare.min(blank[0]));
    if min_front < max_front {
        return Err(error!(
            BadSize,
            "the text has {count} {name}, but the board has {wanted}, and the blank ones at either \
             end may be the spare ones: save the board's range alone"
        )
        .at(at));
    }
    Ok(if min_front == max_front { [min_front, spare - min_front] } else { [0; 2] })
}

/// How many fields at the left and the right end of every row are outside the board.
fn margins(
    rows: &[Span<'_>],
    width: usize,
    labelled: [bool; 2],
    has_spares: bool,
) -> Result<[usize; 2]> {
    let count = fields(rows[0]).count();
    let ends = rows.iter().map(|&row| blank_ends(fields(row).map(|field| field.is_empty())));
    let [left, right] = ends.fold([count; 2], |all, row| [all[0].min(row[0]), all[1].min(row[1])]);
    // A label leaves its own field, and the board begins next to it.
    let own = [labelled[0] && left > 0, labelled[1] && right > 0].map(usize::from);
    if rows.iter().all(|&row| has_any(row, b"|")) {
        // Bars at both ends are a frame, unless the board needs the cells beyond them and they are
        // drawn as spaces. The usual drawing of three columns may have had its spaces trimmed.
        let is_spaced = |row: &Span<'_>| matches!(row.as_bytes(), [b' ', .., b' ']);
        let is_open = count == width && (width == 3 || rows.iter().all(is_spaced));
        let is_framed = left > 0 && right > 0 && !is_open;
        return Ok([is_framed || (own[0] > 0 && count > width), is_framed].map(usize::from));
    }
    let left = if labelled[0] || (left == count && !labelled[1]) { 0 } else { left };
    let blank = if has_spares { [left, if labelled[1] { 0 } else { right }] } else { [0; 2] };
    let [left, right] =
        crop(count.saturating_sub(own[0] + own[1]), width, blank, rows[0], "columns")?;
    Ok([left + own[0], right + own[1]])
}
