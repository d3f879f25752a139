//! A misère line game, where patterns are burdens and the loser is the first to run out of safe cells.

use super::evaluator::{Evaluator, Moves};
use super::patterns::Patterns;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::engines::line::Class;
use crate::rules::state::{CellList, State};
use crate::{Game, Move, Player};
use alloc::vec::Vec;

/// What it costs a player that a cell would complete their line.
const UNSAFE_CELL: i32 = 60;

pub(super) struct Misere(Patterns);

impl Misere {
    pub(super) fn new(game: &Game) -> Result<Self> {
        Patterns::new(game, [game.rules.goal().overlines; 2]).map(Self)
    }

    fn loses(&self, mv: Move, player: Player) -> bool {
        self.0.board.threat(mv.index(), player).class == Class::Five
    }
}

impl Evaluator for Misere {
    fn update(&mut self, state: &dyn State, changed: CellList) {
        self.0.update(state, changed);
    }

    fn estimate(&self, state: &dyn State) -> i32 {
        let (board, own) = (&self.0.board, state.to_move());
        let unsafe_cells = |player| board.count(player, Class::Five).min(1000) as i32;
        let burden = (board.balance(own) - board.balance(own.opponent())) / 2;
        UNSAFE_CELL * (unsafe_cells(own.opponent()) - unsafe_cells(own)) - burden / 2
    }

    /// A good move makes little of its own, and takes no cell that the opponent would rather avoid.
    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2] {
        let score = |player| i32::from(self.0.board.threat(mv.index(), player).ordering);
        let own = state.to_move();
        [-4 * score(own) - 1000 * i32::from(self.loses(mv, own)), -2 * score(own.opponent())]
    }

    fn stride(&self) -> u64 {
        self.0.board.stride()
    }

    fn win(&self, _: &mut dyn State, _: usize) -> Option<i32> {
        None
    }

    fn best_moves(&self, state: &dyn State, enough: usize, moves: Moves<'_>) -> bool {
        let board = &self.0.board;
        if self.0.gravity || board.open_count() <= 2 * enough {
            return false;
        }
        let mildest = Class::ALL.iter().flat_map(|&class| board.cells(state.to_move(), class));
        mildest.take(2 * enough).for_each(|cell| moves(Move::at(cell)));
        true
    }

    fn is_idle(&self, state: &dyn State, mv: Move) -> bool {
        !self.loses(mv, state.to_move())
    }

    fn likely_cells(&self, game: &Game) -> Result<Option<CellSet<Vec<u64>>>> {
        self.0.near_cells(game)
    }
}
