//! How often each position of a game has stood, in constant time a move.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::scaled;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    /// How often the position has stood, this time included.
    count: u32,
    /// The previous visit in the same bucket.
    earlier: u32,
}

/// No visit.
const NONE: u32 = u32::MAX;

/// A hash table whose chains run back through the game, so that the latest visit is always at the
/// head of its chain, where it is cheap to take off.
#[derive(Default)]
pub(super) struct Repetitions {
    visits: Vec<Visit>,
    buckets: Vec<u32>,
}

impl Repetitions {
    /// Becomes a copy of `other`, whose visits this has room for.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.truncate(0);
        other.visits.iter().for_each(|visit| self.push(visit.key));
    }

    /// Makes room for so many `visits` in all.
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

    /// How often a position has stood so far.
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

    /// Forgets all but the first so many `visits`.
    pub(super) fn truncate(&mut self, visits: usize) {
        while self.visits.len() > visits
            && let Some(Visit { key, earlier, .. }) = self.visits.pop()
        {
            let bucket = self.bucket(key);
            self.buckets[bucket] = earlier;
        }
    }

    /// The positions that have stood twice.
    #[cfg(feature = "search")]
    pub(super) fn repeated(&self) -> impl Iterator<Item = u64> {
        self.visits.iter().filter(|visit| visit.count == 2).map(|visit| visit.key)
    }
}
