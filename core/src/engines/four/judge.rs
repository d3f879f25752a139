//! What an undecided Connect Four position is worth.
//!
//! If both sides wait, the free cells of each column go in pairs: the lower to the side that moves
//! when an even number are free, and the upper to the other. So a threat or a window is worth most
//! where its cells fall to its owner.

use super::board::{Geometry, Node};
use super::kernel::Kernel;
use crate::base::bits::Word;

/// What each feature is worth. `core/tools/src/bin/train_four.rs` fits these.
const WEIGHTS: [i32; FEATURES] = include!("weights.in");
pub(super) const FEATURES: usize = 15;

/// The value for the side to move, who has a choice of safe moves.
#[inline(always)]
pub(super) fn estimate<K: Kernel>(geometry: &Geometry<K>, board: &Node<K::Word>) -> i32 {
    let (features, mut sum) = (features(geometry, board), 0);
    for at in 0..FEATURES {
        sum += features[at] * WEIGHTS[at];
    }
    sum
}

/// For the side to move: the first five [`prospects`] of the side with the lower cells, and of the side
/// with the upper; the lead in the other three; who has the lower cells; and the turn.
#[inline(always)]
pub(super) fn features<K: Kernel>(
    geometry: &Geometry<K>,
    board: &Node<K::Word>,
) -> [i32; FEATURES] {
    let free = geometry.cells & !(board.own | board.other);
    let (own, other) = ((board.own, board.own_threats), (board.other, board.other_threats));
    let (lower, upper, sign) = if board.free % 2 == 0 { (own, other, 1) } else { (other, own, -1) };
    let lower_cells = free & geometry.lower_of_pairs;
    let (lower, upper) = (
        prospects(geometry, lower, upper.1, free, lower_cells),
        prospects(geometry, upper, lower.1, free, free ^ lower_cells),
    );
    let mut features = [1; FEATURES];
    for at in 0..5 {
        (features[at], features[5 + at]) = (sign * lower[at], -sign * upper[at]);
    }
    for at in 5..8 {
        features[5 + at] = sign * (lower[at] - upper[at]);
    }
    features[13] = sign;
    features
}

/// Counts of what one side has:
///
/// 0. whether it has a threat on a cell that falls to it, with no such threat of the other's under it;
/// 1. its threats on cells that fall to it,
/// 2. and on those that do not;
/// 3. its threats on top of another;
/// 4. its windows with two pieces whose other cells fall to it;
/// 5. the windows that it can still complete,
/// 6. those of them with a piece,
/// 7. and those with two.
#[inline(always)]
fn prospects<K: Kernel>(
    geometry: &Geometry<K>,
    (pieces, threats): (K::Word, K::Word),
    opposed: K::Word,
    free: K::Word,
    falling: K::Word,
) -> [i32; 8] {
    let count = |cells: K::Word| cells.count() as i32;
    let threats = threats & !(opposed << 1);
    let first = threats & falling & !(geometry.and_above(opposed & !falling) << 1);
    let mut counts = [0; 8];
    counts[..4].copy_from_slice(&[
        count(first).min(1),
        count(threats & falling),
        count(threats & !falling),
        count(threats & threats >> 1),
    ]);
    // A column's windows are too easily blocked to count.
    for axis in 1..4 {
        let [open, with_one, with_two] = geometry.windows(axis, pieces, free);
        counts[4] += count(geometry.windows(axis, pieces, falling)[2]);
        counts[5] += count(open);
        counts[6] += count(with_one);
        counts[7] += count(with_two);
    }
    counts
}
