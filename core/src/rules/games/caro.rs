//! Caro, as Gomocup plays it: a five that is blocked at both ends does not win.

use crate::Rules;
use crate::rules::variant::{Board, Variant};

#[derive(Clone, Copy, Default)]
pub(super) struct Caro;

impl Variant for Caro {
    /// A run is blocked if enemy stones touch both its ends; the edge never blocks. With `overlines`, a
    /// longer run wins even if it is blocked.
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        let Rules { k, overlines, .. } = board.rules;
        board
            .runs(cell)
            .any(|run| (run.len == k && run.ends.contains(&None)) || (run.len > k && overlines))
    }
}
