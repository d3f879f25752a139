//! The evaluation of an 8 × 8 position.

use super::endgame::final_score;
use super::network::{Board, DISC, Network};
use crate::rules::reversi::{Kernel, Standard};
use crate::search::Value;
use crate::simd::{Backend, Cpu, dispatch};

pub(super) static TRAINED: Network = Network(*include_bytes!("weights.bin"));

impl Network {
    /// The final lead that the side to move can expect.
    #[inline(always)]
    pub(super) fn evaluate_on<C: Cpu>(&self, kernel: Standard<C>, board: &Board) -> Value {
        kernel.run(
            #[inline(always)]
            move || match kernel.both_placements(board.own, board.other) {
                [0, 0] => final_score(board.own, board.other) * DISC,
                moves => self.value(kernel.0, board, moves),
            },
        )
    }

    /// The same with the best kernel for this processor.
    pub fn evaluate(&self, board: &Board) -> i32 {
        dispatch!(Backend::Native, |cpu| self.evaluate_on(Standard(cpu), board))
    }
}
