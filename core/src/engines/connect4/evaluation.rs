//! The static evaluation: a weighted sum of threats and open segments.
//!
//! It rests on zugzwang, as Allis describes it. If both sides wait, the odd rows fall to the side that
//! moves when an even number of cells is free, and the even rows to the other. So a threat or a segment
//! is worth most in the rows that fall to its owner.

use super::board::{Board, Geometry};
use super::kernel::Kernel;
use super::params::WEIGHTS;
use crate::base::Word;
use crate::search::Value;

pub(super) const FEATURES: usize = WEIGHTS.len();

/// The value for the side to move, who has a choice of non-losing moves.
#[inline(always)]
pub(super) fn evaluate<K: Kernel>(geometry: &Geometry<K>, board: &Board<K::Word>) -> Value {
    let (features, mut sum) = (features(geometry, board), 0);
    for at in 0..FEATURES {
        sum += features[at] * WEIGHTS[at];
    }
    sum
}

/// One side's pieces and threats, and the free cells that fall to it.
#[derive(Clone, Copy)]
struct Side<W> {
    pieces: W,
    threats: W,
    claimed: W,
}

/// The features, signed for the side to move: the five threat counts of the side with the odd rows, and
/// of the side with the even rows; the lead in the three segment counts; who has the odd rows; and tempo.
#[inline(always)]
pub(super) fn features<K: Kernel>(
    geometry: &Geometry<K>,
    board: &Board<K::Word>,
) -> [i32; FEATURES] {
    let free = geometry.cells & !(board.own | board.other);
    let (own, other) = ((board.own, board.own_threats), (board.other, board.other_threats));
    let (odd, even, sign) = if board.free % 2 == 0 { (own, other, 1) } else { (other, own, -1) };
    let odd = Side { pieces: odd.0, threats: odd.1, claimed: free & geometry.odd_rows };
    let even = Side { pieces: even.0, threats: even.1, claimed: free & !geometry.odd_rows };
    let (odd, even) = (counts(geometry, odd, even, free), counts(geometry, even, odd, free));

    let mut features = [1; FEATURES];
    for at in 0..5 {
        (features[at], features[5 + at]) = (sign * odd[at], -sign * even[at]);
    }
    for at in 5..8 {
        features[5 + at] = sign * (odd[at] - even[at]);
    }
    features[13] = sign;
    features
}

/// Counts what one side has. A *good* threat is on a cell that falls to its owner.
#[inline(always)]
fn counts<K: Kernel>(
    geometry: &Geometry<K>,
    side: Side<K::Word>,
    opponent: Side<K::Word>,
    free: K::Word,
) -> [i32; 8] {
    let count = |cells: K::Word| cells.count() as i32;
    // A threat just above the opponent's can never be played.
    let threats = side.threats & !(opponent.threats << 1);
    let good = threats & side.claimed;
    let lowest_good = good & !(geometry.and_above(opponent.threats & !side.claimed) << 1);
    let stacked = threats & threats >> 1;

    // Vertical segments, on axis 0, are too easily blocked to count.
    let (mut claimed_twos, mut open, mut ones, mut twos) = (0, 0, 0, 0);
    for axis in 1..4 {
        let segments = geometry.segments(axis, side.pieces, free);
        claimed_twos += count(geometry.segments(axis, side.pieces, side.claimed)[2]);
        open += count(segments[0]);
        ones += count(segments[1]);
        twos += count(segments[2]);
    }
    let (has_lowest, bad) = (count(lowest_good).min(1), count(threats ^ good));
    [has_lowest, count(good), bad, count(stacked), claimed_twos, open, ones, twos]
}
