//! Which searches serve a game.

#![allow(clippy::large_enum_variant, reason = "a bot has one, and a box could not fail gently")]

use super::four::{self, Four};
use super::line::LinePosition;
use super::options::Level;
use super::reversi::{AnySize, Standard8};
use super::search::{AlphaBeta, Search};
use crate::base::error::Result;
#[cfg(target_arch = "x86_64")]
use crate::simd::Avx2;
use crate::simd::Portable;
use crate::{Game, Kind};

/// The search that estimates, and that proves too where there is no solver.
enum General {
    Line(AlphaBeta<LinePosition>),
    Reversi(AlphaBeta<AnySize>),
    #[cfg(target_arch = "x86_64")]
    Avx2(AlphaBeta<Standard8<Avx2>>),
    Portable(AlphaBeta<Standard8<Portable>>),
}

pub(super) struct Engine(Searches);

enum Searches {
    General(General),
    /// Connect Four's own, with the general search to estimate for the levels below full strength.
    Four(Four, Option<General>),
}

impl General {
    fn new(game: &Game, sees_threats: bool) -> Result<Self> {
        Ok(match game.rules().kind() {
            Kind::Reversi if (game.rules().rows(), game.rules().cols()) == (8, 8) => {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = game.path.avx2() {
                    return Ok(Self::Avx2(AlphaBeta::new(Standard8::new(avx2, game)?)?));
                }
                Self::Portable(AlphaBeta::new(Standard8::new(Portable, game)?)?)
            }
            Kind::Reversi => Self::Reversi(AlphaBeta::new(AnySize::new(game)?)?),
            _ => Self::Line(AlphaBeta::new(LinePosition::new(game, sees_threats)?)?),
        })
    }

    fn search(&self) -> &dyn Search {
        match self {
            Self::Line(search) => search,
            Self::Reversi(search) => search,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(search) => search,
            Self::Portable(search) => search,
        }
    }

    fn search_mut(&mut self) -> &mut dyn Search {
        match self {
            Self::Line(search) => search,
            Self::Reversi(search) => search,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(search) => search,
            Self::Portable(search) => search,
        }
    }
}

impl Engine {
    /// Whether these rules have a solver of their own.
    pub(super) fn has_solver(game: &Game) -> bool {
        four::fits(&game.rules())
    }

    pub(super) fn new(game: &Game, estimates: bool, level: Option<Level>) -> Result<Self> {
        let general = || General::new(game, level.is_none_or(|level| level.sees_threats));
        Ok(Self(if Self::has_solver(game) {
            let four = Four::new(game, estimates && level.is_none())?;
            Searches::Four(four, level.is_some().then(general).transpose()?)
        } else {
            Searches::General(general()?)
        }))
    }

    pub(super) fn search(&self, estimating: bool) -> &dyn Search {
        match (&self.0, estimating) {
            (Searches::General(general), _) | (Searches::Four(_, Some(general)), true) => {
                general.search()
            }
            (Searches::Four(four, _), _) => four.search(estimating),
        }
    }

    pub(super) fn search_mut(&mut self, estimating: bool) -> &mut dyn Search {
        match (&mut self.0, estimating) {
            (Searches::General(general), _) | (Searches::Four(_, Some(general)), true) => {
                general.search_mut()
            }
            (Searches::Four(four, _), _) => four.search_mut(estimating),
        }
    }
}
