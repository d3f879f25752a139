//! Fitting the rows that were found to the board, and reading their cells.

use super::alphabet::{Alphabet, require, symbol};
use super::lines::Sheet;
use super::row::{in_array, is_blank, is_filler, is_one_line, is_rule, written};
use crate::base::error::{
    ErrorKind::{BadSize, BadText},
    Result,
};
use crate::base::memory;
use crate::base::shape::Shape;
use crate::base::span::Span;
use crate::text::token::{Token, fields, has, has_any, lines, words};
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
            // Pieces that fall, or no pieces at all, leave no doubt where the board ends.
            let most =
                if gravity || above == rows.len() { spare.saturating_sub(below) } else { above };
            let [above, below] =
                crop(rows.len(), shape.rows, [above.min(most), below], rows[0], "rows")?;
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
        let width = if rows.len() == 1 { shape.cells() } else { shape.cols };
        let Some(row) = rows.get(shape.rows).or(rows.first()) else {
            let template = "the text holds no board of # rows of # cells";
            return Err(sheet.whole.error(BadText, template, [shape.rows, shape.cols]));
        };
        if rows.len() * width != shape.cells() {
            // A line that is no row may be why, or a row that passed for a title by a field like NaN.
            let is_row = |&line: &Span<'_>| {
                fields(line).count() == shape.cols
                    && words(line).any(|word| symbol(word.as_bytes()).is_some())
            };
            let above = lines(sheet.title).last().filter(is_row).into_iter().flat_map(fields);
            let items = above.chain(rows.iter().flat_map(|&row| written(row, width)));
            items
                .filter(|item| item.number().is_none())
                .try_for_each(|item| require(item).map(drop))?;
            let template = "the text has # rows, but the board has # rows of # cells";
            return Err(row.error(BadSize, template, [rows.len(), shape.rows, shape.cols]));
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
            if count != self.width && self.width == shape.cols {
                let template = "row # from the top has # cells, but the board has # columns";
                return Err(start.error(BadSize, template, [index + 1, count, shape.cols]));
            } else if count != self.width {
                let template = "the position has # cells, but a board of # by # has #";
                return Err(start.error(
                    BadSize,
                    template,
                    [count, shape.rows, shape.cols, self.width],
                ));
            }
            let mut items = (index * self.width..).zip(self.items(row));
            let is_stray = |&(cell, item): &(_, Span<'_>)| item.is("#") && !rules.is_wall(cell);
            if has_any(row, b"#")
                && let Some((_, item)) = items.find(is_stray)
            {
                return Err(item.error(BadText, "@ is a wall, but the rules have none there", []));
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

/// Blanks between separators are cells if the board cannot be had without them, or if one stands
/// between two cells. Tabs alone do not count there, as they also line things up.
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

/// A line of dashes may be a border or a row of empty cells. Those of the wrong width go unless the
/// board needs them, and the rest too if they are all that is too many and no other row has a dash.
fn drop_borders(rows: &mut Vec<Span<'_>>, shape: Shape) -> bool {
    let before = rows.len();
    // A Markdown table begins with a heading, which may be blank, and its only rule.
    if let [heading, rule, body @ ..] = &rows[..]
        && (is_blank(heading) && is_rule(rule) && has_any(*rule, b"|") && body.len() == shape.rows)
        && !body.iter().any(is_rule)
    {
        rows.drain(..2);
    }
    if rows.len() > shape.rows || (rows.len() < shape.rows && !rows.iter().all(is_filler)) {
        rows.retain(|row| !is_rule(row) || words(*row).flatten().count() == shape.cols);
    }
    let mut others = rows.iter().filter(|row| !is_rule(row));
    if others.clone().count() == shape.rows && !others.any(|&row| has_any(row, b"-_")) {
        rows.retain(|row| !is_rule(row));
    }
    rows.len() < before
}

/// How many of some rows or fields are blank at the beginning and at the end.
fn blank_ends(blanks: impl Iterator<Item = bool> + Clone) -> [usize; 2] {
    let last = blanks.clone().fold(0, |run, is_blank| if is_blank { run + 1 } else { 0 });
    [blanks.take_while(|&is_blank| is_blank).count(), last]
}

/// How many of the `blank` rows or columns at each end must go to leave `wanted` of `count`, or none
/// if they are too few.
fn crop(
    count: usize,
    wanted: usize,
    blank: [usize; 2],
    at: Span<'_>,
    name: &'static str,
) -> Result<[usize; 2]> {
    let spare = count.saturating_sub(wanted);
    let (least, most) = (spare.saturating_sub(blank[1]), spare.min(blank[0]));
    if least < most {
        let template = "the text has # $, but the board has #, and the blank ones at either end \
                        may be the spare ones: save the board's range alone";
        return Err(at.error(BadSize, template, [count, wanted]).naming(name));
    }
    Ok(if least == most { [least, spare - least] } else { [0; 2] })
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
