//! The fixed action space: moves, numbered from 0 without gaps.

use super::arrays::check_len;
use super::planes::unpack;
use crate::base::{Bitset, CellSet, Choices, ErrorKind, Result, bail, error};
use crate::rules::names::WORDS;
use crate::{Game, Move, Rules};

impl Rules {
    /// How many actions there are. An action is a column with gravity, and otherwise a cell. PopOut's
    /// pops follow its drops. In Reversi, Renju and tournament Pente, a pass follows the cells. An opening rule then
    /// adds 13: `swap`, `stay`, `more`, and `offer1` to `offer10`.
    #[inline]
    pub fn actions(&self) -> usize {
        if self.gravity {
            self.stacks().cols << usize::from(self.has_pops())
        } else {
            self.shape.cells() + self.words().count()
        }
    }

    /// The moves of the actions that follow the cells.
    pub(super) fn words(&self) -> impl Iterator<Item = Move> + use<> {
        let (has_passes, choices) = (self.has_passes(), self.choices());
        let all = WORDS.iter().map(|word| word.0);
        all.filter(move |&mv| (mv == Move::PASS && has_passes) || choices.contains(mv))
    }

    /// The action of a move that these rules have.
    #[inline]
    pub(super) fn action(&self, mv: Move) -> usize {
        match mv.cell() {
            None => self.shape.cells() + self.words().take_while(|&word| word != mv).count(),
            Some(cell) if !self.gravity => cell,
            Some(cell) if cell < self.shape.cells() => self.stacks().locate(cell).1,
            Some(pop) => pop - self.shape.cells() + self.cols(),
        }
    }
}

impl Game {
    /// Converts a move to its [action](Rules::actions). It need not be legal.
    pub fn action_of(&self, mv: Move) -> Result<usize> {
        if mv != Move::PASS {
            self.rules.check_move(mv)?;
        } else if !self.rules.has_passes() {
            bail!(CannotPass, "this game has no passes");
        }
        Ok(self.rules.action(mv))
    }

    /// Converts an [action](Rules::actions) to a move in this position. It need not be legal, but a column must
    /// have room.
    pub fn move_of(&self, action: usize) -> Result<Move> {
        let (rules, cells) = (&self.rules, self.rules.shape.cells());
        if action >= rules.actions() {
            let (action, last) = (action as isize, rules.actions() - 1);
            Err(error!(
                ErrorKind::OffBoard,
                "action {action} does not exist: actions are 0 to {last}"
            ))
        } else if !rules.gravity {
            Ok(action
                .checked_sub(cells)
                .and_then(|it| rules.words().nth(it))
                .unwrap_or(Move::at(action)))
        } else if action < rules.stacks().cols {
            self.landing(action)
        } else {
            Ok(Move::at(cells + action - rules.cols()))
        }
    }

    /// A fast path of [`move_of`](Self::move_of), for an action that is a cell. It takes the batch's copy of
    /// the `rules`, which is already in the cache.
    #[inline(always)]
    pub(super) fn cell_of(&self, rules: &Rules, action: usize) -> Option<Move> {
        if !rules.gravity {
            (action < rules.shape.cells()).then(|| Move::at(action))
        } else if action < rules.stacks().cols {
            self.state.landing_row(action).map(|row| Move::at(rules.stacks().cell(row, action)))
        } else {
            None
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

    /// Writes the mask of a game in play.
    #[inline]
    pub(super) fn write_mask(&self, rules: &Rules, mask: &mut [u8]) {
        let (cells, moves) = (rules.shape.cells(), rules.move_count());
        let mut must_pass = true;
        if rules.gravity {
            mask.fill(0);
        }
        for chunk in 0..rules.move_chunks() {
            let (first, legal) = (chunk * Bitset::CAPACITY, self.state.moves(chunk));
            let end = moves.min(first + Bitset::CAPACITY);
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
            let choices = self.state.choices();
            let legal = if must_pass && choices == Choices::NONE { Choices::PASS } else { choices };
            for (is_legal, word) in mask[cells..].iter_mut().zip(rules.words()) {
                *is_legal = legal.contains(word).into();
            }
        }
    }
}
