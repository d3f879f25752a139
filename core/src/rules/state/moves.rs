//! Iterating over the legal moves of any position.

use super::State;
use crate::Move;
use crate::base::{Bitset, CellIter, Choices};
use core::ops::Range;

/// The first legal move at or after `from`. `chunks` is [`Rules::move_chunks`](crate::Rules::move_chunks).
pub(crate) fn move_from(state: &dyn State, chunks: usize, from: usize) -> Option<usize> {
    (from / Bitset::CAPACITY..chunks).find_map(|chunk| {
        let first = chunk * Bitset::CAPACITY;
        Some(first + state.moves(chunk).first_from(from.saturating_sub(first))?)
    })
}

/// The legal moves of a game in play, in ascending order.
#[derive(Clone)]
pub(crate) struct LegalMoves<'a> {
    state: &'a dyn State,
    /// The rest of the current chunk, whose first move is `offset`.
    cells: CellIter<[u64; 11]>,
    offset: usize,
    later_chunks: Range<usize>,
    /// These come first, as they are negative. A pass that is due is one of them.
    choices: Choices,
}

impl<'a> LegalMoves<'a> {
    /// The moves in the first `chunks` chunks. Pass 0 for a game that is over.
    #[inline]
    pub(crate) fn new(state: &'a dyn State, chunks: usize) -> Self {
        let (mut later_chunks, mut offset, mut cells) = (0..chunks, 0, Bitset::EMPTY);
        while cells.is_empty()
            && let Some(chunk) = later_chunks.next()
        {
            (offset, cells) = (chunk * Bitset::CAPACITY, state.moves(chunk));
        }
        let choices = match state.choices() {
            _ if chunks == 0 => Choices::NONE,
            Choices::NONE if cells.is_empty() => Choices::PASS,
            choices => choices,
        };
        Self { state, cells: cells.cells(), offset, later_chunks, choices }
    }

    /// The first move of the next chunk that has one.
    #[inline(never)]
    fn next_chunk(&mut self) -> Option<Move> {
        for chunk in &mut self.later_chunks {
            (self.offset, self.cells) = (chunk * Bitset::CAPACITY, self.state.moves(chunk).cells());
            if let Some(cell) = self.cells.next() {
                return Some(Move::at(self.offset + cell));
            }
        }
        None
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if let Some(choice) = self.choices.pop() {
            return Some(choice);
        }
        match self.cells.next() {
            Some(cell) => Some(Move::from((self.offset + cell) as i32)),
            None if self.later_chunks.is_empty() => None,
            None => self.next_chunk(),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let least = self.cells.len() + self.choices.len();
        (least, Some(least + self.later_chunks.len() * Bitset::CAPACITY))
    }

    #[inline]
    fn count(self) -> usize {
        let least = self.size_hint().0;
        least + self.later_chunks.map(|chunk| self.state.moves(chunk).len()).sum::<usize>()
    }
}
