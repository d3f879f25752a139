//! The engine for any game that is won by a line, on any board. The rules' own `State` makes the moves
//! and decides the games, and an [`Evaluator`](evaluators::Evaluator) advises.

mod evaluators;
mod params;
mod patterns;
mod position;
mod repetition;
mod root;
mod threats;

use super::Needs;
use crate::Game;
use crate::base::{Result, boxed};
use crate::search::{
    AlphaBeta, Dfpn, Engine, MAX_PLIES, PLY, RootList, Scale, Searcher, ThresholdOrder,
};
use alloc::boxed::Box;
use core::any::Any;
use position::GenericPosition;
use repetition::RepetitionSolver;
use threats::ThreatTree;

pub(super) fn start(game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    let position = GenericPosition::new(game)?;
    let nodes_per_check = position.evaluator.nodes_per_check();
    let mut alphabeta = AlphaBeta::new(position)?;
    let list = alphabeta.unwind().root_moves(game, needs.every_move)?;
    let searcher: Box<dyn Searcher> = match game.state.plies_left() {
        Some(_) => boxed(alphabeta)?,
        None => boxed(RepetitionSolver::new(game, alphabeta)?)?,
    };
    let mut engine = Engine {
        searcher,
        solver: None,
        threat_solver: None,
        scale: Scale::Distance { horizon: 0, is_endless: false },
        threshold_order: ThresholdOrder::QuickestFirst,
        spread: params::VARIANT_SPREAD,
        max_depth: 0,
        nodes_per_check,
        compact_format: None,
    };
    describe_root(&mut engine, game, needs)?;
    Ok((engine, list))
}

/// The root position, if this is a generic engine whose positions cannot repeat.
pub(super) fn position_of(engine: &mut Engine) -> Option<&mut GenericPosition> {
    let searcher: &mut dyn Any = &mut *engine.searcher;
    Some(searcher.downcast_mut::<AlphaBeta<GenericPosition>>()?.unwind())
}

/// Moves the root on to `game`, if the engine [has such a position](position_of).
pub(super) fn restart(engine: &mut Engine, game: &Game, needs: Needs) -> Result<Option<RootList>> {
    let Some(position) = position_of(engine) else { return Ok(None) };
    position.follow(game)?;
    let list = position.root_moves(game, needs.every_move)?;
    describe_root(engine, game, needs)?;
    Ok(Some(list))
}

/// Sets the fields that depend on how far the game has gone.
fn describe_root(engine: &mut Engine, game: &Game, needs: Needs) -> Result<()> {
    let (rules, free) = (&game.rules, game.free_cells() as i32);
    let (horizon, is_endless) = (position::horizon(game), game.state.plies_left().is_none());
    engine.scale = Scale::Distance { horizon, is_endless };
    engine.max_depth = horizon.min(MAX_PLIES) * PLY;
    if !is_endless {
        engine.threshold_order = ThresholdOrder::for_distance(horizon, free);
    } else if rules.shape.cells() <= params::MAX_CELLS_FOR_DRAW {
        engine.threshold_order =
            ThresholdOrder::for_distance(horizon, 2 * params::MAX_CELLS_FOR_DRAW as i32);
    }
    if evaluators::is_plain(rules) {
        let filled = 64 - 64 * free / rules.playable_cells() as i32;
        engine.spread = params::spread(rules.gravity, filled);
    }
    engine.threat_solver = None;
    if needs.threat_solver && ThreatTree::fits(rules) {
        engine.threat_solver = Some(boxed(Dfpn::new(ThreatTree::new(game)?)?)?);
    }
    Ok(())
}
