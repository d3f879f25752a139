//! Connect6. With two stones a turn, any window that lacks no more than two is a threat to win.

use super::evaluator::{Evaluator, Moves};
use super::patterns::Patterns;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::engines::line::Class;
use crate::rules::state::{CellList, State};
use crate::{Game, Move};
use alloc::vec::Vec;

pub(super) struct Sixes(Patterns);

fn stones_left(state: &dyn State) -> i32 {
    state.extra(None)[0] as i32
}

impl Sixes {
    pub(super) fn new(game: &Game) -> Result<Self> {
        Patterns::new(game, [true; 2]).map(Self)
    }
}

impl Evaluator for Sixes {
    fn update(&mut self, state: &dyn State, changed: CellList) {
        self.0.update(state, changed);
    }

    /// In the middle of a turn, neither side has the advantage of the move.
    fn estimate(&self, state: &dyn State) -> i32 {
        let balance = |player| self.0.board.balance(player);
        match (stones_left(state), state.to_move()) {
            (2, own) => balance(own),
            (_, own) => (balance(own) - balance(own.opponent())) / 2,
        }
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2] {
        self.0.ordering(state, mv)
    }

    fn tie_break(&self, mv: Move) -> i32 {
        self.0.tie_break(mv)
    }

    fn stride(&self) -> u64 {
        self.0.board.stride()
    }

    fn win(&self, state: &mut dyn State, _: usize) -> Option<i32> {
        let has = |class| self.0.board.has_at_least(state.to_move(), class);
        (1..=stones_left(state))
            .find(|&stones| has(if stones == 1 { Class::Five } else { Class::Four }))
    }

    fn earliest_ends(&self, state: &dyn State) -> [i32; 2] {
        [stones_left(state) + 3, stones_left(state) + 1]
    }

    /// One of the turn's stones must go in a threatening window, and it may as well be the first.
    fn defences(&self, state: &mut dyn State, moves: Moves<'_>) -> bool {
        let threats = self.0.at_least(state.to_move().opponent(), Class::Four);
        threats.map(|cell| moves(Move::at(cell))).count() > 0
    }

    fn best_moves(&self, state: &dyn State, enough: usize, moves: Moves<'_>) -> bool {
        self.0.best_moves(state, enough, moves)
    }

    fn is_idle(&self, state: &dyn State, mv: Move) -> bool {
        mv.cell().is_some_and(|cell| self.0.is_remote(state, cell))
    }

    fn likely_cells(&self, game: &Game) -> Result<Option<CellSet<Vec<u64>>>> {
        self.0.near_cells(game)
    }
}
