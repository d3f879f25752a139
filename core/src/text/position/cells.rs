//! Fitting the rows that were found to the board, and reading their cells.

use super::lines::Sheet;
use super::row::{Row, cell, is_blank, is_filler, is_one_line};
use crate::Player;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::memory;
use crate::base::shape::Shape;
use crate::text::text::Text;
use alloc::vec::Vec;

/// How the cells of each row are told apart.
#[derive(Clone, Copy)]
enum Reading {
    /// Every cell is written out.
    Written,
    /// By separators, so that a blank is an empty cell. The fields at either end may be margins.
    Fields { margins: [bool; 2] },
}

pub(super) struct Board<'a> {
    rows: Vec<Row<'a>>,
    reading: Reading,
    shape: Shape,
    /// How many cells each of `rows` must have: all of the board's, if there is only one.
    width: usize,
}

impl<'a> Board<'a> {
    pub(super) fn arrange(sheet: &mut Sheet<'a>, shape: Shape) -> Result<Self> {
        let mut rows = core::mem::take(&mut sheet.rows);
        let by_fields = blanks_are_cells(&rows, shape);
        if !by_fields {
            rows.retain(|row| !is_blank(row));
        } else if sheet.title.is_some()
            && rows.len() == shape.rows + 1
            && is_blank(&rows[0])
            && !is_blank(&rows[shape.rows])
        {
            // The gap that a spreadsheet has under its title.
            rows.remove(0);
        }
        drop_borders(&mut rows, shape);
        let mut width = shape.cols;
        if let [line] = rows[..]
            && shape.rows > 1
        {
            if !by_fields
                && line.words().nth(1).is_some()
                && line.words().any(|word| cell(word).is_none() && word.count() >= shape.cols)
            {
                rows = memory::with_capacity(line.words().take(shape.rows + 1).count())?;
                rows.extend(
                    line.words().take(shape.rows + 1).map(|text| Row { text, in_array: false }),
                );
            } else {
                width = shape.cells();
            }
        }
        let reading = if by_fields {
            Reading::Fields { margins: margins(&rows, sheet.labelled, width) }
        } else {
            Reading::Written
        };
        let board = Self { rows, reading, shape, width };
        if board.rows.len() * width != shape.cells() {
            return Err(board.wrong_height(sheet));
        }
        Ok(board)
    }

    fn items(&self, row: Row<'a>) -> impl Iterator<Item = Text<'a>> {
        let (written, fields) = match self.reading {
            Reading::Fields { margins: [left, right] } if !row.in_array => {
                let count = row.fields().count() - usize::from(right);
                (None, Some(row.fields().take(count).skip(left.into())))
            }
            _ => (Some(row.written(self.width)), None),
        };
        written.into_iter().flatten().chain(fields.into_iter().flatten())
    }

    pub(super) fn cells(&self) -> Result<Vec<Option<Player>>> {
        let mut cells = memory::with_capacity(self.shape.cells())?;
        for (index, &row) in self.rows.iter().enumerate() {
            let mut count = 0;
            for item in self.items(row) {
                let cell = cell(item).ok_or_else(|| unknown_symbol(item))?;
                count += 1;
                if count <= self.width {
                    cells.push(cell);
                }
            }
            let (Shape { rows, cols, .. }, start) =
                (self.shape, row.words().next().unwrap_or(row.text));
            if count != self.width && self.width == cols {
                let template = "row # from the top has # cells, but the board has # columns";
                return Err(start.error(ErrorKind::BadSize, template, [index + 1, count, cols]));
            } else if count != self.width {
                let template = "the position has # cells, but a board of # by # has #";
                return Err(start.error(
                    ErrorKind::BadSize,
                    template,
                    [count, rows, cols, self.width],
                ));
            }
        }
        Ok(cells)
    }

    /// Where a cell of the board stands in the text.
    pub(super) fn place_of(&self, cell: usize) -> Text<'a> {
        let row = self.rows[cell / self.width];
        self.items(row).nth(cell % self.width).unwrap_or(row.text)
    }

