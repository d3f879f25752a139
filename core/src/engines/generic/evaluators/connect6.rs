//! Connect6. With two stones a turn, any segment that lacks one or two is a threat to win.

use super::super::patterns::{PatternBoard, Threat};
use super::{Evaluator, Outlook, Visit};
use crate::Move;
use crate::rules::state::State;
use crate::search::Value;

pub(super) struct Connect6(pub(super) PatternBoard);

fn stones_left(state: &dyn State) -> i32 {
    state.extra(None)[0] as i32
}

impl Evaluator for Connect6 {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        self.0.update(state, changed);
    }

    /// In the middle of a turn, neither side has the advantage of the move.
    fn evaluate(&self, state: &dyn State) -> Value {
        let own = self.0.evaluation(state.to_move());
        match stones_left(state) {
            2 => own,
            _ => (own - self.0.evaluation(state.to_move().opponent())) / 2,
        }
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        self.0.ordering(state, mv)
    }

    fn nodes_per_check(&self) -> u64 {
        self.0.updates_per_check()
    }

    fn outlook(&self, state: &mut dyn State, _: usize) -> Outlook {
        let (own, stones) = (state.to_move(), stones_left(state));
        if self.0.count(own, Threat::Five) > 0 {
            Outlook::Win(1)
        } else if stones == 2 && self.0.has_at_least(own, Threat::Four) {
            Outlook::Win(2)
        } else {
            let is_threatened = self.0.has_at_least(own.opponent(), Threat::Four);
            Outlook::Open { earliest_win: stones + 3, earliest_loss: stones + 1, is_threatened }
        }
    }

    /// One of the turn's stones must go in a threatening segment, and it may as well be the first.
    fn defences(&self, state: &mut dyn State, visit: Visit<'_>) -> bool {
        let other = state.to_move().opponent();
        self.0.cells_from(other, Threat::Four).for_each(|cell| visit(Move::at(cell)));
        self.0.has_at_least(other, Threat::Four)
    }

    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        self.0.best_moves(state, count, visit)
    }
}
