//! The tuned numbers of the Reversi engine. They were tuned by self-play.

use super::network::DISC;
use crate::search::{PLY, Value};

/// See [`Engine::spread`](crate::search::Engine::spread). `core/tools/src/bin/chances.rs` measures it.
/// It falls from 8 discs on an empty board to 2.4 on a full one. The simple evaluation is less sure.
pub(super) fn spread(empties: i32, cells: i32, is_trained: bool) -> Value {
    let spread = DISC * (24 + 7 * (64 * empties / cells) / 8) / 10;
    if is_trained { spread } else { spread * 4 / 3 }
}

pub(super) const NODES_PER_CHECK: u64 = 1024;
/// Depths up to this are searched by plain recursion, with no table.
pub(super) const SHALLOW_DEPTH: i32 = PLY;
/// Enhanced transposition cutoffs are tried for moves that will be searched deeper than this.
pub(super) const ETC_DEPTH: i32 = 3 * PLY;
/// Positions with up to this many empty cells are solved by plain recursion, in a few dozen microseconds.
pub(super) const MAX_LEAF_EMPTIES: i32 = 9;
/// With no more empties than this, moves are ordered by parity alone.
pub(super) const PARITY_ORDER_EMPTIES: u32 = 5;

/// Iterative deepening goes on to the endgame once it is within this many plies of the end.
pub(super) const ENDGAME_GAP: i32 = 6;
/// With more empties than these, one or two selective searches to the end come before the exact one.
pub(super) const SELECTIVE_EMPTIES: [i32; 2] = [16, 23];
/// With fewer empties than this, the endgame uses neither ProbCut nor the evaluation.
pub(super) const MIN_EVALUATED_EMPTIES: i32 = 12;

/// ProbCut's margin, in tenths of a standard deviation. Each level of endgame selectivity adds a step.
pub(super) const PROBCUT_CONFIDENCE: i32 = 10;
pub(super) const PROBCUT_CONFIDENCE_STEP: i32 = 5;
/// ProbCut is tried only if the static evaluation is outside the window by the margin divided by this.
pub(super) const PROBCUT_GATE: i32 = 4;

/// The plies of ProbCut's shallow search, in place of a search of `plies` and of one to the end.
#[inline(always)]
pub(super) fn midgame_probcut_plies(plies: i32) -> i32 {
    (plies + 1) / 6 * 2 + plies % 2
}

#[inline(always)]
pub(super) fn endgame_probcut_plies(empties: i32) -> i32 {
    (empties - ENDGAME_GAP) / 4 * 2 + empties % 2
}

/// Move ordering: the plies of the shallow search that rates each move, in the midgame and the endgame.
#[inline(always)]
pub(super) fn midgame_ordering_plies(depth: i32) -> i32 {
    (depth / PLY / 12).min(2)
}

#[inline(always)]
pub(super) fn endgame_ordering_plies(empties: i32) -> i32 {
    ((empties - 13) / 3).clamp(0, 2)
}

/// That search does not tell apart moves that are further than this below alpha.
pub(super) const ORDERING_MARGIN: Value = 10 * DISC;
/// The penalty for each reply that a move leaves, in the midgame and the endgame (fastest first).
pub(super) const MIDGAME_MOBILITY_PENALTY: i32 = DISC / 4;
pub(super) const ENDGAME_MOBILITY_PENALTY: i32 = 2 * DISC;
/// Without the evaluation, the bonuses for a move in an odd quadrant and for a corner.
pub(super) const PARITY_BONUS: i32 = DISC;
pub(super) const CORNER_BONUS: i32 = 2 * DISC;
/// The same three among the last few empties, as small numbers. There, a move without a bonus pays it.
pub(super) const LEAF_MOBILITY_PENALTY: i32 = 4;
pub(super) const LEAF_PARITY_BONUS: i32 = 3;
pub(super) const LEAF_CORNER_BONUS: i32 = 3;

/// The evaluation of boards and rules that have no trained weights.
pub(super) struct Weights {
    pub(super) corner: Value,
    pub(super) edge: Value,
    /// A cell beside a corner, and one diagonally next to it: while the corner is empty, and once it is taken.
    pub(super) c_square: [Value; 2],
    pub(super) x_square: [Value; 2],
    /// For each move more than the opponent has.
    pub(super) mobility: Value,
    /// For each disc more: until the last quarter of the game, and at its end.
    pub(super) disc: [Value; 2],
    /// For being due to fill the last cell.
    pub(super) parity: Value,
}

pub(super) const USUAL_WEIGHTS: Weights = Weights {
    corner: 1400,
    edge: 0,
    c_square: [-250, 125],
    x_square: [-700, 0],
    mobility: 150,
    disc: [0, DISC],
    parity: 0,
};

/// In misère a corner is a burden, and so are the discs that it makes stable.
pub(super) const MISERE_WEIGHTS: Weights = Weights {
    corner: -690,
    edge: -50,
    c_square: [80, -70],
    x_square: [-60, -100],
    mobility: 80,
    disc: [-38, -32],
    parity: -300,
};
