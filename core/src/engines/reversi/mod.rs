//! The search's views of Reversi: a trained one for 8 × 8, and a simple one for any size.

mod any_size;
mod endgame;
mod evaluation;
mod patterns;
mod stability;
mod standard;

use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::base::memory;
use crate::search::{AlphaBeta, Candidate, PER_DISC, Search};
use crate::simd::dispatch;
use crate::{Game, Move, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use any_size::AnySize;
use standard::Standard8;

/// [`AnySize`] plays through the rules' own `State`, and so suits any keys.
pub(super) fn fits(rules: &Rules) -> bool {
    rules.name() == "reversi"
}

/// The search for a game whose rules [`fit`](fits).
pub(super) fn search(game: &Game) -> Result<Box<dyn Search>> {
    let Rules { game: _, shape, k: _, gravity: _, overlines: _, misere, tournament: _, walls } =
        game.rules;
    if (shape.rows, shape.cols) != (8, 8)
        || misere
        || !walls.is_empty()
        || !cfg!(feature = "reversi-weights")
    {
        return Ok(boxed(AlphaBeta::new(AnySize::new(game)?)?)?);
    }
    dispatch!(game.backend, |cpu| Ok(boxed(AlphaBeta::new(Standard8::new(cpu, game)?)?)?))
}

/// The `placements`, or else a pass, on a board of so many `cells`. At a glance, the best `gains` the
/// most discs: the mistake that every beginner makes.
fn candidates(
    placements: impl ExactSizeIterator<Item = usize>,
    cells: i32,
    gains: impl Fn(usize) -> i32,
) -> Result<Vec<Candidate>> {
    let candidate = |mv, gain| Candidate::new(mv, [gain * PER_DISC, 0], -cells, cells);
    let mut candidates = memory::with_capacity(placements.len().max(1))?;
    candidates.extend(placements.map(|cell| candidate(Move::at(cell), gains(cell))));
    if candidates.is_empty() {
        candidates.push(candidate(Move::PASS, 0));
    }
    Ok(candidates)
}
