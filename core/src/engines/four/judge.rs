//! What an undecided Connect Four position is worth.
//!
//! If both sides wait, the free cells of each column go in pairs: the lower to the side that moves
//! when an even number are free, and the upper to the other. So a threat or a window is worth most
//! where its cells fall to its owner.

use super::board::{Geometry, Node};
use super::kernel::Kernel;
use crate::base::bits::Word;

/// What one side's prospects are worth, where 200 is about the right to move.
struct Weights {
    /// A threat on a cell that falls to the side, with no such threat of the other's under it.
    first_threat: i32,
    /// Each threat on a cell that falls to the side, and on one that does not.
    threats: [i32; 2],
    /// Each threat that is on top of another.
    stacked: i32,
    /// Each window with two pieces whose other cells fall to the side.
    claimed: i32,
}

const LOWER: Weights = Weights { first_threat: 400, threats: [0, 50], stacked: 0, claimed: 64 };
const UPPER: Weights = Weights { first_threat: 110, threats: [135, 130], stacked: 200, claimed: 8 };
/// Each window that the side can still complete, and more if it has one piece there, and more for two.
const WINDOWS: [i32; 3] = [14, 16, 36];
/// Waiting favours the side with the upper cells.
const WAITING: i32 = 130;
const TURN: i32 = 200;

/// The value for the side to move, who has a choice of safe moves.
#[inline(always)]
pub(super) fn estimate<K: Kernel>(geometry: &Geometry<K>, board: &Node<K::Word>) -> i32 {
    let free = geometry.cells & !(board.own | board.other);
    let (own, other) = ((board.own, board.own_threats), (board.other, board.other_threats));
    let (lower, upper, sign) = if board.free % 2 == 0 { (own, other, 1) } else { (other, own, -1) };
    let lower_cells = free & geometry.lower_of_pairs;
    let lead = prospects(geometry, &LOWER, lower, upper.1, free, lower_cells)
        - prospects(geometry, &UPPER, upper, lower.1, free, free ^ lower_cells);
    sign * (lead - WAITING) + TURN
}

#[inline(always)]
fn prospects<K: Kernel>(
    geometry: &Geometry<K>,
    weights: &Weights,
    (pieces, threats): (K::Word, K::Word),
    opposed: K::Word,
    free: K::Word,
    falling: K::Word,
) -> i32 {
    let count = |cells: K::Word| cells.count() as i32;
    let threats = threats & !(opposed << 1);
    let first = threats & falling & !(geometry.and_above(opposed & !falling) << 1);
    let mut sum = weights.first_threat * count(first).min(1)
        + weights.threats[0] * count(threats & falling)
        + weights.threats[1] * count(threats & !falling)
        + weights.stacked * count(threats & threats >> 1);
    // A column's windows are too easily blocked to count.
    for axis in 1..4 {
        let [open, with_one, with_two] = geometry.windows(axis, pieces, free);
        sum += WINDOWS[0] * count(open)
            + WINDOWS[1] * count(with_one)
            + WINDOWS[2] * count(with_two)
            + weights.claimed * count(geometry.windows(axis, pieces, falling)[2]);
    }
    sum
}
