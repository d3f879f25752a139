//! Reversi. The usual board has a trained pattern evaluation, ProbCut and an endgame solver. Any other
//! board or rule gets a simple evaluation, and plays through the rules' own `State`.

mod any_size;
mod endgame;
mod evaluation;
mod params;
mod patterns;
mod position;
#[cfg(feature = "reversi-weights")]
pub(crate) mod raw;
mod stability;

use crate::Game;
use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::base::memory;
use crate::search::{
    AlphaBeta, Bounds, EXACT, Engine, MAX_PLIES, PLY, Probing, RootList, RootMove, Scale, Score,
    Searcher,
};
use crate::simd::dispatch;
use alloc::boxed::Box;
use any_size::AnySizePosition;
use position::ReversiPosition;

pub(super) fn start(game: &Game) -> Result<(Engine, RootList)> {
    let rules = &game.rules;
    let (cells, empties) = (rules.playable_cells() as i32, game.free_cells() as i32);
    let is_usual = (rules.rows(), rules.cols()) == (8, 8) && !rules.misere && !rules.has_walls();
    let (searcher, max_depth, nodes_per_check): (Box<dyn Searcher>, _, _);
    if is_usual && cfg!(feature = "reversi-weights") {
        searcher = dispatch!(game.backend, |cpu| boxed(AlphaBeta::new(ReversiPosition::new(
            cpu, game
        )?)?)?);
        (max_depth, nodes_per_check) = (EXACT - 1, params::NODES_PER_CHECK);
    } else {
        let position = AnySizePosition::new(game)?;
        (max_depth, nodes_per_check) = (empties.min(MAX_PLIES) * PLY, position.nodes_per_check());
        searcher = boxed(AlphaBeta::new(position)?)?;
    }
    let engine = Engine {
        searcher,
        solver: None,
        threat_solver: None,
        scale: Scale::Points { unit: params::DISC },
        probing: Probing::NearValue,
        spread: params::spread(empties, cells),
        max_depth,
        nodes_per_check,
        compact_format: None,
    };
    let bounds = Bounds { lower: Score(-cells), upper: Score(cells) };
    let moves = memory::collected(game.legal_moves().map(|mv| RootMove::new(mv, 0, bounds)))?;
    Ok((engine, RootList { moves, unlisted: None }))
}
