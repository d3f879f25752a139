//! The search's views of Reversi: a trained one for 8 × 8, and a simple one for any size.

mod any_size;
mod endgame;
mod evaluation;
mod patterns;
mod stability;
mod standard;

pub(super) use any_size::AnySize;
pub(super) use standard::Standard8;

use super::search::{Candidate, PER_DISC};
use crate::Game;
use crate::base::error::Result;
use crate::base::memory;
use alloc::vec::Vec;

/// The legal moves. At a glance, the best flips the most: the mistake that every beginner makes.
fn candidates(game: &Game) -> Result<Vec<Candidate>> {
    let cells = game.rules().shape.cells() as i32;
    let mut candidates = memory::with_capacity(game.legal_moves().count())?;
    for mv in game.legal_moves() {
        candidates.push(Candidate::new(
            mv,
            [game.flips(mv)?.len() as i32 * PER_DISC, 0],
            -cells,
            cells,
        ));
    }
    Ok(candidates)
}
