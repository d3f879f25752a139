//! What the general search would like to know of a game, beyond its rules.

use crate::base::bits::{Bitset, CellSet};
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::rules::state::{CellList, State, wins_at_once};
use crate::{Game, Move};
use alloc::vec::Vec;

/// Somewhere to put moves. They need not be legal.
pub(super) type Moves<'a> = &'a mut dyn FnMut(Move);

/// An adviser that is told of moves. All that it says is of the side to move, in a game in play.
///
/// Proofs rest on [`win`](Self::win), [`earliest_ends`](Self::earliest_ends),
/// [`defences`](Self::defences) and [`is_idle`](Self::is_idle). Their defaults hold for any rules.
pub(super) trait Evaluator: AutoTraits {
    /// Takes in the cells that a move has `changed`, whether it was made or taken back.
    fn update(&mut self, state: &dyn State, changed: CellList);

    fn estimate(&self, state: &dyn State) -> i32;

    /// A legal move's ordering score, for attack and for defence.
    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2];

    /// What the ordering score of a move at the root gains, to part those that look alike.
    fn tie_break(&self, _mv: Move) -> i32 {
        0
    }

    /// How many nodes take a few dozen microseconds.
    fn stride(&self) -> u64;

    /// The fewest moves in which the side to move wins in this very turn, if it can.
    fn win(&self, state: &mut dyn State, pages: usize) -> Option<i32> {
        has_winning_move(state, pages).then_some(1)
    }

    /// The earliest plies at which a side that cannot win this turn could win, and could lose.
    fn earliest_ends(&self, _state: &dyn State) -> [i32; 2] {
        [2, 1]
    }

    /// If the opponent is sure to win in their next turn unless that is stopped now, gives every move
    /// that might stop it, and says so.
    fn defences(&self, _state: &mut dyn State, _moves: Moves<'_>) -> bool {
        false
    }

    /// The attacks that are worth following beyond a search's depth.
    fn forcing_moves(&self, _state: &dyn State, _moves: Moves<'_>) {}

    /// If there are more than `enough` legal moves, may give at least so many of the best, and say so.
    fn best_moves(&self, _state: &dyn State, _enough: usize, _moves: Moves<'_>) -> bool {
        false
    }

    /// Whether a move is one of those that all do nothing to win or lose before the mover's next turn,
    /// unless it is among the [`defences`](Self::defences).
    fn is_idle(&self, _state: &dyn State, _mv: Move) -> bool {
        false
    }

    /// On a vast board, may give the cells that are worth listing in this `game`. A move on any other
    /// is [idle](Self::is_idle).
    fn likely_cells(&self, _game: &Game) -> Result<Option<CellSet<Vec<u64>>>> {
        Ok(None)
    }
}

/// Tries each of the legal moves, which take so many `pages`.
pub(super) fn has_winning_move(state: &mut dyn State, pages: usize) -> bool {
    let player = state.to_move();
    (0..pages).any(|page| {
        let mut moves = state.moves(page).cells().map(|at| Move::at(page * Bitset::CAPACITY + at));
        moves.any(|mv| wins_at_once(state, mv, player))
    })
}
