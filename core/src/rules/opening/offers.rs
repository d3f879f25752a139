//! Which fifth moves count as the same.

use crate::base::Shape;
use crate::rules::state::State;
use arrayvec::ArrayVec;

/// A row and a column, times the number of stones, measured from the stones' centre of mass.
type Offset = [isize; 2];

/// The rotations and reflections that map the first four stones onto themselves. They turn about the
/// stones' centre of mass, which need not be the board's centre.
pub(crate) struct StoneSymmetries {
    shape: Shape,
    /// The sums of the stones' rows and of their columns.
    sums: Offset,
    /// Numbers for [`turned`].
    symmetries: ArrayVec<u8, 7>,
}

fn turned([row, col]: Offset, symmetry: u8) -> Offset {
    let sign = |bit| if symmetry & bit == 0 { 1 } else { -1 };
    if symmetry & 4 == 0 { [row * sign(1), col * sign(2)] } else { [col * sign(1), row * sign(2)] }
}

impl StoneSymmetries {
    /// `state` must have four stones.
    pub(crate) fn of(state: &dyn State, shape: Shape) -> Self {
        let stones: ArrayVec<_, 4> = state.occupied(shape).take(4).collect();
        let mut found = Self { shape, sums: [0; 2], symmetries: ArrayVec::new() };
        for (row, col) in stones.iter().map(|stone| shape.locate(stone.0)) {
            found.sums = [found.sums[0] + row as isize, found.sums[1] + col as isize];
        }
        let stones: ArrayVec<_, 4> = stones.iter().map(|it| (found.offset(it.0), it.1)).collect();
        let fits = |&it: &u8| stones.iter().all(|&(at, by)| stones.contains(&(turned(at, it), by)));
        found.symmetries = (1..8).filter(fits).collect();
        found
    }

    fn offset(&self, cell: usize) -> Offset {
        let (row, col) = self.shape.locate(cell);
        [4 * row as isize - self.sums[0], 4 * col as isize - self.sums[1]]
    }

    /// The cells of the board that a cell is mapped to.
    pub(crate) fn images(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.symmetries.iter().filter_map(move |&symmetry| {
            let offset = turned(self.offset(cell), symmetry);
            let [row, col] = [0, 1].map(|it| ((offset[it] + self.sums[it]) >> 2) as usize);
            (row < self.shape.rows && col < self.shape.cols).then(|| self.shape.cell(row, col))
        })
    }
}
