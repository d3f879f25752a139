//! Which moves are worth listing at the root, where the board is too large to list them all.

use super::board::PatternBoard;
use super::classes::Class;
use crate::Player;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use alloc::vec::Vec;

/// With more legal moves than this, the root lists only those near pieces, and a square of this side in
/// the middle.
const MOST_LISTED: usize = 10_000;
const MIDDLE: usize = 64;

impl PatternBoard {
    /// The class of a move that is far from any piece, if such moves are many and harmless.
    pub(in crate::engines) fn dull_class(&self) -> Option<Class> {
        let class = Class::on_empty_board(self.goal.k);
        (self.open_count() > MOST_LISTED && class < Class::Four).then_some(class)
    }

    /// The free cells that are better than `dull` for either player, and those in the middle.
    pub(in crate::engines) fn likely_cells(&self, dull: Class) -> Result<CellSet<Vec<u64>>> {
        let shape = self.goal.shape;
        let mut likely = CellSet::new(shape.cells())?;
        for &class in &Class::ALL[dull as usize + 1..] {
            let cells = Player::BOTH.into_iter().flat_map(|player| self.cells(player, class));
            cells.for_each(|cell| likely.insert(cell));
        }
        let middle =
            |side: usize| side.saturating_sub(MIDDLE) / 2..side - side.saturating_sub(MIDDLE) / 2;
        for row in middle(shape.rows) {
            let free = middle(shape.cols).filter(|&col| self.changes.is_free((row, col)));
            free.for_each(|col| likely.insert(shape.cell(row, col)));
        }
        Ok(likely)
    }
}
