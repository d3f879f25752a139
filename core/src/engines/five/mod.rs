//! The strongest play at five in a row: a trained network that values positions and says which moves
//! deserve a search, on a board that knows its threats exactly.

mod board;
mod layout;
mod lines;
mod network;
mod policy;
mod position;
#[cfg(test)]
mod tests;
mod threats;
mod vcf;
mod view;

use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::search::{AlphaBeta, Candidate, Scale, Search};
use crate::simd::dispatch;
use crate::{Game, Move, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use position::FivePosition;

/// A network's file. Aligned, no row of it lies across two cache lines.
#[repr(align(64))]
struct NetworkFile([u8; layout::BYTES]);

/// The networks with which Black and White judge their own turns.
fn networks(rules: &Rules) -> [&'static [u8; layout::BYTES]; 2] {
    static GOMOKU: NetworkFile = NetworkFile(*include_bytes!("weights/gomoku.bin"));
    static RENJU_BLACK: NetworkFile = NetworkFile(*include_bytes!("weights/renju-black.bin"));
    static RENJU_WHITE: NetworkFile = NetworkFile(*include_bytes!("weights/renju-white.bin"));
    static CARO: NetworkFile = NetworkFile(*include_bytes!("weights/caro.bin"));
    match rules.name() {
        "renju" => [&RENJU_BLACK.0, &RENJU_WHITE.0],
        "caro" => [&CARO.0; 2],
        _ => [&GOMOKU.0; 2],
    }
}

fn fits(rules: &Rules) -> bool {
    let Rules { game: _, shape, k, gravity, overlines: _, misere, tournament: _, walls } = *rules;
    matches!(rules.name(), "connect" | "renju" | "caro")
        && k == 5
        && [shape.rows, shape.cols].iter().all(|side| (k..=lines::LONGEST).contains(side))
        && !gravity
        && !misere
        && walls.is_empty()
}

/// Its board has no pass, so a position in which Renju forces one is left to the general search.
pub(super) fn serves(game: &Game) -> bool {
    fits(&game.rules) && game.legal_moves().next() != Some(Move::PASS)
}

/// The estimates for a game that it [`serves`], of the `candidates` that its prover gives.
pub(super) fn search(
    game: &Game,
    candidates: Vec<Candidate>,
    scale: Scale,
) -> Result<Box<dyn Search>> {
    dispatch!(game.backend, |cpu| Ok(boxed(AlphaBeta::new(FivePosition::new(
        cpu, game, candidates, scale
    )?)?)?))
}
