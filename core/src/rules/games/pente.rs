//! Pente: five in a row wins, and so do five captured pairs. Keryo-Pente also captures triples, and is won
//! by fifteen stones.

use crate::base::{Bitset, Result, bail};
use crate::rules::GameId;
use crate::rules::setup::{self, Setup};
use crate::rules::state::{CellList, Extra};
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player, Rules};
use core::ops::RangeInclusive;

/// What is captured, and how that is scored.
#[derive(Clone, Copy)]
pub(crate) struct Capturing {
    /// The longest run that is captured. The shortest is a pair.
    pub(crate) longest: usize,
    /// The stones that make one point of the score, and the points that win.
    pub(crate) unit: usize,
    pub(crate) goal: usize,
}

pub(crate) const PENTE: Capturing = Capturing { longest: 2, unit: 2, goal: 5 };
pub(crate) const KERYO: Capturing = Capturing { longest: 3, unit: 1, goal: 15 };

impl Capturing {
    pub(crate) fn of(rules: &Rules) -> Option<Self> {
        match rules.game {
            GameId::Pente => Some(PENTE),
            GameId::Keryo => Some(KERYO),
            _ => None,
        }
    }

    /// The last stone may capture in all eight directions.
    pub(super) const fn max_score(self) -> usize {
        self.goal - 1 + 8 * self.longest / self.unit
    }
}

fn capturing(rules: &Rules) -> Capturing {
    Capturing::of(rules).unwrap_or(PENTE)
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pente {
    score: [usize; 2],
}

impl Pente {
    /// The stones that each player has placed, captured ones included.
    fn placed(&self, board: &Board) -> [usize; 2] {
        [0, 1].map(|it| board.counts[it] + capturing(&board.rules).unit * self.score[1 - it])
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
        let (allowed, rule) = self.restriction(board, player)?;
        (!allowed.contains(&board.rules.shape.distance_from_centre(mv.index()))).then_some(rule)
    }

    fn moves(&self, board: &Board, player: Player, chunk: usize) -> Bitset {
        match self.restriction(board, player) {
            Some(_) => self.allowed(board, player, chunk, board.open(chunk)),
            None => board.open(chunk),
        }
    }

    /// The short runs of enemy stones that lie between the move and another of the player's.
    fn captures(&self, board: &Board, mv: Move, player: Player) -> CellList {
        let (longest, mut captured) = (capturing(&board.rules).longest, CellList::new());
        for direction in board.topology.directions() {
            let ray = board.topology.ray(mv.index(), direction).take(longest + 1);
            let mut pieces = ray.clone().map(|cell| board.get(cell)).enumerate();
            if let Some((len @ 2.., end)) = pieces.find(|it| it.1 != Some(player.opponent()))
                && end == Some(player)
            {
                // On a narrow wrapped board, two directions can lead to the same stones.
                for cell in ray.take(len) {
                    if let Err(at) = captured.binary_search(&cell) {
                        captured.insert(at, cell);
                    }
                }
            }
        }
        captured
    }

    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        let (captured, rule) = (self.captures(board, mv, player), capturing(&board.rules));
        self.score[player.index()] += captured.len().div_ceil(rule.unit);
        board.set(mv.index(), Some(player));
        captured.iter().for_each(|&cell| board.set(cell, None));
        let wins = self.score[player.index()] >= rule.goal || self.is_winning(board, mv.index());
        Next::after(player, wins, board)
    }

    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        self.score = setup.extra.numbers;
        let (by_line, goal) =
            (setup::outcome(self.lines(board), false)?, capturing(&board.rules).goal);
        let by_captures = Player::BOTH.into_iter().filter(|it| self.score[it.index()] >= goal);
        let mut wins = by_captures.map(Outcome::Won).chain(by_line);
        let outcome = wins.next().or((board.free() == 0).then_some(Outcome::Draw));
        if wins.any(|other| Some(other) != outcome) {
            bail!(
                BadPosition,
                "both players have won, by a line or by captures, which no game can reach"
            );
        }
        Next::by_counts(setup, self.placed(board), outcome)
    }

    fn max_changes(rules: &Rules, plies: usize) -> usize {
        let rule = capturing(rules);
        plies + rule.unit * (rule.max_score() + rule.goal)
    }

    /// Each stone that is captured without ending the game frees a cell, and the tournament rule
    /// may force a pass in each turn.
    fn plies_left(&self, board: &Board) -> usize {
        let rule = capturing(&board.rules);
        let points = 2 * (rule.goal - 1) - self.score[0] - self.score[1];
        board.free() + rule.unit * points + 25 * usize::from(board.rules.tournament)
    }

    fn score(&self) -> [usize; 2] {
        self.score
    }

    fn extra(&self, _: Option<Outcome>) -> Extra {
        self.score
    }
}
