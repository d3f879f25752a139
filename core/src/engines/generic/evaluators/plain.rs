//! Plain k in a row and tic-tac-toe, where the patterns alone prove short wins.

use super::super::patterns::{PatternBoard, Threat};
use super::potential::Potential;
use super::{Evaluator, Outlook, Visit};
use crate::base::Result;
use crate::rules::state::State;
use crate::search::{MoveList, Value};
use crate::{Game, Move, Player};

/// Later than any game ends.
const NEVER: i32 = i32::MAX / 2;
/// A cell is visited at most three times as a defence, so this many visits overflow any list.
const MAX_VISITS: usize = 4 * MoveList::CAPACITY;

pub(super) struct Plain {
    board: PatternBoard,
    potential: Option<Potential>,
}

impl Plain {
    pub(super) fn new(game: &Game, board: PatternBoard) -> Result<Self> {
        Ok(Self { board, potential: Potential::new(game)? })
    }

    /// The earliest ply at which `player` could win, if it were their turn and they had no five.
    fn earliest_win(&self, player: Player) -> i32 {
        if self.board.count(player, Threat::Fork) > 0 {
            3
        } else if self.board.has_at_least(player, Threat::OpenTwo) {
            5
        } else if self.board.has_at_least(player, Threat::One) {
            7
        } else {
            NEVER
        }
    }
}

impl Evaluator for Plain {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        for &cell in changed {
            let (row, col) = self.board.shape.locate(cell);
            let piece = state.piece(row, col);
            self.board.set(cell, piece);
            if let Some(potential) = &mut self.potential {
                potential.set(cell, piece);
            }
        }
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        self.board.evaluate(state)
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        self.board.ordering(state, mv)
    }

    fn nodes_per_check(&self) -> u64 {
        self.board.updates_per_check()
    }

    fn outlook(&self, state: &mut dyn State, _: usize) -> Outlook {
        let (board, own, other) = (&self.board, state.to_move(), state.to_move().opponent());
        let threats = board.count(other, Threat::Five);
        let has_double =
            board.count(own, Threat::FourThree) + board.count(own, Threat::DoubleThree) > 0;
        if board.count(own, Threat::Five) > 0 {
            Outlook::Win(1)
        } else if threats > 1 {
            Outlook::Loss(2)
        } else if threats == 1 || board.gravity {
            // With gravity, the cells that a longer threat needs may be out of reach.
            Outlook::Open { earliest_win: 3, earliest_loss: 2, is_threatened: threats == 1 }
        } else if board.count(own, Threat::Fork) > 0 {
            Outlook::Win(3)
        } else if has_double && !board.has_at_least(other, Threat::Four) {
            // One piece cannot stop two lines that cross only at our move, and with no four the
            // opponent cannot gain the time for a second.
            Outlook::Win(5)
        } else {
            let (earliest_win, earliest_loss) =
                (self.earliest_win(own), self.earliest_win(other) + 1);
            Outlook::Open { earliest_win, earliest_loss, is_threatened: false }
        }
    }

    /// A five must be blocked. A fork must be met by a four, or by taking a cell that its fours need.
    fn defences(&self, state: &mut dyn State, visit: Visit<'_>) -> bool {
        let (board, own, other) = (&self.board, state.to_move(), state.to_move().opponent());
        if let Some(five) = board.cells(other, Threat::Five).next() {
            visit(Move::at(five));
            return true;
        }
        let forks = || board.cells(other, Threat::Fork);
        let Some(fork) = forks().next().filter(|_| !board.gravity) else { return false };
        let blocks = (board.cells_from(other, Threat::Four))
            .filter(|&cell| forks().take(8).all(|fork| board.are_in_line(cell, fork)));
        for cell in board.cells_from(own, Threat::Four).chain(blocks).chain([fork]).take(MAX_VISITS)
        {
            visit(Move::at(cell));
        }
        true
    }

    fn cannot_win(&self, player: Player, turn: Player) -> bool {
        self.potential.as_ref().is_some_and(|potential| potential.cannot_win(player, turn))
    }

    fn is_quiet(&self, turn: Player) -> bool {
        !self.board.gravity && !self.board.has_at_least(turn.opponent(), Threat::FourThree)
    }

    /// The fours that a chain could go on from.
    fn forcing_moves(&self, state: &dyn State, last: Option<Move>, visit: Visit<'_>) {
        let (board, own) = (&self.board, state.to_move());
        if board.gravity {
            return;
        }
        let is_linked =
            |&cell: &usize| last.is_none_or(|last| board.are_in_line(cell, last.index()));
        let fours = board.cells(own, Threat::FourTwo).take(32).filter(is_linked);
        for cell in board.cells(own, Threat::FourThree).chain(fours).take(4) {
            visit(Move::at(cell));
        }
    }

    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        self.board.best_moves(state, count, visit)
    }
}
