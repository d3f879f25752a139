//! The Erdős–Selfridge criterion, which proves on a small board that a player can be kept from winning.
//!
//! Give each segment that the player could still complete the weight 2⁻ᶠ, for its f free cells. Erdős
//! and Selfridge showed that an opponent who always takes the heaviest cell keeps the sum from
//! growing. A complete segment weighs 1, so a sum below 1 on the opponent's turn never gets there.

use crate::base::{AXES, Result, memory};
use crate::{Game, Player};
use alloc::vec::Vec;

pub(super) struct Potential {
    segments: Vec<u128>,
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
            Self { segments: memory::with_capacity(4 * shape.cells())?, pieces: [0; 2] };
        for (cell, piece) in game.cells().enumerate() {
            potential.set(cell, piece);
            let rest = |axis| shape.cell_ray(cell, axis).take(k - 1);
            let segments = AXES
                .map(|axis| rest(axis).fold(1u128 << cell, |segment, next| segment | 1 << next));
            potential.segments.extend(
                segments
                    .into_iter()
                    .filter(|segment| (segment & !walls).count_ones() as usize == k),
            );
        }
        Ok(Some(potential))
    }

    pub(super) fn set(&mut self, cell: usize, piece: Option<Player>) {
        self.pieces = self.pieces.map(|pieces| pieces & !(1 << cell));
        if let Some(owner) = piece {
            self.pieces[owner.index()] |= 1 << cell;
        }
    }

    /// Whether `player` cannot win when it is `turn`'s move.
    pub(super) fn cannot_win(&self, player: Player, turn: Player) -> bool {
        const ONE: u32 = 1 << 20;
        let (own, other) = (self.pieces[player.index()], self.pieces[player.opponent().index()]);
        // A move of the player's own can at most double the sum.
        let limit = if player == turn { ONE / 2 } else { ONE };
        let mut weights = self
            .segments
            .iter()
            .filter(|&segment| segment & other == 0)
            .map(|segment| ONE >> (segment & !own).count_ones().min(20));
        weights.try_fold(0, |sum, weight| Some(sum + weight).filter(|&sum| sum < limit)).is_some()
    }
}
