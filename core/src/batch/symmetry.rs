//! The symmetries that preserve a game's rules: their maps, and a hash that is the same under them.

use super::Symmetry;
use crate::base::piece_key;
use crate::rules::state::extra_key;
use crate::{Game, Move, Player, Rules};

impl Rules {
    /// The rotations and reflections of the board that preserve these rules. The identity comes first. A
    /// square has eight, a board with gravity two, and a cube 48; walls may leave fewer.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        let rules = *self;
        Symmetry::of_board(self)
            .filter(move |it| rules.walls().all(|wall| rules.is_wall(it.cell_image(wall))))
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
            let first = if rules.gravity { cells - rules.stacks().cols } else { 0 };
            let is_pass_or_choice = !rules.gravity && action >= cells;
            if is_pass_or_choice {
                action
            } else {
                rules.action(symmetry.image(Move::at(first + action)))
            }
        })
    }
}

impl Game {
    /// The least [`position_hash`](Self::position_hash) of the position's images under the rules'
    /// [symmetries](Rules::symmetries), which is thus the same for all of them.
    pub fn canonical_hash(&self) -> u64 {
        let rules_and_turn = self.rules.hash_with(self.board_turn().map_or(0, Player::number));
        let extra = |it: Symmetry| extra_key(it.extra_image(&self.rules, self.extra()));
        let hash = |it| self.key_of_image(it) ^ extra(it) ^ rules_and_turn;
        self.rules.symmetries().map(hash).fold(u64::MAX, u64::min)
    }

    fn key_of_image(&self, symmetry: Symmetry) -> u64 {
        let image = |cell| symmetry.cell_image(cell);
        let pieces =
            self.state.occupied(self.rules.shape).map(|(cell, by)| piece_key(image(cell), by));
        pieces.fold(self.state.history_key(&image), |all, key| all ^ key)
    }
}
