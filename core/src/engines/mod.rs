//! Each game's evaluation, solver and book, and which of them serve a game.
//!
//! Every game has the [`general`] search, which plays by the rules' own `State`. A tuned engine has a
//! board of its own, and opts in with a `fits` that names every field of the rules, so that a new key
//! cannot compile until each engine has said yes or no.

#[cfg(feature = "gomoku-weights")]
mod five;
mod four;
mod general;
mod line;
mod long;
mod reversi;

pub(crate) use four::Book;
#[cfg(feature = "testing")]
pub use four::four_features;

use crate::base::bits::{CellSet, Page};
use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::base::shape::Shape;
use crate::search::{AlphaBeta, PER_DISC, Scale, Search};
use crate::{Game, Player, Rules};
use alloc::boxed::Box;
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

/// The cell and the owner of each piece of a game in play, with no look at most of the free cells.
pub(crate) fn pieces(game: &Game) -> impl Iterator<Item = (usize, Player)> {
    let shape = game.rules.shape;
    let piece = move |(row, col)| Some((shape.cell(row, col), game.piece(row, col)?));
    let (piles, pages) = if game.rules.gravity { (shape.cols, 0) } else { (0, game.rules.pages()) };
    let pile = move |col| (0..shape.rows).rev().map_while(move |row| piece((row, col)));
    let closed = move |page| {
        let cells = CellSet(game.state.moves(page).0.map(|open| !open)).cells();
        cells
            .map(move |cell| page * Page::CELLS + cell)
            .take_while(move |&cell| cell < shape.cells())
    };
    let placed = (0..pages).flat_map(closed).filter_map(move |cell| piece(shape.locate(cell)));
    (0..piles).flat_map(pile).chain(placed)
}

/// The cells on the edge of a board, where every line begins and ends.
fn edge(Shape { rows, cols, .. }: Shape) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(step).map(move |col| (row, col))
    })
}

/// The estimate at which a side expects 85% of the point. `tools/src/bin/chances.rs` measures these.
/// As a board without gravity fills, ever more leads end in a draw.
pub(crate) fn spread(game: &Game, estimates: Estimates) -> i32 {
    let rules = &game.rules;
    let free = (64 * game.free_cells() / rules.playable_cells()) as i32;
    #[cfg(feature = "gomoku-weights")]
    if five::fits(rules) && estimates == Estimates::Best {
        return 510 + (64 - free).pow(3) / 70;
    }
    if reversi::fits(rules) {
        PER_DISC * (32 + 9 * free / 8) / 10
    } else if four::fits(rules) && estimates == Estimates::Best {
        345
    } else if !line::fits(rules) {
        // The variants' evaluators are not calibrated.
        400
    } else if rules.gravity {
        300 - 4 * (64 - free)
    } else {
        220 + (64 - free).pow(3) / 19
    }
}

impl Searches {
    /// The searches of a game in play, and the scale of their scores.
    pub(crate) fn new(game: &Game, estimates: Estimates) -> Result<(Self, Scale)> {
        #[cfg(feature = "gomoku-weights")]
        if five::fits(&game.rules) && estimates == Estimates::Best {
            let (mut searches, scale) = Self::new(game, Estimates::Plain { sees_threats: true })?;
            searches.estimator = Some(five::search(game, searches.prover.candidates()?, scale)?);
            return Ok((searches, scale));
        }
        let sees_threats = estimates != Estimates::Plain { sees_threats: false };
        let patterns = || -> Result<Box<dyn Search>> {
            Ok(boxed(AlphaBeta::new(LinePosition::new(game, sees_threats)?)?)?)
        };
        let line_scale = Scale::Line { free: game.free_cells() as i32 };
        if four::fits(&game.rules) {
            let mut searches = four::searches(game, estimates == Estimates::Best)?;
            if let Estimates::Plain { .. } = estimates {
                searches.estimator = Some(patterns()?);
            }
            Ok((searches, line_scale))
        } else if long::fits(&game.rules) {
            let prover = boxed(AlphaBeta::new(LongPosition::new(game)?)?)?;
            Ok((Self { prover, estimator: None }, line_scale))
        } else if line::fits(&game.rules) {
            Ok((Self { prover: patterns()?, estimator: None }, line_scale))
        } else if reversi::fits(&game.rules) {
            Ok((Self { prover: reversi::search(game)?, estimator: None }, Scale::Discs))
        } else {
            let (prover, scale) = general::search(game, sees_threats)?;
            Ok((Self { prover, estimator: None }, scale))
        }
    }

    pub(crate) fn get(&self, estimating: bool) -> &dyn Search {
        self.estimator.as_deref().filter(|_| estimating).unwrap_or(&*self.prover)
    }

    pub(crate) fn get_mut(&mut self, estimating: bool) -> &mut dyn Search {
        self.estimator.as_deref_mut().filter(|_| estimating).unwrap_or(&mut *self.prover)
    }
}
