//! Pente: five in a row wins, and so do five captured pairs.

use crate::base::bits::Bitset;
use crate::base::error::{ErrorKind, Result, error};
use crate::base::shape::DIRECTIONS;
use crate::rules::setup::{self, Setup};
use crate::rules::state::{CellList, Extra};
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player, Rules};
use core::ops::RangeInclusive;

pub(crate) const PAIRS_TO_WIN: usize = 5;
/// The most pairs that a player can have: the last stone may capture in every direction.
pub(super) const MAX_PAIRS: usize = PAIRS_TO_WIN - 1 + DIRECTIONS.len();

#[derive(Clone, Copy, Default)]
pub(super) struct Pente {
    /// The pairs that each player has captured.
    pairs: [usize; 2],
}

impl Pente {
    /// The stones that each player has placed, captured ones included.
    fn placed(&self, board: &Board) -> [usize; 2] {
        [board.counts[0] + 2 * self.pairs[1], board.counts[1] + 2 * self.pairs[0]]
    }

    /// The tournament rule, if it restricts this move: the allowed distances from the centre, and the reason.
    fn restriction(
        &self,
        board: &Board,
        player: Player,
    ) -> Option<(RangeInclusive<usize>, &'static str)> {
        if !board.rules.tournament || player != Player::First {
            return None;
        }
        match self.placed(board) {
            [0, 0] => Some((0..=0, "the first stone goes on the centre")),
            [1, _] => Some((3..=usize::MAX, "the second stone goes outside the central 5 by 5")),
            _ => None,
        }
    }
}

impl Variant for Pente {
    fn forbids(&self, board: &Board, mv: Move, player: Player) -> Option<&'static str> {
        let ((allowed, rule), shape) = (self.restriction(board, player)?, board.goal.shape);
        let (row, col) = shape.locate(mv.index());
        let distance = row.abs_diff(shape.rows / 2).max(col.abs_diff(shape.cols / 2));
        (!allowed.contains(&distance)).then_some(rule)
    }

    fn moves(&self, board: &Board, player: Player, chunk: usize) -> Bitset {
        match self.restriction(board, player) {
            Some(_) => self.allowed(board, player, chunk, board.open(chunk)),
            None => board.open(chunk),
        }
    }

    /// The pairs of enemy stones that lie between the move and another of the player's.
    fn captures(&self, board: &Board, mv: Move, player: Player) -> CellList {
        let bracket = [player.opponent(), player.opponent(), player].map(Some);
        let mut captured = CellList::new();
        for direction in DIRECTIONS {
            let ray = || board.ray(mv.index(), direction);
            if ray().take(3).map(|cell| board.get(cell)).eq(bracket) {
                captured.extend(ray().take(2));
            }
        }
        captured.sort_unstable();
        captured
    }

    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        let captured = self.captures(board, mv, player);
        self.pairs[player.index()] += captured.len() / 2;
        board.set(mv.index(), Some(player));
        captured.iter().for_each(|&cell| board.set(cell, None));
        let wins = self.pairs[player.index()] >= PAIRS_TO_WIN || self.is_winning(board, mv.index());
        Next::after(player, wins, board)
    }

    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        self.pairs = setup.extra;
        let by_line = setup::outcome(self.lines(board), false)?;
        let by_pairs = Player::BOTH.into_iter().filter(|it| self.pairs[it.index()] >= PAIRS_TO_WIN);
        let mut wins = by_pairs.map(Outcome::Won).chain(by_line);
        let outcome = wins.next().or((board.free() == 0).then_some(Outcome::Draw));
        if wins.any(|other| Some(other) != outcome) {
            return Err(error!(
                ErrorKind::BadPosition,
                "both players have won, by a line or by captures, which no game can reach"
            ));
        }
        Next::by_counts(setup, self.placed(board), outcome)
    }

    fn max_changes(_: &Rules, plies: usize) -> usize {
        plies + 2 * (MAX_PAIRS + PAIRS_TO_WIN)
    }

    /// Each pair that is captured without ending the game frees two cells, and the tournament rule
    /// may force a pass in each turn.
    fn plies_left(&self, board: &Board) -> usize {
        let pairs = 2 * (PAIRS_TO_WIN - 1) - self.pairs[0] - self.pairs[1];
        board.free() + 2 * pairs + 25 * usize::from(board.rules.tournament)
    }

    fn score(&self) -> [usize; 2] {
        self.pairs
    }

    fn extra(&self, _: Option<Outcome>) -> Extra {
        self.pairs
    }
}
