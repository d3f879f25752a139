//! Caro, as Gomocup plays it: a five that is blocked at both ends does not win.

use crate::rules::variant::{Board, Variant};

#[derive(Clone, Copy, Default)]
pub(super) struct Caro;

impl Variant for Caro {
    /// The edge never blocks, and nothing blocks an overline where that wins.
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        board.runs(cell).any(|run| match run.len {
            5 => run.ends.contains(&None),
            len => board.goal.is_met_by(len),
        })
    }
}
