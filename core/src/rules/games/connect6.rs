//! Connect6: the first turn is one stone, and every later turn two. Each stone is a move.

use crate::base::Result;
use crate::rules::setup::{self, Setup};
use crate::rules::state::Extra;
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player};

#[derive(Clone, Copy, Default)]
pub(super) struct Connect6 {
    /// Whether the side to move has two stones left to place, or one.
    has_two: bool,
}

impl Variant for Connect6 {
    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        board.set(mv.index(), Some(player));
        self.has_two = !self.has_two;
        match Next::after(player, self.is_winning(board, mv.index()), board) {
            Next::Turn(_) if !self.has_two => Next::Turn(player),
            next => next,
        }
    }

    /// In play, the mover is one stone behind before a turn, and level in the middle of it.
    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        if let Some(outcome) = setup::outcome(self.lines(board), board.free() == 0)? {
            return Ok(Next::Over(outcome));
        }
        let [first, second] = board.counts;
        self.has_two =
            if setup.extra.numbers[0] == 0 { first != second } else { setup.extra.numbers[0] == 2 };
        let implied = match (first as isize - second as isize, first % 2, self.has_two) {
            (0, 0, false) | (-1, 1, true) => Some(Player::First),
            (0, 1, false) | (1, 1, true) => Some(Player::Second),
            _ => None,
        };
        setup.side(implied, board.counts).map(Next::Turn)
    }

    /// The stones left in the turn.
    fn extra(&self, outcome: Option<Outcome>) -> Extra {
        [if outcome.is_none() { 1 + usize::from(self.has_two) } else { 0 }, 0]
    }
}
