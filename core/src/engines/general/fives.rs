//! Renju, Caro and Pente: one stone a turn, and a five is likely to win but the rules must say so.

use super::captures::Captures;
use super::evaluator::{Evaluator, Moves};
use super::patterns::Patterns;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::shape::DIRECTIONS;
use crate::engines::line::Class;
use crate::rules::state::{CellList, State, wins_at_once};
use crate::{Game, Move, Player};
use alloc::vec::Vec;

pub(super) struct Fives {
    patterns: Patterns,
    /// Whether a five can be stopped at its ends.
    has_blocking_ends: bool,
    captures: Option<Captures>,
}

impl Fives {
    /// `overlines` says for whom a longer run wins.
    pub(super) fn new(game: &Game, overlines: [bool; 2]) -> Result<Self> {
        Ok(Self {
            patterns: Patterns::new(game, overlines)?,
            has_blocking_ends: false,
            captures: None,
        })
    }

    pub(super) fn with_blocking_ends(self) -> Self {
        Self { has_blocking_ends: true, ..self }
    }

    pub(super) fn with_captures(self, game: &Game) -> Result<Self> {
        Ok(Self { captures: Some(Captures::new(game)?), ..self })
    }

    fn capturing(&self, player: Player) -> impl Iterator<Item = usize> {
        self.captures.iter().flat_map(move |captures| captures.cells(player))
    }

    /// A cell on which `player` would win at once.
    fn winning_cell(&self, state: &mut dyn State, player: Player) -> Option<usize> {
        let pairs = state.score(None)[player.index()];
        let by_captures = self.captures.iter().flat_map(|captures| captures.winning(player, pairs));
        let mut cells = self.patterns.board.cells(player, Class::Five).chain(by_captures);
        cells.find(|&cell| wins_at_once(state, Move::at(cell), player))
    }
}

impl Evaluator for Fives {
    fn update(&mut self, state: &dyn State, changed: CellList) {
        self.captures
            .iter_mut()
            .for_each(|captures| captures.update(state, changed.iter().copied()));
        self.patterns.update(state, changed);
    }

    fn estimate(&self, state: &dyn State) -> i32 {
        self.patterns.estimate(state) + self.captures.as_ref().map_or(0, |it| it.estimate(state))
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2] {
        let [attack, defence] = self.patterns.ordering(state, mv);
        let captured = |player| self.captures.as_ref().map_or(0, |it| it.ordering(mv, player));
        [attack + captured(state.to_move()), defence + captured(state.to_move().opponent()) / 2]
    }

    fn tie_break(&self, mv: Move) -> i32 {
        self.patterns.tie_break(mv)
    }

    fn stride(&self) -> u64 {
        self.patterns.board.stride()
    }

    fn win(&self, state: &mut dyn State, _: usize) -> Option<i32> {
        let own = state.to_move();
        self.winning_cell(state, own).map(|_| 1)
    }

    /// Without captures, a win takes a stone for each that a window lacks.
    fn earliest_ends(&self, state: &dyn State) -> [i32; 2] {
        let stones = |player| match () {
            () if self.captures.is_some() || self.patterns.board.count(player, Class::Five) > 0 => {
                1
            }
            () if self.patterns.board.has_at_least(player, Class::Four) => 2,
            () => 3,
        };
        [2 * stones(state.to_move()).max(2) - 1, 2 * stones(state.to_move().opponent())]
    }

    /// A win is stopped on its cell, at the ends of its line, or by a capture.
    fn defences(&self, state: &mut dyn State, moves: Moves<'_>) -> bool {
        let (own, shape) = (state.to_move(), self.patterns.board.goal.shape);
        let Some(threat) = self.winning_cell(state, own.opponent()) else { return false };
        let ends = DIRECTIONS.iter().filter(|_| self.has_blocking_ends).filter_map(|&direction| {
            let mut ray = shape.ray(shape.locate(threat), direction).take(5);
            let (row, col) =
                ray.find(|&(row, col)| state.piece(row, col) != Some(own.opponent()))?;
            Some(shape.cell(row, col))
        });
        let captures = self.capturing(own).filter(|&cell| cell != threat);
        ends.chain(captures).chain([threat]).for_each(|cell| moves(Move::at(cell)));
        true
    }

    fn forcing_moves(&self, state: &dyn State, moves: Moves<'_>) {
        let fours = self.patterns.at_least(state.to_move(), Class::FourAndThree);
        fours.take(4).for_each(|cell| moves(Move::at(cell)));
    }

    fn best_moves(&self, state: &dyn State, enough: usize, moves: Moves<'_>) -> bool {
        let is_selective = self.patterns.best_moves(state, enough, moves);
        if is_selective {
            let captures =
                Player::BOTH.into_iter().flat_map(|player| self.capturing(player).take(8));
            captures.for_each(|cell| moves(Move::at(cell)));
        }
        is_selective
    }

    fn is_idle(&self, state: &dyn State, mv: Move) -> bool {
        mv.cell().is_some_and(|cell| self.patterns.is_remote(state, cell))
    }

    fn likely_cells(&self, game: &Game) -> Result<Option<CellSet<Vec<u64>>>> {
        self.patterns.near_cells(game)
    }
}
