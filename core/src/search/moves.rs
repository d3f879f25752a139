//! Short lists of moves that need no allocation.

use crate::Move;

/// Some moves of a position, handed out by falling priority.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    /// Each move in the low half, and its priority in the high, so that one comparison ranks them.
    items: [i64; Self::CAPACITY],
    len: usize,
    taken: usize,
    most: usize,
}

impl MoveList {
    pub(crate) const CAPACITY: usize = 64;

    pub(crate) const fn new() -> Self {
        Self { items: [0; Self::CAPACITY], len: 0, taken: 0, most: usize::MAX }
    }

    pub(crate) fn clear(&mut self) {
        (self.len, self.taken, self.most) = (0, 0, usize::MAX);
    }

    /// How many moves it hands out in all.
    pub(crate) fn len(&self) -> usize {
        self.len.min(self.most)
    }

    /// How many moves have been handed out.
    pub(crate) fn taken(&self) -> usize {
        self.taken
    }

    /// Adds a move, unless the list is full.
    #[inline]
    pub(crate) fn push(&mut self, mv: Move, priority: i32) {
        if let Some(slot) = self.items.get_mut(self.len) {
            *slot = i64::from(priority) << 32 | i64::from(i32::from(mv) as u32);
            self.len += 1;
        }
    }

    /// Every move that was added.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Move> {
        self.items[..self.len].iter().map(|&item| Move::from(item as i32))
    }

    pub(crate) fn contains(&self, mv: Move) -> bool {
        self.items[..self.len].iter().any(|&item| item as i32 == mv.into())
    }

    /// The `rank`-th move that was handed out, from 0.
    pub(crate) fn at(&self, rank: usize) -> Move {
        Move::from(self.items[rank] as i32)
    }

    /// Its priority, or 0 if there have not been so many.
    #[inline]
    pub(crate) fn priority(&self, rank: usize) -> i32 {
        self.items[..self.taken].get(rank).map_or(0, |&item| (item >> 32) as i32)
    }

    /// Hands out no more than the `count` best.
    pub(crate) fn keep_best(&mut self, count: usize) {
        self.most = count;
    }

    /// The best move not yet taken. Most searches stop after a few, so sorting would be waste.
    #[inline]
    pub(crate) fn take(&mut self) -> Option<Move> {
        let (best, rest) = self.items[self.taken..self.len]
            .split_first_mut()
            .filter(|_| self.taken < self.most)?;
        let mut most = *best;
        for item in rest {
            (most, *item) = (most.max(*item), most.min(*item));
        }
        *best = most;
        self.taken += 1;
        Some(Move::from(most as i32))
    }
}

/// A line of play.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    moves: [Move; Self::CAPACITY],
    len: usize,
}

impl Variation {
    pub(crate) const CAPACITY: usize = 128;

    /// `first`, and then each move that `next` gives for the line so far.
    pub(crate) fn follow(first: Move, mut next: impl FnMut(&[Move]) -> Option<Move>) -> Self {
        let mut line = Self { moves: [first; _], len: 1 };
        while line.len < line.moves.len()
            && let Some(mv) = next(&line.moves[..line.len])
        {
            line.moves[line.len] = mv;
            line.len += 1;
        }
        line
    }

    pub(crate) fn into_moves(self) -> impl Iterator<Item = Move> + Clone {
        self.moves.into_iter().take(self.len)
    }
}
