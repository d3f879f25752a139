//! Proving on a small board that a player can be kept from every line.
//!
//! Give each window that the player could still complete the weight 2⁻ᶠ, for its f free cells. Erdős
//! and Selfridge showed that an opponent who always takes the heaviest cell keeps the sum from
//! growing. A complete window weighs 1, so a sum below 1 on the opponent's turn never gets there.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::AXES;
use crate::{Game, Player};
use alloc::vec::Vec;

pub(super) struct Potential {
    windows: Vec<u128>,
    pieces: [u128; 2],
}

impl Potential {
    /// None if the board is too large, or gravity keeps the opponent from the heaviest cell.
    pub(super) fn new(game: &Game) -> Result<Option<Self>> {
        let (shape, k) = (game.rules().shape, game.rules().k());
        if shape.cells() > 128 || game.rules().gravity() {
            return Ok(None);
        }
        let walls = game.rules.walls().fold(0u128, |walls, cell| walls | 1 << cell);
        let mut potential =
            Self { windows: memory::with_capacity(4 * shape.cells())?, pieces: [0; 2] };
        for (cell, piece) in game.cells().enumerate() {
            piece.into_iter().for_each(|player| potential.toggle(cell, player));
            let rest = |axis| shape.cell_ray(cell, axis).take(k - 1);
            let windows =
                AXES.map(|axis| rest(axis).fold(1u128 << cell, |window, next| window | 1 << next));
            potential.windows.extend(
                windows.into_iter().filter(|window| (window & !walls).count_ones() as usize == k),
            );
        }
        Ok(Some(potential))
    }

    pub(super) fn toggle(&mut self, cell: usize, player: Player) {
        self.pieces[player.index()] ^= 1 << cell;
    }

    /// Whether `player` cannot win when it is `turn`'s move.
    pub(super) fn is_held(&self, player: Player, turn: Player) -> bool {
        const WHOLE: u32 = 1 << 20;
        let (own, other) = (self.pieces[player.index()], self.pieces[player.opponent().index()]);
        // A move of the player's own can at most double the sum.
        let limit = if player == turn { WHOLE / 2 } else { WHOLE };
        let mut weights = self
            .windows
            .iter()
            .filter(|&window| window & other == 0)
            .map(|window| WHOLE >> (window & !own).count_ones().min(20));
        weights.try_fold(0, |sum, weight| Some(sum + weight).filter(|&sum| sum < limit)).is_some()
    }
}
