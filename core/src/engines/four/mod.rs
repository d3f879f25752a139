//! The exact solver and the full-strength estimates for four in a row with gravity, on any board
//! that fits 128 bits.

mod board;
mod book;
mod entry;
mod estimator;
mod judge;
mod kernel;
mod solver;
mod word;

pub(super) use board::Geometry;
pub(crate) use book::Book;
pub(super) use kernel::Narrow;

use super::Searches;
use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::search::AlphaBeta;
use crate::simd::dispatch;
use crate::{Game, Rules};
use estimator::Estimator;
use kernel::{Kernel, Wide};
use solver::Solver;

/// The bits that a board takes, with a spare one on top of each column.
fn bits(rules: &Rules) -> usize {
    (rules.rows() + 1) * rules.cols()
}

pub(super) fn fits(rules: &Rules) -> bool {
    let Rules { game: _, shape: _, k, gravity, overlines, misere, tournament: _, walls } = *rules;
    let is_usual = rules.name() == "connect" && !misere && walls.is_empty();
    is_usual && gravity && k == 4 && overlines && bits(rules) <= 128
}

/// The solver for a game whose rules [`fit`](fits), and its estimator if it `estimates`.
pub(super) fn searches(game: &Game, estimates: bool) -> Result<Searches> {
    if bits(&game.rules) > 64 {
        return on_kernel(Wide, game, estimates);
    }
    dispatch!(game.backend, |cpu| on_kernel(Narrow(cpu), game, estimates))
}

/// What the evaluation counts in a position of Connect Four, if it is one that the search would evaluate.
#[cfg(feature = "testing")]
pub fn four_features(game: &Game) -> Option<[i32; judge::FEATURES]> {
    let geometry = fits(&game.rules).then(|| Geometry::new(Wide, game))?;
    let board = geometry.board(game);
    let safe = geometry.safe(&board);
    let is_quiet = game.outcome().is_none()
        && geometry.playable(&board) & board.own_threats == 0
        && safe.count_ones() > 1;
    is_quiet.then(|| judge::features(&geometry, &board))
}

fn on_kernel<K: Kernel>(kernel: K, game: &Game, estimates: bool) -> Result<Searches> {
    let mut searches = Searches { prover: boxed(Solver::new(kernel, game)?)?, estimator: None };
    if estimates {
        searches.estimator = Some(boxed(AlphaBeta::new(Estimator::new(kernel, game)?)?)?);
    }
    Ok(searches)
}
