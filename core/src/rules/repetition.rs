//! Repeated positions, in the games that allow them.

use crate::base::{Result, memory, scaled};
use alloc::vec::Vec;

/// Extends [`State`](super::state::State) for games in which a position can recur. The defaults are for
/// games in which none can.
pub(crate) trait Repetition {
    /// Whether the current position has occurred before.
    fn is_repeated(&self) -> bool {
        false
    }

    /// Whether any position may have occurred twice since the set-up.
    fn may_have_repeated(&self) -> bool {
        false
    }

    /// Stops counting repetitions, so that a position's value in a search does not depend on the moves
    /// that led to it. Positions that have already occurred twice remain draws. Returns a hash of those.
    fn freeze_repetitions(&mut self) -> u64 {
        0
    }
}

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    /// How often the position has occurred, this time included.
    count: u32,
    /// The previous visit in the same bucket.
    earlier: u32,
}

/// No visit.
const NONE: u32 = u32::MAX;

/// Counts how often each position has occurred, in constant time per move. It is a chained hash table
/// with the latest visit at the head of its chain, so that undoing a move only unlinks a head.
#[derive(Default)]
pub(super) struct PositionCounts {
    visits: Vec<Visit>,
    buckets: Vec<u32>,
}

impl PositionCounts {
    /// Becomes a copy of `other`, whose visits must fit in the reserved capacity.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.truncate(0);
        other.visits.iter().for_each(|visit| self.push(visit.key));
    }

    /// Reserves memory for a total of `visits`.
    pub(super) fn reserve(&mut self, visits: usize) -> Result<()> {
        memory::reserve(&mut self.visits, visits)?;
        if self.buckets.len() < visits {
            self.buckets = memory::filled(NONE, self.visits.capacity())?;
            (0..self.visits.len()).for_each(|index| self.link(index));
        }
        Ok(())
    }

    fn bucket(&self, key: u64) -> usize {
        scaled(key, self.buckets.len())
    }

    fn link(&mut self, index: usize) {
        let bucket = self.bucket(self.visits[index].key);
        self.visits[index].earlier = core::mem::replace(&mut self.buckets[bucket], index as u32);
    }

    /// How often a position has occurred so far.
    pub(super) fn count(&self, key: u64) -> u32 {
        let visit = |index: u32| self.visits.get(index as usize);
        let latest = visit(self.buckets[self.bucket(key)]);
        let mut chain = core::iter::successors(latest, |later| visit(later.earlier));
        chain.find(|visit| visit.key == key).map_or(0, |visit| visit.count)
    }

    pub(super) fn push(&mut self, key: u64) {
        self.visits.push(Visit { key, count: self.count(key) + 1, earlier: NONE });
        self.link(self.visits.len() - 1);
    }

    /// Forgets all visits after the first `visits`.
    pub(super) fn truncate(&mut self, visits: usize) {
        while self.visits.len() > visits
            && let Some(Visit { key, earlier, .. }) = self.visits.pop()
        {
            let bucket = self.bucket(key);
            self.buckets[bucket] = earlier;
        }
    }

    /// The positions that have occurred twice.
    pub(super) fn repeated(&self) -> impl Iterator<Item = u64> {
        self.visits.iter().filter(|visit| visit.count == 2).map(|visit| visit.key)
    }
}
