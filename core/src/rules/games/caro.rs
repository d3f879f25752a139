//! Caro, as Gomocup plays it: a five that is blocked at both ends does not win.

use crate::rules::variant::{Board, Variant};

#[derive(Clone, Copy, Default)]
pub(super) struct Caro;

impl Variant for Caro {
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        let overlines = board.goal.overlines;
        board.runs(cell).any(|run| run_wins(run.len, !run.ends.contains(&None), overlines))
    }
}

/// Whether a run of `len` stones wins. It is `blocked` if enemy stones touch both its ends; the edge
/// never blocks. With `overlines`, a longer run wins even if it is blocked.
fn run_wins(len: usize, blocked: bool, overlines: bool) -> bool {
    (len == 5 && !blocked) || (len > 5 && overlines)
}
