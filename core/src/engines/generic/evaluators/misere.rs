//! Misère k in a row. Patterns are burdens, and the loser is the first to run out of safe cells.

use super::super::params::*;
use super::super::patterns::{PatternBoard, Threat};
use super::{Evaluator, Outlook, Visit};
use crate::Move;
use crate::rules::state::State;
use crate::search::{MoveList, Value};

pub(super) struct Misere(pub(super) PatternBoard);

impl Evaluator for Misere {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        self.0.update(state, changed);
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        let (board, own, other) = (&self.0, state.to_move(), state.to_move().opponent());
        let unsafe_cells = |player| board.five_count(player).min(1000) as i32;
        let burden = (board.evaluation(own) - board.evaluation(other)) / 4;
        UNSAFE_CELL_PENALTY * (unsafe_cells(other) - unsafe_cells(own)) - burden
    }

    /// A good move makes little of its own, and takes no cell that the opponent would rather avoid.
    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let (board, cell, own) = (&self.0, mv.index(), state.to_move());
        -LOSING_MOVE_PENALTY * i32::from(board.threat(cell, own) == Threat::Five)
            - ATTACK_WEIGHT * board.threat_score(cell, own)
            - MISERE_DEFENCE_WEIGHT * board.threat_score(cell, own.opponent())
    }

    fn nodes_per_check(&self) -> u64 {
        self.0.updates_per_check()
    }

    /// Nobody wins with a move of their own.
    fn outlook(&self, _: &mut dyn State, _: usize) -> Outlook {
        Outlook::Open { earliest_win: 2, earliest_loss: 1, is_threatened: false }
    }

    /// Takes the least threats. A few losing moves go with them, so that the root proves those lost.
    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        let board = &self.0;
        if board.playable_count() <= if board.gravity { MoveList::CAPACITY } else { 2 * count } {
            return false;
        }
        let cells = Threat::ALL.iter().flat_map(|&threat| board.cells(state.to_move(), threat));
        let losing = board.cells(state.to_move(), Threat::Five).take(count / 4);
        losing.chain(cells).take(2 * count).for_each(|cell| visit(Move::at(cell)));
        true
    }
}
