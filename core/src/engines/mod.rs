//! Each game's evaluation, solver and book, and which of them serve a game.
//!
//! Every game has the [`general`] search, which plays by the rules' own `State`. A tuned engine has a
//! board of its own, and opts in with a `fits` that names every field of the rules, so that a new key
//! cannot compile until each engine has said yes or no.

mod cells;
#[cfg(feature = "gomoku-weights")]
mod five;
mod four;
mod general;
mod keys;
mod line;
mod long;
mod reversi;

pub(crate) use cells::pieces;
pub(crate) use four::Book;
#[cfg(feature = "testing")]
pub use four::four_features;

use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::search::{AlphaBeta, PER_DISC, Scale, Search};
use crate::{Game, Rules};
use alloc::boxed::Box;
use cells::edge;
use line::LinePosition;
use long::LongPosition;

/// What the estimates of a search are to be like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Estimates {
    /// There will be none.
    Unwanted,
    /// As the levels below the tenth are tuned for, with or without chains of threats at the leaves.
    Plain {
        sees_threats: bool,
    },
    Best,
}

/// The engine that serves a game.
#[derive(Clone, Copy)]
enum Engine {
    #[cfg(feature = "gomoku-weights")]
    Five,
    Four,
    Long,
    Line,
    Reversi,
    General,
}

impl Engine {
    /// The first that fits.
    #[cfg_attr(not(feature = "gomoku-weights"), allow(unused_variables))]
    fn of(game: &Game, estimates: Estimates) -> Self {
        let rules = &game.rules;
        match () {
            #[cfg(feature = "gomoku-weights")]
            () if estimates == Estimates::Best && five::serves(game) => Self::Five,
            () if four::fits(rules) => Self::Four,
            () if long::fits(rules) => Self::Long,
            () if line::fits(rules) => Self::Line,
            () if reversi::fits(rules) => Self::Reversi,
            () => Self::General,
        }
    }
}

/// The searches of one position.
pub(crate) struct Searches {
    prover: Box<dyn Search>,
    /// Unless the prover estimates too.
    estimator: Option<Box<dyn Search>>,
}

/// Whether these rules have a solver that is much quicker than their estimates.
pub(crate) fn has_solver(rules: &Rules) -> bool {
    four::fits(rules)
}

/// The estimate at which a side expects 85% of the point. `core/tools/src/bin/chances.rs` measures these.
/// As a board without gravity fills, ever more leads end in a draw.
pub(crate) fn spread(game: &Game, estimates: Estimates) -> i32 {
    let rules = &game.rules;
    let free = (64 * game.free_cells() / rules.playable_cells()) as i32;
    match Engine::of(game, estimates) {
        #[cfg(feature = "gomoku-weights")]
        Engine::Five => 510 + (64 - free).pow(3) / 70,
        Engine::Four if estimates == Estimates::Best => 345,
        Engine::Four | Engine::Line if rules.gravity => 300 - 4 * (64 - free),
        Engine::Four | Engine::Line | Engine::Long => 220 + (64 - free).pow(3) / 19,
        Engine::Reversi => PER_DISC * (32 + 9 * free / 8) / 10,
        // The variants' evaluators are not calibrated.
        Engine::General => 400,
    }
}

impl Searches {
    /// The searches of a game in play, and the scale of their scores.
    pub(crate) fn new(game: &Game, estimates: Estimates) -> Result<(Self, Scale)> {
        let sees_threats = estimates != Estimates::Plain { sees_threats: false };
        let patterns = || -> Result<Box<dyn Search>> {
            Ok(boxed(AlphaBeta::new(LinePosition::new(game, sees_threats)?)?)?)
        };
        let line_scale = Scale::Line { free: game.free_cells() as i32 };
        let (prover, scale): (Box<dyn Search>, _) = match Engine::of(game, estimates) {
            #[cfg(feature = "gomoku-weights")]
            Engine::Five => {
                let (mut searches, scale) = Self::new(game, Estimates::Plain { sees_threats })?;
                searches.estimator =
                    Some(five::search(game, searches.prover.candidates()?, scale)?);
                return Ok((searches, scale));
            }
            Engine::Four => {
                let mut searches = four::searches(game, estimates == Estimates::Best)?;
                if let Estimates::Plain { .. } = estimates {
                    searches.estimator = Some(patterns()?);
                }
                return Ok((searches, line_scale));
            }
            Engine::Long => (boxed(AlphaBeta::new(LongPosition::new(game)?)?)?, line_scale),
            Engine::Line => (patterns()?, line_scale),
            Engine::Reversi => (reversi::search(game)?, Scale::Discs),
            Engine::General => general::search(game, sees_threats)?,
        };
        Ok((Self { prover, estimator: None }, scale))
    }

    pub(crate) fn get(&self, estimating: bool) -> &dyn Search {
        self.estimator.as_deref().filter(|_| estimating).unwrap_or(&*self.prover)
    }

    pub(crate) fn get_mut(&mut self, estimating: bool) -> &mut dyn Search {
        self.estimator.as_deref_mut().filter(|_| estimating).unwrap_or(&mut *self.prover)
    }
}
