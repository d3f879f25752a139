//! A board's size, and conversions between a cell's number and its row and column.

use super::{Error, ErrorKind, Result, error};
use core::ops::RangeInclusive;

/// The most rows or columns of any board, and the greatest `k`.
pub(crate) const MAX_SIDE: usize = 4096;

/// Refuses a size called `name` unless it is within `limits`.
#[inline]
pub(crate) fn check_size(
    name: &'static str,
    value: usize,
    limits: RangeInclusive<usize>,
) -> Result<()> {
    #[cold]
    fn bad_size(name: &str, value: isize, min: usize, max: usize) -> Error {
        error!(ErrorKind::BadSize, "{name} is {value}, but must be from {min} to {max}")
    }
    let (min, max) = limits.into_inner();
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(bad_size(name, value as isize, min, max))
    }
}

/// Refuses a cell that is not on a board of `rows` by `cols`.
#[inline]
pub(crate) fn check_on_board(row: usize, col: usize, rows: usize, cols: usize) -> Result<()> {
    #[cold]
    fn off_board(row: isize, col: isize, last_row: usize, last_col: usize) -> Error {
        error!(
            ErrorKind::OffBoard,
            "row {row}, column {col} is off the board: \
             rows are 0 to {last_row} and columns 0 to {last_col}"
        )
    }
    if row < rows && col < cols {
        return Ok(());
    }
    Err(off_board(row as isize, col as isize, rows - 1, cols - 1))
}

/// The size of a board whose sides are from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// 2⁴⁰ / `cols`, rounded up. Multiplying by it divides exactly for every cell below 2²⁴.
    reciprocal: u64,
}

impl Shape {
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, reciprocal: (1u64 << 40).div_ceil(cols as u64) }
    }

    #[inline]
    pub(crate) const fn cells(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(crate) const fn cell(&self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    /// What a step in a direction adds to a cell's number.
    #[inline]
    pub(crate) const fn step(&self, (down, right): (isize, isize)) -> isize {
        down * self.cols as isize + right
    }

    /// The row and column of a cell on the board.
    #[inline]
    pub(crate) const fn locate(&self, cell: usize) -> (usize, usize) {
        let row = ((cell as u64 * self.reciprocal) >> 40) as usize;
        (row, cell - row * self.cols)
    }

    pub(crate) fn centre(&self) -> usize {
        self.cell(self.rows / 2, self.cols / 2)
    }

    /// How many rows or columns lie between two cells, whichever is more.
    pub(crate) fn distance(&self, a: usize, b: usize) -> usize {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
    }

    pub(crate) fn distance_from_centre(&self, cell: usize) -> usize {
        self.distance(self.centre(), cell)
    }

    /// The coordinates from (`row`, `col`), exclusive, to the edge, in steps of (`down`, `right`).
    #[inline]
    pub(crate) fn ray(
        &self,
        (mut row, mut col): (usize, usize),
        (down, right): (isize, isize),
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Self { rows, cols, .. } = *self;
        core::iter::from_fn(move || {
            (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < rows && col < cols).then_some((row, col))
        })
    }

    /// The first cell and the length of each line across the board along one of the [`AXES`].
    pub(crate) fn lines(
        self,
        (down, right): (isize, isize),
    ) -> impl Iterator<Item = (usize, usize)> {
        let Self { rows, cols, .. } = self;
        let top = if down == 0 { 0..0 } else { 0..cols };
        let side = if right == 0 { 0..0 } else { down as usize..rows };
        let edge = if right < 0 { cols - 1 } else { 0 };
        top.map(|col| (0, col)).chain(side.map(move |row| (row, edge))).map(move |(row, col)| {
            let len = match (down, right) {
                (0, _) => cols,
                (_, 0) => rows,
                (_, 1) => (rows - row).min(cols - col),
                _ => (rows - row).min(col + 1),
            };
            (self.cell(row, col), len)
        })
    }

    /// [`ray`](Self::ray) in cell numbers.
    #[inline]
    pub(crate) fn cell_ray(
        self,
        cell: usize,
        direction: (isize, isize),
    ) -> impl Iterator<Item = usize> {
        self.ray(self.locate(cell), direction).map(move |(row, col)| self.cell(row, col))
    }
}

/// The four axes, each as a step (down, right) towards higher cell numbers.
pub(crate) const AXES: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// The eight directions.
pub(crate) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_divides_exactly_at_both_ends_of_every_row() {
        for cols in 1..=MAX_SIDE {
            let shape = Shape::new(MAX_SIDE, cols);
            for row in 0..MAX_SIDE {
                for col in [0, cols - 1] {
                    assert_eq!(shape.locate(shape.cell(row, col)), (row, col));
                }
            }
        }
    }
}
