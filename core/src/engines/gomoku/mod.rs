//! Five in a row: Gomoku, Renju and Caro, on boards up to 22 × 22.
//!
//! The board keeps each line as bits, and knows its fours and fives exactly. An NNUE, a small network
//! that is updated incrementally, evaluates positions and orders moves. Leaves run a VCF search, and
//! a proof-number search looks for longer wins by threats.

mod accumulator;
mod board;
mod layout;
mod lines;
mod network;
mod params;
mod policy;
mod position;
#[cfg(test)]
mod tests;
mod threats;
mod vcf;
mod vct;
mod zones;

use super::Needs;
use crate::base::{Result, boxed};
use crate::rules::GameId;
use crate::search::{AlphaBeta, Dfpn, Engine, MAX_PLIES, PLY, RootList, Scale, ThresholdOrder};
use crate::simd::{Cpu, dispatch};
use crate::{Game, Rules};
use position::GomokuPosition;
use vct::VctTree;

/// A network's file. It is aligned so that no row lies across two cache lines.
#[repr(align(64))]
struct NetworkFile([u8; layout::BYTES]);

/// The networks with which Black and White evaluate their own turns.
fn networks(rules: &Rules) -> [&'static [u8; layout::BYTES]; 2] {
    static GOMOKU: NetworkFile = NetworkFile(*include_bytes!("weights/gomoku.bin"));
    static RENJU_BLACK: NetworkFile = NetworkFile(*include_bytes!("weights/renju-black.bin"));
    static RENJU_WHITE: NetworkFile = NetworkFile(*include_bytes!("weights/renju-white.bin"));
    static CARO: NetworkFile = NetworkFile(*include_bytes!("weights/caro.bin"));
    match rules.game {
        GameId::Renju => [&RENJU_BLACK.0, &RENJU_WHITE.0],
        GameId::Caro => [&CARO.0; 2],
        _ => [&GOMOKU.0; 2],
    }
}

pub(super) fn fits(rules: &Rules) -> bool {
    let sides_fit = [rules.rows(), rules.cols()].iter().all(|it| (5..=lines::MAX_LEN).contains(it));
    rules.k == 5 && !rules.gravity && sides_fit && rules.shape.cells() > params::MAX_GENERIC_CELLS
}

pub(super) fn start(game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    dispatch!(game.backend, |cpu| start_on(cpu, game, needs))
}

fn start_on(cpu: impl Cpu, game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    let free = game.free_cells() as i32;
    let horizon = game.state.plies_left().map_or(free, |plies| plies as i32);
    let mut position = GomokuPosition::new(cpu, game, horizon)?;
    let moves = position.root_moves(game)?;
    let mut engine = Engine {
        searcher: boxed(AlphaBeta::new(position)?)?,
        solver: None,
        threat_solver: None,
        scale: Scale::Distance { horizon, is_endless: false },
        threshold_order: ThresholdOrder::for_distance(horizon, free),
        spread: params::spread(free, game.rules.shape.cells() as i32),
        max_depth: free.min(MAX_PLIES) * PLY,
        nodes_per_check: params::NODES_PER_CHECK,
        compact_format: None,
    };
    if needs.threat_solver {
        let tree = VctTree::new(GomokuPosition::new(cpu, game, horizon)?);
        engine.threat_solver = Some(boxed(Dfpn::new(tree)?)?);
    }
    Ok((engine, RootList { moves, unlisted: None }))
}
