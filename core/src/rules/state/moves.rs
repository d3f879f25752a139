//! Going through the legal moves of any position.

use super::State;
use crate::Move;
use crate::base::bits::{Ascending, Page};
use core::ops::Range;

/// The least legal move from `from` on, of those that take so many `pages`.
#[cfg(feature = "search")]
pub(crate) fn move_from(state: &dyn State, pages: usize, from: usize) -> Option<usize> {
    (from / Page::CELLS..pages).find_map(|page| {
        let first = page * Page::CELLS;
        Some(first + state.moves(page).first_from(from.saturating_sub(first))?)
    })
}

/// The legal moves of a game in play, in ascending order.
#[derive(Clone)]
pub(crate) struct LegalMoves<'a> {
    state: &'a dyn State,
    /// What is left of one page, whose first move is `offset`.
    cells: Ascending<[u64; 11]>,
    offset: usize,
    later_pages: Range<usize>,
    must_pass: bool,
}

impl<'a> LegalMoves<'a> {
    /// The moves on so many `pages`, which is none for a game that is over.
    #[inline]
    pub(crate) fn new(state: &'a dyn State, pages: usize) -> Self {
        let (mut later_pages, mut offset, mut cells) = (0..pages, 0, Page::NONE);
        while cells.is_empty()
            && let Some(page) = later_pages.next()
        {
            (offset, cells) = (page * Page::CELLS, state.moves(page));
        }
        let must_pass = pages > 0 && cells.is_empty();
        Self { state, cells: cells.cells(), offset, later_pages, must_pass }
    }

    /// The first move of the next page that has one, or else a pass that is due.
    #[inline(never)]
    fn turn_page(&mut self) -> Option<Move> {
        for page in &mut self.later_pages {
            (self.offset, self.cells) = (page * Page::CELLS, self.state.moves(page).cells());
            if let Some(cell) = self.cells.next() {
                return Some(Move::at(self.offset + cell));
            }
        }
        core::mem::take(&mut self.must_pass).then_some(Move::PASS)
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match self.cells.next() {
            Some(cell) => Some(Move::from((self.offset + cell) as i32)),
            None if self.later_pages.is_empty() && !self.must_pass => None,
            None => self.turn_page(),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let least = self.cells.len() + usize::from(self.must_pass);
        (least, Some(least + self.later_pages.len() * Page::CELLS))
    }

    #[inline]
    fn count(self) -> usize {
        let least = self.size_hint().0;
        least + self.later_pages.map(|page| self.state.moves(page).len()).sum::<usize>()
    }
}
