//! The lists of cells that a position returns: those that a move changes, and those of winning lines.

use super::State;
use crate::rules::line::Runs;
use arrayvec::ArrayVec;
use core::ops::Range;

/// The cells that one move changes. Reversi needs the most: 23 on each axis of its largest board.
pub(crate) type CellList = ArrayVec<usize, 96>;

/// Iterates over the cells of winning lines, in ascending order.
#[derive(Clone)]
pub(crate) enum WinningCells<'a> {
    /// The runs through the last move.
    Runs(Runs),
    /// A stored list.
    Listed(core::slice::Iter<'a, u32>),
    /// The cells in a range that are [winning](State::is_winning).
    Tested(&'a dyn State, Range<usize>),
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
            Self::Tested(position, cells) => cells.find(|&cell| position.is_winning(cell)),
        }
    }
}
