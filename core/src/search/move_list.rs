//! The moves of one position, ordered lazily.

use crate::Move;

/// A short list that hands out its moves by falling priority.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    /// The priority is in the high half and the move in the low half, so one comparison orders two.
    items: [i64; Self::CAPACITY],
    len: usize,
    picked: usize,
    max_picks: usize,
}

impl MoveList {
    pub(crate) const CAPACITY: usize = 64;

    pub(crate) const fn new() -> Self {
        Self { items: [0; _], len: 0, picked: 0, max_picks: usize::MAX }
    }

    pub(super) fn clear(&mut self) {
        (self.len, self.picked, self.max_picks) = (0, 0, usize::MAX);
    }

    /// How many moves it hands out in all.
    pub(crate) fn len(&self) -> usize {
        self.len.min(self.max_picks)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a move, unless the list is full.
    #[inline]
    pub(crate) fn push(&mut self, mv: Move, priority: i32) {
        if let Some(item) = self.items.get_mut(self.len) {
            *item = i64::from(priority) << 32 | i64::from(i32::from(mv) as u32);
            self.len += 1;
        }
    }

    pub(crate) fn contains(&self, mv: Move) -> bool {
        self.items[..self.len].iter().any(|&item| item as i32 == mv.into())
    }

    /// Hands out only the `count` best moves.
    pub(crate) fn keep_best(&mut self, count: usize) {
        self.max_picks = count;
    }

    /// The best move not yet picked. This is a selection sort, as most nodes cut off after a few moves.
    #[inline]
    pub(super) fn pick(&mut self) -> Option<Move> {
        if self.picked == self.max_picks {
            return None;
        }
        let (first, rest) = self.items[self.picked..self.len].split_first_mut()?;
        let mut best = *first;
        for item in rest {
            (best, *item) = (best.max(*item), best.min(*item));
        }
        *first = best;
        self.picked += 1;
        Some(Move::from(best as i32))
    }

    /// How many moves have been picked.
    pub(super) fn picked(&self) -> usize {
        self.picked
    }

    /// The move that was picked `rank`-th, from 0.
    pub(super) fn move_at(&self, rank: usize) -> Move {
        Move::from(self.items[rank] as i32)
    }

    /// That move's priority, or 0 if fewer were picked.
    #[inline]
    pub(super) fn priority_at(&self, rank: usize) -> i32 {
        self.items[..self.picked].get(rank).map_or(0, |&item| (item >> 32) as i32)
    }
}
