//! The tuned numbers of the Gomoku engine. They were tuned by self-play, between rounds of training.

use super::network::LOGIT_BIT;
use crate::search::{PLY, UNIT, Value};

/// See [`Engine::spread`](crate::search::Engine::spread). `core/tools/src/bin/chances.rs` measures it.
/// As the board fills, ever more leads end in a draw.
pub(super) fn spread(free: i32, cells: i32) -> Value {
    470 + (64 - 64 * free / cells).pow(3) / 45
}

pub(super) const NODES_PER_CHECK: u64 = 64;
/// The generic engine serves a board of up to this many cells, as it can prove such a board drawn.
pub(super) const MAX_GENERIC_CELLS: usize = 64;

/// The fours that a VCF search may try, and how many of them count as one node.
pub(super) const VCF_BUDGET: u64 = 40;
pub(super) const FOURS_PER_NODE: u64 = 4;

/// The threat solver: the fours that each of its VCF searches may try, and the most nodes that it
/// spends on fours alone, and on threats alone.
pub(super) const VCT_VCF_BUDGET: u64 = 24;
pub(super) const FOURS_ONLY_NODES: u64 = 100_000;
pub(super) const THREATS_ONLY_NODES: u64 = 200_000;

/// A new child's proof number if the attacker chooses it, or else its disproof number.
#[inline(always)]
pub(super) fn proof_cost(policy_cost: i32, is_attack: bool) -> u32 {
    UNIT + (policy_cost.min(MAX_POLICY_COST) / if is_attack { 2 } else { 4 }) as u32
}

/// Futility pruning and razoring apply up to this depth.
pub(super) const MAX_PRUNING_DEPTH: i32 = 18;

/// The margins of futility pruning and of razoring. Large values move in larger steps, so both grow
/// with alpha.
#[inline(always)]
pub(super) fn pruning_margins(depth: i32, alpha: Value) -> [Value; 2] {
    let scaled = |margin: Value| margin + margin * (alpha.abs() / 4) / 256;
    [scaled(40 + 12 * depth), scaled(80 + 36 * depth)]
}

/// No move's policy cost counts as more than this.
pub(super) const MAX_POLICY_COST: i32 = 20 * LOGIT_BIT;
/// At the root, the ordering score of a block. It makes a lost player block too.
pub(super) const BLOCK_BONUS: i32 = 1000;
/// Late move pruning: a move is skipped if its reduced depth is below this.
pub(super) const MIN_REDUCED_DEPTH: i32 = -6;

/// Policy pruning: only the moves within this many logits of the best are searched.
#[inline(always)]
pub(super) fn policy_margin(depth: i32) -> i32 {
    (86 + 2 * depth).min(10 * LOGIT_BIT)
}

/// Late move reductions: the depth that a move with this policy cost uses up when it is first searched.
#[inline(always)]
pub(super) fn depth_cost(depth: i32, policy_cost: i32) -> i32 {
    PLY / 2 + policy_cost * (44 + depth * 5 / 8) / (16 * LOGIT_BIT)
}

/// The same at the root. A move that has been the best is early in the order, and so is reduced little.
pub(super) fn root_reduction(depth: i32, rank: usize, policy_cost: i32) -> i32 {
    (depth_cost(depth, policy_cost) * 3 / 4 - PLY).clamp(0, rank as i32 / 2 * 5)
}
