//! Pente: five in a row wins, and so do five captured pairs.

use crate::base::bits::Page;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::shape::DIRECTIONS;
use crate::rules::setup::{self, Setup};
use crate::rules::state::{CellList, Note};
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player, Rules};

const PAIRS_TO_WIN: usize = 5;
/// The most pairs that a player can have: the last stone may capture in every direction.
pub(super) const MOST_PAIRS: usize = PAIRS_TO_WIN - 1 + DIRECTIONS.len();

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

    /// The tournament rule, where it binds: how far from the centre a stone may be, and why.
    fn restriction(&self, board: &Board, player: Player) -> Option<([usize; 2], &'static str)> {
        match self.placed(board) {
            _ if !board.rules.tournament || player != Player::First => None,
            [0, 0] => Some(([0, 0], "the first stone goes on the centre")),
            [1, _] => Some(([3, usize::MAX], "the second stone goes outside the central 5 by 5")),
            _ => None,
        }
    }
}

impl Variant for Pente {
    #[cfg(feature = "batch")]
    const PLANES: usize = 2 * PAIRS_TO_WIN;

    /// Whether the player has at least 1, 2, 3, 4 and 5 pairs, and then the opponent.
    #[cfg(feature = "batch")]
    fn plane_bits(&self, plane: usize, player: Player, _: usize) -> u64 {
        let captor = if plane < PAIRS_TO_WIN { player } else { player.opponent() };
        crate::rules::variant::everywhere(self.pairs[captor.index()] > plane % PAIRS_TO_WIN)
    }

    fn forbids(&self, board: &Board, mv: Move, player: Player) -> Option<&'static str> {
        let (([least, most], rule), shape) = (self.restriction(board, player)?, board.goal.shape);
        let (row, col) = shape.locate(mv.index());
        let distance = row.abs_diff(shape.rows / 2).max(col.abs_diff(shape.cols / 2));
        (!(least..=most).contains(&distance)).then_some(rule)
    }

    fn moves(&self, board: &Board, player: Player, page: usize) -> Page {
        match self.restriction(board, player) {
            Some(_) => self.allowed(board, player, page, board.open(page)),
            None => board.open(page),
        }
    }

    /// The pairs of enemy stones that lie between the move and another of the player's.
    fn captures(&self, board: &Board, mv: Move, player: Player) -> CellList {
        let bracket = [player.opponent(), player.opponent(), player].map(Some);
        let mut captured = CellList::NONE;
        for direction in DIRECTIONS {
            let ray = || board.ray(mv.index(), direction);
            if ray().take(3).map(|cell| board.get(cell)).eq(bracket) {
                ray().take(2).for_each(|cell| captured.insert(cell));
            }
        }
        captured
    }

    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        let captured = self.captures(board, mv, player);
        self.pairs[player.index()] += captured.len() / 2;
        board.set(mv.index(), Some(player));
        captured.for_each(|cell| board.set(cell, None));
        let wins = self.pairs[player.index()] >= PAIRS_TO_WIN || self.is_winning(board, mv.index());
        Next::after(player, wins, board)
    }

    fn resume(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        self.pairs = setup.note;
        let by_line = setup::outcome(self.lines(board), false)?;
        let by_pairs = Player::BOTH.into_iter().filter(|it| self.pairs[it.index()] >= PAIRS_TO_WIN);
        let mut wins = by_pairs.map(Outcome::Won).chain(by_line);
        let outcome = wins.next().or((board.free() == 0).then_some(Outcome::Draw));
        if wins.any(|other| Some(other) != outcome) {
            let template =
                "both players have won, by a line or by captures, which no game can reach";
            return Err(Error::new(ErrorKind::BadPosition, template, []));
        }
        Next::by_counts(setup, self.placed(board), outcome)
    }

    fn most_changes(_: &Rules, plies: usize) -> usize {
        plies + 2 * (MOST_PAIRS + PAIRS_TO_WIN)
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

    fn note(&self, _: Option<Outcome>) -> Note {
        self.pairs
    }
}
