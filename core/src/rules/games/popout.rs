//! PopOut: Connect Four in which a player may pull one of their own discs out of the bottom row.

use crate::base::{ErrorKind, Result, error};
use crate::rules::setup::{self, Setup};
use crate::rules::state::Extra;
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player, Rules};

/// The extra state numbers these from 1.
const OUTCOMES: [Outcome; 3] =
    [Outcome::Won(Player::First), Outcome::Won(Player::Second), Outcome::Draw];

#[derive(Clone, Copy, Default)]
pub(super) struct PopOut;

/// The bottom disc of a column.
fn bottom(board: &Board, col: usize) -> Option<Player> {
    board.get(board.rules.stack(col).next()?)
}

/// The game goes on with `player`, unless the board is full and they cannot pop.
fn turn_of(player: Player, board: &Board) -> Next {
    let can_pop = || (0..board.rules.cols()).any(|col| bottom(board, col) == Some(player));
    if board.free() > 0 || can_pop() { Next::Turn(player) } else { Next::Over(Outcome::Draw) }
}

impl PopOut {
    /// Lets a column fall, and says for each player whether that makes a line.
    fn pop(&self, board: &mut Board, col: usize) -> [bool; 2] {
        let rules = board.rules;
        let (column, mut lines) = (rules.stack(col), [false; 2]);
        let height = column.clone().take_while(|&cell| board.get(cell).is_some()).count();
        let mut above = column.clone().skip(1);
        for cell in column.clone().take(height) {
            board.set(cell, above.next().and_then(|above| board.get(above)));
        }
        for cell in column.take(height) {
            if let Some(owner) = board.get(cell) {
                lines[owner.index()] = lines[owner.index()] || self.is_winning(board, cell);
            }
        }
        lines
    }
}

impl Variant for PopOut {
    const REPEATS: bool = true;

    fn forbids(&self, board: &Board, mv: Move, player: Player) -> Option<&'static str> {
        match bottom(board, mv.index().checked_sub(board.rules.shape.cells())?) {
            None => Some("the column is empty"),
            Some(owner) => (owner != player).then_some("the bottom disc is the opponent's"),
        }
    }

    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        let (shape, other) = (board.goal.shape, player.opponent());
        let mut lines = [false; 2];
        if mv.index() < shape.cells() {
            board.set(mv.index(), Some(player));
            lines[player.index()] = self.is_winning(board, mv.index());
        } else {
            lines = self.pop(board, mv.index() - shape.cells());
        }
        // The popper's line wins, even if the opponent has one too.
        let winner = [player, other].into_iter().find(|player| lines[player.index()]);
        winner.map_or_else(|| turn_of(other, board), Next::won)
    }

    /// Every move adds a disc or removes one, so their number tells the turn.
    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        let lines = self.lines(board);
        let turn = setup.to_move.unwrap_or(Player::BOTH[(board.counts[0] + board.counts[1]) % 2]);
        let stated = OUTCOMES.get(setup.extra.numbers[0].wrapping_sub(1));
        match stated.map(|outcome| outcome.reversed_if(board.rules.misere)) {
            None if !lines.contains(&None) => Ok(Next::won(turn.opponent())),
            None => Ok(setup::outcome(lines, false)?.map_or(turn_of(turn, board), Next::Over)),
            Some(Outcome::Won(winner)) if lines[winner.index()].is_some() => Ok(Next::won(winner)),
            Some(Outcome::Draw) if lines == [None; 2] => Ok(Next::Over(Outcome::Draw)),
            Some(_) => Err(error!(
                ErrorKind::BadPosition,
                "outcome={} does not agree with the lines on the board", setup.extra.numbers[0]
            )),
        }
    }

    fn max_changes(rules: &Rules, plies: usize) -> usize {
        // Each pop removes a disc, which was either dropped by another move or part of the set-up.
        plies + (plies / 2 + rules.shape.cells()).min(plies) * rules.rows()
    }

    /// The outcome, because the cells show neither a repetition nor who popped last.
    fn extra(&self, outcome: Option<Outcome>) -> Extra {
        [OUTCOMES.iter().position(|&known| Some(known) == outcome).map_or(0, |at| at + 1), 0]
    }
}
