//! The symmetries that preserve a game's rules: their maps, and a hash that is the same under them.

use super::Symmetry;
use crate::base::bits::CellSet;
use crate::base::random::piece_key;
use crate::rules::state::extra_key;
use crate::{Game, Move, Player, Rules};

impl Rules {
    /// The rotations and reflections of the board that preserve these rules. The identity comes first. A
    /// square has eight and a board with gravity two; walls may leave fewer.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        let rules = *self;
        Symmetry::of_board(self).filter(move |it| {
            rules.walls().all(|wall| rules.is_wall(it.image(Move::at(wall)).index()))
        })
    }

    /// What each cell becomes under one of the [`symmetries`](Self::symmetries).
    pub fn cell_map(
        &self,
        symmetry: Symmetry,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        (0..self.shape.cells()).map(move |cell| symmetry.image(Move::at(cell)).index())
    }

    /// What each [action](Self::actions) becomes.
    pub fn action_map(
        &self,
        symmetry: Symmetry,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let (rules, cells) = (*self, self.shape.cells());
        (0..self.actions()).map(move |action| {
            // With gravity, the bottom row stands for the drops, and the pops lie just under it.
            let first = if rules.gravity { cells - rules.cols() } else { 0 };
            let is_pass = !rules.gravity && action == cells;
            let mv = if is_pass { Move::PASS } else { Move::at(first + action) };
            rules.action(symmetry.image(mv))
        })
    }
}

impl Game {
    /// The least [`position_hash`](Self::position_hash) of the position's images under the rules'
    /// [symmetries](Rules::symmetries), which is thus the same for all of them.
    pub fn canonical_hash(&self) -> u64 {
        let rest = self.rules.hash_with(self.board_turn().map_or(0, Player::number));
        let extra = |it: Symmetry| extra_key(it.extra_image(&self.rules, self.extra()));
        let hash = |it| self.key_of_image(it) ^ extra(it) ^ rest;
        self.rules.symmetries().map(hash).fold(u64::MAX, u64::min)
    }

    fn key_of_image(&self, symmetry: Symmetry) -> u64 {
        let mut key = 0;
        for word in 0..self.rules.shape.cells().div_ceil(64) {
            for (bits, owner) in self.state.piece_bits(word).into_iter().zip(Player::BOTH) {
                for at in CellSet([bits]).cells() {
                    key ^= piece_key(symmetry.image(Move::at(64 * word + at)).index(), owner);
                }
            }
        }
        key
    }
}
