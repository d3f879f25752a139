//! Reversi. The usual board has an NNUE, ProbCut and an endgame solver. Any other
//! board or rule gets a simple evaluation, and plays through the rules' own `State`.

mod any_size;
#[allow(missing_docs, reason = "only its tool sees it")]
pub mod book;
mod endgame;
mod evaluation;
#[allow(missing_docs, reason = "only the trainer sees it")]
pub mod network;
mod params;
mod position;
#[allow(missing_docs, reason = "only its tool sees it")]
pub mod probcut;
#[cfg(feature = "reversi-weights")]
pub(crate) mod raw;
mod stability;

use crate::base::{Result, boxed, memory};
use crate::search::{
    AlphaBeta, Bounds, EXACT, Engine, MAX_PLIES, PLY, RootList, RootMove, Scale, Score, Searcher,
    ThresholdOrder,
};
use crate::simd::dispatch;
use crate::{Game, Kind, Rules};
use alloc::boxed::Box;
use any_size::AnySizePosition;
use position::ReversiPosition;

fn is_usual(rules: &Rules) -> bool {
    let is_plain = rules.kind() == Kind::Reversi && !rules.misere && !rules.has_walls();
    is_plain && (rules.rows(), rules.cols()) == (8, 8)
}

pub(super) fn start(game: &Game) -> Result<(Engine, RootList)> {
    let rules = &game.rules;
    let (cells, empties) = (rules.playable_cells() as i32, game.free_cells() as i32);
    let (searcher, max_depth, nodes_per_check): (Box<dyn Searcher>, _, _);
    let is_trained = is_usual(rules) && cfg!(feature = "reversi-weights");
    if is_trained {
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
        scale: Scale::Points { unit: network::DISC },
        threshold_order: ThresholdOrder::NearValue,
        spread: params::spread(empties, cells, is_trained),
        max_depth,
        nodes_per_check,
        compact_format: None,
    };
    let bounds = Bounds { lower: Score(-cells), upper: Score(cells) };
    let moves = memory::collected(game.legal_moves().map(|mv| RootMove::new(mv, 0, bounds)))?;
    Ok((engine, RootList { moves, unlisted: None }))
}
