//! The lists of cells that a position gives: what a move changes, and what has won.

use crate::base::boxed::AutoTraits;
use crate::rules::line::Runs;
use core::ops::Range;

/// The few cells that one move changes. The most are Reversi's: 23 on each axis of the largest board.
#[derive(Clone)]
pub(crate) struct CellList {
    cells: [u32; 96],
    left: Range<usize>,
}

impl CellList {
    pub(crate) const NONE: Self = Self { cells: [0; _], left: 0..0 };

    fn push(&mut self, cell: usize) {
        self.cells[self.left.end] = cell as u32;
        self.left.end += 1;
    }

    /// Adds a cell to an ascending list.
    pub(crate) fn insert(&mut self, cell: usize) {
        let place = self.cells[..self.left.end].partition_point(|&other| other < cell as u32);
        self.push(cell);
        self.cells[place..self.left.end].rotate_right(1);
    }
}

impl FromIterator<usize> for CellList {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut list = Self::NONE;
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}

impl Iterator for CellList {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.left.next().map(|index| self.cells[index] as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for CellList {}

/// A position that can say of any cell whether its piece is in a winning line.
pub(crate) trait Marking: AutoTraits {
    fn is_winning(&self, cell: usize) -> bool;
}

/// The cells of winning lines in ascending order, however a position knows them.
#[derive(Clone)]
pub(crate) enum WinningCells<'a> {
    Runs(Runs),
    Listed(core::slice::Iter<'a, u32>),
    Marked(&'a dyn Marking, Range<usize>),
}

impl WinningCells<'_> {
    pub(crate) const NONE: Self = Self::Runs(Runs::NONE);
}

impl Iterator for WinningCells<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        match self {
            Self::Runs(runs) => runs.next(),
            Self::Listed(cells) => cells.next().map(|&cell| cell as usize),
            Self::Marked(position, cells) => cells.find(|&cell| position.is_winning(cell)),
        }
    }
}
