//! Judging any k in a row by its line patterns, with no claim about what they prove.

use super::evaluator::{Evaluator, Moves};
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::shape::DIRECTIONS;
use crate::engines::line::{Class, PatternBoard, remoteness};
use crate::engines::pieces;
use crate::rules::state::{CellList, State};
use crate::search::MoveList;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

pub(super) struct Patterns {
    pub(super) board: PatternBoard,
    pub(super) gravity: bool,
}

impl Patterns {
    /// `overlines` says for whom a longer run wins.
    pub(super) fn new(game: &Game, overlines: [bool; 2]) -> Result<Self> {
        Ok(Self { board: PatternBoard::new(game, false, overlines)?, gravity: game.rules.gravity })
    }

    /// The free cells that would be of `class` or better for `player`, the best first.
    pub(super) fn at_least(&self, player: Player, class: Class) -> impl Iterator<Item = usize> {
        let classes = Class::ALL[class as usize..].iter().rev();
        classes.flat_map(move |&class| self.board.cells(player, class))
    }

    /// Whether a free cell is in no window with a piece, nor beside one.
    pub(super) fn is_remote(&self, state: &dyn State, cell: usize) -> bool {
        let shape = self.board.goal.shape;
        let (row, col) = shape.locate(cell);
        let around = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
        let is_bare = |row| around(col, shape.cols).all(|col| state.piece(row, col).is_none());
        Player::BOTH.iter().all(|&player| self.board.threat(cell, player).class <= Class::Idle)
            && around(row, shape.rows).all(is_bare)
    }

    /// On a vast board, some free cells among which are all that are not [remote](Self::is_remote).
    pub(super) fn near_cells(&self, game: &Game) -> Result<Option<CellSet<Vec<u64>>>> {
        if self.gravity || self.board.dull_class() != Some(Class::Idle) {
            return Ok(None);
        }
        let (shape, mut near) = (self.board.goal.shape, self.board.likely_cells(Class::Idle)?);
        for (cell, _) in pieces(game) {
            let beside =
                DIRECTIONS.iter().filter_map(|&way| shape.ray(shape.locate(cell), way).next());
            let free = beside.filter(|&(row, col)| game.piece(row, col).is_none());
            free.for_each(|(row, col)| near.insert(shape.cell(row, col)));
        }
        Ok(Some(near))
    }

    /// The ordering score of a piece of `player`'s on a cell. A pop has none.
    fn score(&self, cell: usize, player: Player) -> i32 {
        let is_cell = cell < self.board.goal.shape.cells();
        if is_cell { self.board.threat(cell, player).ordering.into() } else { 0 }
    }
}

impl Evaluator for Patterns {
    fn update(&mut self, state: &dyn State, changed: CellList) {
        for cell in changed {
            let (row, col) = self.board.goal.shape.locate(cell);
            self.board.set(cell, state.piece(row, col));
        }
    }

    fn estimate(&self, state: &dyn State) -> i32 {
        self.board.balance(state.to_move())
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2] {
        let (cell, own) = (mv.index(), state.to_move());
        // What a piece opens above it is first the opponent's to take.
        let above = cell.checked_sub(self.board.goal.shape.cols).filter(|_| self.gravity);
        let opened =
            above.map_or(0, |above| self.score(above, own) + self.score(above, own.opponent()));
        [4 * self.score(cell, own) - opened, 3 * self.score(cell, own.opponent())]
    }

    fn tie_break(&self, mv: Move) -> i32 {
        mv.cell().map_or(0, |cell| -remoteness(self.board.goal.shape, cell, self.gravity))
    }

    /// Looking for a win tries every move.
    fn stride(&self) -> u64 {
        self.board.stride().min(4096 / self.board.goal.shape.cells() as u64).max(1)
    }

    fn best_moves(&self, state: &dyn State, enough: usize, moves: Moves<'_>) -> bool {
        if self.gravity || self.board.open_count() <= enough {
            return false;
        }
        let mut given = 0;
        for &class in Class::ALL.iter().rev() {
            if given < enough {
                let cells = self.board.of_class(state.to_move(), class);
                given +=
                    cells.take(MoveList::CAPACITY - given).map(|at| moves(Move::at(at))).count();
            }
        }
        true
    }
}
