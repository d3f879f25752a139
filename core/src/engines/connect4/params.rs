//! The tuned numbers of the Connect Four engine.

use crate::search::{PLY, Value};

/// The weight of each [feature](super::evaluation::features). `core/tools/src/bin/train_four.rs` fits them.
pub(super) const WEIGHTS: [Value; 15] = include!("weights.in");
/// See [`Engine::spread`](crate::search::Engine::spread). `core/tools/src/bin/chances.rs` measures it.
pub(super) const SPREAD: Value = 345;

/// Move ordering: the bonus for each threat that the mover is left with.
pub(super) const THREAT_BONUS: i32 = 8;
/// The penalty for playing under one's own threat, which lets the opponent block it.
pub(super) const SPOILED_THREAT_PENALTY: i32 = 16;
/// At the root, the bonus for blocking a win. It makes a lost player block too.
pub(super) const BLOCK_BONUS: i32 = 1000;

/// Late move reductions apply from this rank on, and above this depth.
pub(super) const LMR_MIN_RANK: usize = 2;
pub(super) const LMR_MIN_DEPTH: i32 = 3 * PLY;
pub(super) const LMR_REDUCTION: i32 = 2 * PLY;

/// The nodes between clock checks, on a board of one machine word and of two.
pub(super) const NODES_PER_CHECK: [u64; 2] = [256, 64];
/// With no more free cells than this, a solve is so short that cache misses would be most of it.
pub(super) const ENDGAME_FREE_CELLS: usize = 16;
/// On a board that is slow to mirror, only positions of up to this many pieces share a key with their images.
pub(super) const MIRRORED_PIECES: usize = 12;
