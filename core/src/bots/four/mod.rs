//! The exact solver for four in a row with gravity, on any board that fits 128 bits.

mod board;
mod book;
mod kernel;
mod memo;
mod solver;
mod word;

pub(super) use book::book_move;

use super::search::Search;
#[cfg(target_arch = "x86_64")]
use crate::cpu::Avx2;
use crate::cpu::Portable;
use crate::error::Result;
use crate::{Game, Kind, Rules};
use kernel::{Narrow, Wide};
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

pub(super) enum Four {
    #[cfg(target_arch = "x86_64")]
    Avx2(Solver<Narrow<Avx2>>),
    Portable(Solver<Narrow<Portable>>),
    Wide(Solver<Wide>),
}

impl Four {
    /// A solver for a game whose rules [`fit`](fits).
    pub(super) fn new(game: &Game) -> Result<Self> {
        if bits(&game.rules()) > 64 {
            return Ok(Self::Wide(Solver::new(Wide, game)?));
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = game.path.avx2() {
            return Ok(Self::Avx2(Solver::new(Narrow(avx2), game)?));
        }
        Ok(Self::Portable(Solver::new(Narrow(Portable), game)?))
    }

    pub(super) fn search(&self) -> &dyn Search {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(solver) => solver,
            Self::Portable(solver) => solver,
            Self::Wide(solver) => solver,
        }
    }

    pub(super) fn search_mut(&mut self) -> &mut dyn Search {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(solver) => solver,
            Self::Portable(solver) => solver,
            Self::Wide(solver) => solver,
        }
    }
}
