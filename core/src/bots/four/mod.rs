//! The exact solver and the full-strength estimates for four in a row with gravity, on any board
//! that fits 128 bits.

mod board;
mod book;
mod estimator;
mod judge;
mod kernel;
mod memo;
mod solver;
mod word;

pub(super) use book::book_move;

use super::search::{AlphaBeta, Search};
use crate::base::error::Result;
#[cfg(target_arch = "x86_64")]
use crate::simd::Avx2;
use crate::simd::Portable;
use crate::{Game, Kind, Rules};
use estimator::Estimator;
use kernel::{Kernel, Narrow, Wide};
use solver::Solver;

/// The bits that a board takes, with a spare one on top of each column.
fn bits(rules: &Rules) -> usize {
    (rules.rows() + 1) * rules.cols()
}

pub(super) fn fits(rules: &Rules) -> bool {
    rules.kind() == Kind::Connect
        && rules.gravity()
        && rules.k() == 4
        && rules.overlines()
        && bits(rules) <= 128
}

pub(super) struct Searches<K: Kernel> {
    solver: Solver<K>,
    estimator: Option<AlphaBeta<Estimator<K>>>,
}

impl<K: Kernel> Searches<K> {
    fn new(kernel: K, game: &Game, estimates: bool) -> Result<Self> {
        let estimator = estimates.then(|| AlphaBeta::new(Estimator::new(kernel, game)?));
        Ok(Self { solver: Solver::new(kernel, game)?, estimator: estimator.transpose()? })
    }

    fn get(&self, estimating: bool) -> &dyn Search {
        match &self.estimator {
            Some(estimator) if estimating => estimator,
            _ => &self.solver,
        }
    }

    fn get_mut(&mut self, estimating: bool) -> &mut dyn Search {
        match &mut self.estimator {
            Some(estimator) if estimating => estimator,
            _ => &mut self.solver,
        }
    }
}

pub(super) enum Four {
    #[cfg(target_arch = "x86_64")]
    Avx2(Searches<Narrow<Avx2>>),
    Portable(Searches<Narrow<Portable>>),
    Wide(Searches<Wide>),
}

impl Four {
    /// The searches for a game whose rules [`fit`](fits).
    pub(super) fn new(game: &Game, estimates: bool) -> Result<Self> {
        if bits(&game.rules()) > 64 {
            return Ok(Self::Wide(Searches::new(Wide, game, estimates)?));
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = game.path.avx2() {
            return Ok(Self::Avx2(Searches::new(Narrow(avx2), game, estimates)?));
        }
        Ok(Self::Portable(Searches::new(Narrow(Portable), game, estimates)?))
    }

    pub(super) fn search(&self, estimating: bool) -> &dyn Search {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(searches) => searches.get(estimating),
            Self::Portable(searches) => searches.get(estimating),
            Self::Wide(searches) => searches.get(estimating),
        }
    }

    pub(super) fn search_mut(&mut self, estimating: bool) -> &mut dyn Search {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(searches) => searches.get_mut(estimating),
            Self::Portable(searches) => searches.get_mut(estimating),
            Self::Wide(searches) => searches.get_mut(estimating),
        }
    }
}
