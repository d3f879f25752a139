//! Four in a row with gravity, on any board that fits 128 bits: an exact solver, an opening book, and
//! alpha-beta with an evaluation for where the solver would not finish.

mod board;
mod book;
mod evaluation;
mod kernel;
mod params;
mod position;
pub(crate) mod raw;
mod solver;
mod table;
mod word;

pub(super) use board::Geometry;
pub(crate) use book::has_book;
pub(super) use kernel::Narrow;

use super::Needs;
use crate::base::{Result, Word, boxed};
use crate::search::{AlphaBeta, Engine, PLY, RootList, Scale, Score, Searcher, ThresholdOrder};
use crate::simd::dispatch;
use crate::{Game, Rules};
use alloc::boxed::Box;
use kernel::{Kernel, Wide};
use position::Connect4Position;
use solver::Solver;

/// The bits that a board takes, with a spare one on top of each column.
fn bits(rules: &Rules) -> usize {
    (rules.rows() + 1) * rules.cols()
}

pub(super) fn fits(rules: &Rules) -> bool {
    rules.gravity && rules.k == 4 && rules.overlines && bits(rules) <= 128
}

pub(super) fn start(game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    if bits(&game.rules) > 64 {
        return start_on(Wide, game, needs);
    }
    dispatch!(game.backend, |cpu| start_on(Narrow(cpu), game, needs))
}

fn start_on<K: Kernel>(kernel: K, game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    let geometry = Geometry::new(kernel, &game.rules);
    let root = geometry.board(game);
    let mut moves = geometry.root_moves(&root)?;
    let is_in_book = needs.book && book::narrow(game, &mut moves);

    let solver: Box<dyn Searcher> = boxed(Solver::new(geometry, root)?)?;
    let (searcher, solver): (Box<dyn Searcher>, _) = if needs.only_proofs {
        (solver, None)
    } else {
        (boxed(AlphaBeta::new(Connect4Position::new(geometry, root)?)?)?, Some(solver))
    };
    // A win in the first half of the remaining plies counts as early. In an endgame every test is cheap.
    let is_endgame = root.free as usize <= params::ENDGAME_FREE_CELLS;
    let early = Score(if is_endgame { root.free } else { root.free / 4 * 2 });
    let engine = Engine {
        searcher,
        solver,
        threat_solver: None,
        scale: Scale::Distance { horizon: root.free, is_endless: false },
        threshold_order: if is_in_book {
            ThresholdOrder::UpperBoundFirst
        } else {
            ThresholdOrder::EarlyEndsFirst(early)
        },
        spread: params::SPREAD,
        max_depth: root.free * PLY,
        nodes_per_check: params::NODES_PER_CHECK[K::Word::BITS / 128],
        compact_format: Some(geometry.salt),
    };
    Ok((engine, RootList { moves, unlisted: None }))
}

/// The evaluation's features of a position of Connect Four, if it is one that the search would evaluate.
#[cfg(feature = "testing")]
pub fn connect4_features(game: &Game) -> Option<[i32; evaluation::FEATURES]> {
    let geometry = super::has_solver(&game.rules).then(|| Geometry::new(Wide, &game.rules))?;
    let board = geometry.board(game);
    let is_quiet = game.outcome().is_none()
        && geometry.playable(&board) & board.own_threats == 0
        && geometry.non_losing(&board).count_ones() > 1;
    is_quiet.then(|| evaluation::features(&geometry, &board))
}
