//! Evaluation and move ordering by line patterns alone. Most other evaluators build on these methods.

use super::super::params::{ATTACK_WEIGHT, DEFENCE_WEIGHT, LOSING_MOVE_PENALTY};
use super::super::patterns::{PatternBoard, Threat};
use super::{Evaluator, Visit};
use crate::Move;
use crate::rules::state::State;
use crate::search::{MoveList, Value};

impl PatternBoard {
    /// [`Evaluator::nodes_per_check`] for an evaluator that finds wins from the patterns. Up to k = 7 a
    /// move's changes are cached. Beyond that, it costs time in proportion to k.
    pub(super) fn updates_per_check(&self) -> u64 {
        match self.k.min(self.shape.rows.max(self.shape.cols)) as u64 {
            ..=7 => 64,
            k => (64 / k).max(1),
        }
    }
}

impl Evaluator for PatternBoard {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        for &cell in changed {
            let (row, col) = self.shape.locate(cell);
            self.set(cell, state.piece(row, col));
        }
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        self.evaluation(state.to_move())
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let (cell, own, other) = (mv.index(), state.to_move(), state.to_move().opponent());
        if cell >= self.shape.cells() {
            return 0;
        }
        let score = ATTACK_WEIGHT * self.threat_score(cell, own)
            + DEFENCE_WEIGHT * self.threat_score(cell, other);
        // With gravity, the opponent is the first who can take the cell above.
        match cell.checked_sub(self.shape.cols).filter(|_| self.gravity) {
            Some(above) if self.threat(above, other) == Threat::Five => score - LOSING_MOVE_PENALTY,
            Some(above) => score - self.threat_score(above, own) - self.threat_score(above, other),
            None => score,
        }
    }

    /// The default outlook tries every move.
    fn nodes_per_check(&self) -> u64 {
        self.updates_per_check().min(4096 / self.shape.cells() as u64).max(1)
    }

    /// Takes both players' threats, from the greatest down.
    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        let has_few =
            self.playable_count() <= if self.gravity { MoveList::CAPACITY } else { count };
        if has_few || self.has_pops {
            return false;
        }
        let (own, other) = (state.to_move(), state.to_move().opponent());
        let (max, mut visited) = (count.max(MoveList::CAPACITY), 0);
        for &threat in Threat::ALL.iter().rev() {
            let attacks = self.cells(own, threat).take(2 * max);
            let defences = self.cells(other, threat).take(2 * max);
            let cells = (attacks.filter(|&cell| self.threat(cell, other) <= threat))
                .chain(defences.filter(|&cell| self.threat(cell, own) < threat));
            for cell in cells.take(max - visited) {
                visit(Move::at(cell));
                visited += 1;
            }
            if visited >= count {
                break;
            }
        }
        true
    }
}
