//! How far the value of a deep search lies from that of a shallow one. ProbCut's margins are multiples of
//! this standard deviation, which is a weighted sum of features. `core/tools/src/bin/probcut.rs` fits the weights.

use super::network::DISC;
use crate::search::Value;

/// For the midgame and for the endgame.
const WEIGHTS: ([i32; 5], [i32; 3]) = include!("probcut.in");
/// A weight of this much adds 1 to the value.
pub const SCALE: i32 = 1024;
/// The fit does not reach the deepest searches of the opening, so this keeps their margins from vanishing.
const MIN_DEVIATION: Value = 2 * DISC;

/// The deviation grows with the square root of the plies in between, as a random walk does. No shallow
/// search of the fit has more than six plies.
#[inline(always)]
pub fn midgame_features(deep: i32, shallow: i32, empties: i32) -> [i32; 5] {
    const ROOTS: [i32; 64] = {
        let (mut roots, mut plies) = ([0; 64], 0);
        while plies < 64 {
            roots[plies] = (64 * plies).isqrt() as i32;
            plies += 1;
        }
        roots
    };
    let root = ROOTS[(deep - shallow) as usize % 64];
    [1, ROOTS[shallow.min(6) as usize], root, empties, root * empties]
}

/// Beyond the positions that were solved for the fit, the deviation is taken to stay the same.
#[inline(always)]
pub fn endgame_features(shallow: i32, empties: i32) -> [i32; 3] {
    [1, shallow.min(10), empties.min(22)]
}

#[inline(always)]
fn deviation<const N: usize>(features: [i32; N], weights: [i32; N]) -> Value {
    ((0..N).map(|at| features[at] * weights[at]).sum::<i32>() / SCALE).max(MIN_DEVIATION)
}

#[inline(always)]
pub(super) fn midgame_deviation(deep: i32, shallow: i32, empties: i32) -> Value {
    deviation(midgame_features(deep, shallow, empties), WEIGHTS.0)
}

#[inline(always)]
pub(super) fn endgame_deviation(shallow: i32, empties: i32) -> Value {
    deviation(endgame_features(shallow, empties), WEIGHTS.1)
}
