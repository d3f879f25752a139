//! A board laid out once for each axis, so that every line is a strip of adjacent places.
//!
//! ```text
//!  a b c      rows       a b c . d e f .
//!  d e f      columns    a d . b e . c f .          A spare place ends each line.
//!             diagonals  . d . a e . b f . c . .
//! ```

use crate::base::Shape;

/// The spare places after each axis, so that what is read around a cell lies within one axis.
const GAP: isize = 16;

/// Where one axis keeps each cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    origin: isize,
    per_row: isize,
    per_col: isize,
    /// The step (down, right) to the cell in the next place.
    pub(crate) direction: (isize, isize),
}

impl Axis {
    #[inline(always)]
    pub(crate) fn place(&self, row: usize, col: usize) -> usize {
        (self.origin + row as isize * self.per_row + col as isize * self.per_col) as usize
    }
}

/// The four axes one after another, and the total number of places.
pub(crate) fn axes(shape: Shape) -> ([Axis; 4], usize) {
    let (rows, cols) = (shape.rows as isize, shape.cols as isize);
    // A diagonal is numbered by col - row or col + row, and runs along the shorter side.
    let strip = rows.min(cols) + 1;
    let (by_row, by_col) = if rows <= cols { (1, 0) } else { (0, 1) };
    let diagonals = (rows + cols - 1) * strip;
    let mut places = 0;
    let axes = [
        (rows * (cols + 1), 0, cols + 1, 1, (0, 1)),
        (cols * (rows + 1), 0, 1, rows + 1, (1, 0)),
        (diagonals, (rows - 1) * strip, by_row - strip, by_col + strip, (1, 1)),
        (diagonals, 0, by_row + strip, by_col + strip, (by_row - by_col, by_col - by_row)),
    ]
    .map(|(size, origin, per_row, per_col, direction)| {
        let axis = Axis { origin: places + origin, per_row, per_col, direction };
        places += size + GAP;
        axis
    });
    (axes, places as usize)
}
