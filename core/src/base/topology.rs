//! Which cells lie in a line, on a flat board, a wrapped one or a cube.

use super::Shape;

/// A step across the layers, down the rows and along the columns.
pub(crate) type Direction = [isize; 3];

/// The axes of a cube. The first four are those of a flat board, in the order of [`AXES`](super::shape::AXES).
#[rustfmt::skip]
const AXES: [Direction; 13] = [
    [0, 0, 1], [0, 1, -1], [0, 1, 0], [0, 1, 1],
    [1, -1, -1], [1, -1, 0], [1, -1, 1], [1, 0, -1], [1, 0, 0], [1, 0, 1], [1, 1, -1], [1, 1, 0], [1, 1, 1],
];

/// A cube is stored as its layers, stacked from the top. So a cell is `row * cols + col` on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topology {
    shape: Shape,
    /// The layers, the rows of each, and the columns.
    pub(crate) sides: [usize; 3],
    /// In which of those dimensions lines continue across the edges.
    wraps: [bool; 3],
}

pub(crate) fn opposite([layers, down, right]: Direction) -> Direction {
    [-layers, -down, -right]
}

impl Topology {
    pub(crate) fn new(shape: Shape, layers: usize, wraps: [bool; 3]) -> Self {
        Self { shape, sides: [layers, shape.rows / layers, shape.cols], wraps }
    }

    /// A cell's layer, its row in that, and its column.
    #[inline]
    pub(crate) fn locate(&self, cell: usize) -> [usize; 3] {
        let ((row, col), rows) = (self.shape.locate(cell), self.sides[1]);
        if row < rows { [0, row, col] } else { [row / rows, row % rows, col] }
    }

    #[inline]
    pub(crate) fn cell(&self, [layer, row, col]: [usize; 3]) -> usize {
        self.shape.cell(layer * self.sides[1] + row, col)
    }

    /// One direction of each line through a cell.
    #[inline]
    pub(crate) fn axes(&self) -> &'static [Direction] {
        if self.sides[0] == 1 { &AXES[..4] } else { &AXES }
    }

    /// Both directions of each.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
        self.axes().iter().flat_map(|&axis| [axis, opposite(axis)])
    }

    /// The cells after `cell` in a direction: up to the edge, or on a wrapped board until `cell` would come again.
    #[inline]
    pub(crate) fn ray(
        &self,
        cell: usize,
        direction: Direction,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let (board, mut at) = (*self, self.locate(cell));
        core::iter::from_fn(move || {
            for (dimension, at) in at.iter_mut().enumerate() {
                let side = board.sides[dimension];
                *at = at.wrapping_add_signed(direction[dimension]);
                if *at >= side {
                    let across = if *at == side { 0 } else { side - 1 };
                    *at = board.wraps[dimension].then_some(across)?;
                }
            }
            Some(board.cell(at)).filter(|&next| next != cell)
        })
    }
}
