//! The fixed action space: moves, numbered from 0 without gaps.

use super::arrays::check_len;
use super::planes::unpack;
use crate::base::bits::{CellSet, Page};
use crate::base::error::{Error, ErrorKind, Result};
use crate::{Game, Move, Rules};

impl Rules {
    /// How many actions there are. An action is a column with gravity, and otherwise a cell. PopOut's
    /// pops follow its drops. In Reversi, Renju and tournament Pente, the last is a pass.
    #[inline]
    pub fn actions(&self) -> usize {
        match self.gravity {
            true => self.cols() << usize::from(self.has_pops()),
            false => self.shape.cells() + usize::from(self.has_passes()),
        }
    }

    /// The action of a move that these rules have.
    #[inline]
    pub(super) fn action(&self, mv: Move) -> usize {
        match mv.cell() {
            None => self.shape.cells(),
            Some(cell) if !self.gravity => cell,
            Some(cell) if cell < self.shape.cells() => self.shape.locate(cell).1,
            Some(pop) => pop - self.shape.cells() + self.cols(),
        }
    }
}

impl Game {
    /// The [action](Rules::actions) that a move is. It need not be legal.
    pub fn action_of(&self, mv: Move) -> Result<usize> {
        if mv != Move::PASS {
            self.rules.check_move(mv)?;
        } else if !self.rules.has_passes() {
            return Err(Error::new(ErrorKind::CannotPass, "this game has no passes", []));
        }
        Ok(self.rules.action(mv))
    }

    /// The move that an [action](Rules::actions) would be now. It need not be legal, but a column must
    /// have room.
    pub fn move_of(&self, action: usize) -> Result<Move> {
        let (rules, cells) = (&self.rules, self.rules.shape.cells());
        match rules.gravity {
            true if action < rules.cols() => self.landing(action),
            false if action < cells => Ok(Move::at(action)),
            _ if action >= rules.actions() => {
                let template = "action # does not exist: actions are 0 to #";
                Err(Error::new(ErrorKind::OffBoard, template, [action, rules.actions() - 1]))
            }
            true => Ok(Move::at(cells + action - rules.cols())),
            false => Ok(Move::PASS),
        }
    }

    /// The same if it is a cell, by a batch's own copy of the `rules`, which is in the cache.
    #[inline(always)]
    pub(super) fn cell_of(&self, rules: &Rules, action: usize) -> Option<Move> {
        match rules.gravity {
            true if action < rules.cols() => {
                self.state.landing_row(action).map(|row| Move::at(rules.shape.cell(row, action)))
            }
            false if action < rules.shape.cells() => Some(Move::at(action)),
            _ => None,
        }
    }

    /// Writes 1 for each legal [action](Rules::actions), and 0 for each other.
    pub fn legal_action_mask(&self, mask: &mut [u8]) -> Result<()> {
        check_len("legal_action_mask", mask.len(), self.rules.actions())?;
        match self.outcome() {
            Some(_) => mask.fill(0),
            None => self.write_mask(&self.rules, mask),
        }
        Ok(())
    }

    /// The same, for a game in play, given its `rules`.
    #[inline]
    pub(super) fn write_mask(&self, rules: &Rules, mask: &mut [u8]) {
        let (cells, moves) = (rules.shape.cells(), rules.move_count());
        let mut must_pass = true;
        if rules.gravity {
            mask.fill(0);
        }
        for page in 0..rules.pages() {
            let (first, legal) = (page * Page::CELLS, self.state.moves(page));
            let end = moves.min(first + Page::CELLS);
            let words = &legal.0[..(end - first).div_ceil(64)];
            if rules.gravity {
                CellSet(words).cells().for_each(|at| mask[rules.action(Move::at(first + at))] = 1);
            } else {
                for (bytes, &word) in mask[first..end].chunks_mut(64).zip(words) {
                    unpack(word, bytes);
                    must_pass &= word == 0;
                }
            }
        }
        if !rules.gravity && mask.len() > cells {
            mask[cells] = must_pass.into();
        }
    }
}