    fn wrong_height(&self, sheet: &Sheet<'_>) -> Error {
        let Shape { rows, cols, .. } = self.shape;
        // A first row with enough slips in it passes for a title.
        let title = sheet.title.filter(|title| {
            self.rows.len() + 1 == rows
                && [title.written(cols).count(), title.fields().count()].contains(&cols)
        });
        let mut suspects = title
            .into_iter()
            .chain(self.rows.iter().copied().filter(|row| !is_filler(row)))
            .flat_map(|row| row.written(cols));
        if let Some(item) = suspects.find(|&item| cell(item).is_none() && item.number().is_none()) {
            return unknown_symbol(item);
        }
        match self.rows.get(rows).or(self.rows.first()) {
            Some(row) => {
                let template = "the text has # rows, but the board has # rows of # cells";
                row.text.error(ErrorKind::BadSize, template, [self.rows.len(), rows, cols])
            }
            None => sheet.whole.error(
                ErrorKind::BadText,
                "the text holds no board of # rows of # cells",
                [rows, cols],
            ),
        }
    }
}

fn unknown_symbol(item: Text<'_>) -> Error {
    let template =
        "unknown symbol @: empty is . - _ or 0, player 1 is X B * or 1, player 2 is O W or 2";
    item.error(ErrorKind::BadText, template, [])
}

/// Blanks between separators are cells if the board cannot be had without them, or if one stands
/// between two cells. Tabs alone do not count there, as they also line things up.
fn blanks_are_cells(rows: &[Row<'_>], shape: Shape) -> bool {
    let needs_blanks = |row: &Row<'_>| {
        let from_first = row.fields().skip_while(Text::is_empty);
        let has_gap =
            from_first.skip_while(|field| !field.is_empty()).any(|field| !field.is_empty());
        let is_short = row.written(shape.cols).count() < shape.cols;
        let is_by_cell = row.fields().all(|field| cell(field).is_some());
        row.has_separator(|_| true)
            && is_by_cell
            && (is_short || (has_gap && row.has_separator(|c| c != '\t')))
    };
    let full_rows = rows.iter().filter(|row| !is_blank(row)).count();
    rows.iter().any(|row| !row.in_array && !is_filler(row) && needs_blanks(row))
        || (full_rows < shape.rows.min(rows.len()) && !is_one_line(rows, shape))
}

/// A line of dashes may be a border or a row of empty cells. Those of the wrong width go if the
/// board is too tall with them, and the rest too if it still is and no other row has a dash.
fn drop_borders(rows: &mut Vec<Row<'_>>, shape: Shape) {
    let is_dashes = |row: &Row<'_>| is_filler(row) && !is_blank(row);
    if rows.len() > shape.rows || !rows.iter().all(is_filler) && rows.len() < shape.rows {
        rows.retain(|row| !is_dashes(row) || row.characters().count() == shape.cols);
    }
    let others = || rows.iter().filter(|row| !is_dashes(row));
    let has_dash = |row: &Row<'_>| row.characters().any(|c| c == '-' || c == '_');
    if others().count() == shape.rows && !others().any(has_dash) {
        rows.retain(|row| !is_dashes(row));
    }
}

/// Whether the fields at the left and the right end of every row are outside the board.
fn margins(rows: &[Row<'_>], labelled: [bool; 2], cols: usize) -> [bool; 2] {
    let left = rows.iter().all(|row| row.fields().next().is_some_and(|field| field.is_empty()));
    let right = rows.iter().all(|row| row.fields().last().is_some_and(|field| field.is_empty()));
    if !rows.iter().all(|row| row.has_separator(|c| c == '|')) {
        return [left && labelled[0], right && labelled[1]];
    }
    // Bars at both ends are a frame, unless the board needs the cells beyond them and they are
    // drawn as spaces. The usual drawing of three columns may have had its spaces trimmed.
    let is_spaced = |row: &Row<'_>| row.text.peek() == Some(' ') && row.text.last() == Some(' ');
    let fields = rows.first().map_or(0, |row| row.fields().count());
    let is_framed = left && right && !(fields == cols && (cols == 3 || rows.iter().all(is_spaced)));
    [is_framed || (left && labelled[0] && fields > cols), is_framed]
}
