//! What every Reversi board does, and the rules that follow from that alone.

use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::{Outcome, Player};
use core::cmp::Ordering;

/// The most rows or columns: one for each letter.
pub(crate) const MAX_SIDE: usize = 26;

/// Any set of cells of any Reversi board.
pub(crate) type Cells = CellSet<[u64; (MAX_SIDE * MAX_SIDE).div_ceil(64)]>;

impl Cells {
    pub(crate) const NONE: Self = Self([0; _]);
}

/// How a finished game with these `discs` ended.
#[inline]
pub(crate) fn outcome(discs: [usize; 2]) -> Outcome {
    match discs[0].cmp(&discs[1]) {
        Ordering::Greater => Outcome::Won(Player::First),
        Ordering::Less => Outcome::Won(Player::Second),
        Ordering::Equal => Outcome::Draw,
    }
}

/// The score of a finished game: the empty cells go to the winner, and are split in a draw.
pub(crate) fn score(discs: [usize; 2], cells: usize) -> [usize; 2] {
    match outcome(discs) {
        Outcome::Won(Player::First) => [cells - discs[1], discs[1]],
        Outcome::Won(Player::Second) => [discs[0], cells - discs[0]],
        Outcome::Draw => [cells / 2; 2],
    }
}

/// What came of trying a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placed {
    /// It is not legal, and nothing changed.
    Refused,
    /// Somebody can still place.
    InPlay,
    /// Nobody can.
    Over,
}

/// The discs on a board. Every `cell` given to one is on it.
pub(crate) trait Board {
    fn try_clone(&self) -> Result<Self>
    where
        Self: Sized;
    fn get(&self, cell: usize) -> Option<Player>;
    fn discs(&self) -> [usize; 2];
    fn clear(&mut self);
    /// Adds a disc to a free cell, flipping nothing.
    fn put(&mut self, cell: usize, player: Player);
    fn placements(&self, player: Player) -> Cells;
    fn can_place(&self, player: Player) -> bool;
    /// The discs that a placement would flip; none if the cell is taken.
    fn flips(&self, cell: usize, player: Player) -> Cells;
    fn place(&mut self, cell: usize, player: Player) -> Placed;
    /// The discs that the placement on `cell` flipped.
    fn flipped_by(&self, cell: usize) -> Cells;
    /// Takes back the latest placement.
    fn undo(&mut self, cell: usize, player: Player);
}
