//! The search that any line game gets. The rules' own `State` makes the moves and decides the games,
//! and an [`Evaluator`] advises.

mod captures;
mod columns;
mod cycles;
mod evaluator;
mod fives;
mod misere;
mod patterns;
mod position;
mod sixes;
mod ultimate;

use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::search::{AlphaBeta, Repeats, Scale, Search};
use crate::{Game, Rules};
use alloc::boxed::Box;
use columns::Columns;
use cycles::Cycles;
use evaluator::Evaluator;
use fives::Fives;
use position::General;

/// Where positions can repeat, the plies beyond which all wins score alike.
const HORIZON: i32 = 1000;
/// The most cells of a game whose positions are [few](Repeats::Few).
const FEW_CELLS: usize = 24;

/// The evaluator that knows most about a game. The last claims nothing, and so suits any rules.
fn evaluator(game: &Game) -> Result<Box<dyn Evaluator>> {
    let Rules { game: _, shape: _, k: _, gravity: _, overlines, misere, tournament: _, walls: _ } =
        game.rules;
    Ok(match (game.rules.name(), misere) {
        ("connect", true) | ("popout", false) if Columns::fits(&game.rules) => {
            boxed(Columns::new(game))?
        }
        ("tictactoe" | "connect", true) => boxed(misere::Misere::new(game)?)?,
        ("renju", false) => boxed(Fives::new(game, [false, true])?)?,
        ("caro", false) => boxed(Fives::new(game, [overlines; 2])?.with_blocking_ends())?,
        ("pente", false) => boxed(Fives::new(game, [true; 2])?.with_captures(game)?)?,
        ("connect6", false) => boxed(sixes::Sixes::new(game)?)?,
        ("ultimate", false) => boxed(ultimate::Blocks::new(game))?,
        _ => boxed(patterns::Patterns::new(game, [game.rules.goal().overlines; 2])?)?,
    })
}

/// The search of a game in play, and the scale of its scores.
pub(super) fn search(game: &Game, sees_threats: bool) -> Result<(Box<dyn Search>, Scale)> {
    let (bound, free) = (game.state.plies_left(), game.free_cells() as i32);
    let left = bound.map_or(HORIZON, |plies| plies as i32);
    let search = AlphaBeta::new(General::new(game, evaluator(game)?, left, sees_threats)?)?;
    if bound.is_some() {
        return Ok((boxed(search)?, Scale::Plies { left, free, repeats: None }));
    }
    let repeats = if game.rules.shape.cells() <= FEW_CELLS { Repeats::Few } else { Repeats::Many };
    Ok((boxed(Cycles::new(game, search)?)?, Scale::Plies { left, free, repeats: Some(repeats) }))
}
