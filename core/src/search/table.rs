//! The transposition table: all the memory that a bot keeps between searches.
//!
//! A key covers the rules, and an entry checks itself, so that searches of different games and with
//! different entry formats can overwrite each other's and the table never needs clearing. For the same
//! reason threads need no lock: an entry that two have written at once fails its check.

use super::word::{AtomicWord, IS_ATOMIC};
use super::{MOST_DEPTH, Query};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::scaled;
use crate::base::shared::{Arc, shared};
use crate::{Move, simd};
use alloc::vec::Vec;

/// Half a cache line: two general entries, or four one-word ones.
#[derive(Clone, Default)]
#[repr(align(32))]
struct Bucket([AtomicWord; 4]);

pub(crate) struct Table {
    buckets: Arc<Vec<Bucket>>,
    age: u64,
    stamps: u64,
}

/// What a search learnt of a position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) value: i32,
    /// Whether the true value is at least `value`, and whether it is at most that.
    pub(crate) bounds: [bool; 2],
    pub(crate) depth: i32,
    pub(crate) best: Move,
}

/// ```text
/// 63      38 37      13 12    5   4 .. 2   1 0
///   value      best + 2    depth    age    bounds
/// ```
impl Entry {
    #[inline]
    fn pack(self, age: u64) -> u64 {
        (self.value as u64) << 38
            | ((i32::from(self.best) + 2) as u64) << 13
            | (self.depth.max(0) as u64) << 5
            | age << 2
            | u64::from(self.bounds[0]) << 1
            | u64::from(self.bounds[1])
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        Self {
            value: (word as i64 >> 38) as i32,
            best: Move::from(((word >> 13) & 0x1FF_FFFF) as i32 - 2),
            depth: i32::from((word >> 5) as u8),
            bounds: [word & 2 != 0, word & 1 != 0],
        }
    }

    /// Whether this entry settles `query`.
    #[inline]
    pub(crate) fn answers(self, query: Query) -> bool {
        let [at_least, at_most] = self.bounds;
        self.depth >= query.depth
            && ((at_least && self.value >= query.beta) || (at_most && self.value <= query.alpha))
    }
}

/// A general entry as the table holds it: its packed word, and the exclusive or of that with its key.
/// The key's top bits have chosen the bucket, so their place in the check goes to the entry's work,
/// which is the logarithm of the nodes that it took.
#[derive(Clone, Copy)]
struct Slot {
    check: u64,
    word: u64,
}

impl Slot {
    const KEY_BITS: u32 = 59;

    #[inline(always)]
    fn new(key: u64, word: u64, work: u64) -> Self {
        Self { check: (key ^ word) % (1 << Self::KEY_BITS) + (work << Self::KEY_BITS), word }
    }

    #[inline(always)]
    fn read([check, word]: &[AtomicWord; 2]) -> Self {
        Self { check: check.get(), word: word.get() }
    }

    #[inline(always)]
    fn write(self, [check, word]: &[AtomicWord; 2]) {
        check.set(self.check);
        word.set(self.word);
    }

    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        (self.check ^ self.word ^ key) << (u64::BITS - Self::KEY_BITS) == 0
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.check >> Self::KEY_BITS
    }
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Result<Self> {
        let count = bytes / size_of::<Bucket>();
        let mut buckets = memory::with_capacity(count)?;
        buckets.resize_with(count, Bucket::default);
        Ok(Self { buckets: shared(buckets)?, age: 0, stamps: 0 })
    }

    /// The same table for another thread, if this processor allows that. It must take no stamps.
    pub(crate) fn share(&self) -> Option<Self> {
        IS_ATOMIC.then(|| Self { buckets: self.buckets.clone(), ..*self })
    }

    /// A copy of at most so many `bytes`. Buckets are in the order of their keys, so evenly spaced ones
    /// are where a smaller table looks for them.
    pub(crate) fn sample(&self, bytes: usize) -> Result<Self> {
        let step = size_of_val(&**self.buckets).div_ceil(bytes);
        let evenly_spaced = self.buckets.iter().step_by(step);
        let mut buckets = memory::with_capacity(evenly_spaced.len())?;
        buckets.extend(evenly_spaced.cloned());
        Ok(Self { buckets: shared(buckets)?, ..*self })
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.iter().flat_map(|bucket| &bucket.0).for_each(|word| word.set(0));
        (self.age, self.stamps) = (0, 0);
    }

    /// Lets what earlier searches left give way to what the next one finds.
    pub(crate) fn begin_search(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    /// A number that no entry has been marked with yet.
    pub(crate) fn fresh_stamp(&mut self) -> u64 {
        self.stamps += 1;
        self.stamps
    }

    /// How many general entries it holds.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.buckets.len()
    }

    /// A key's high bits choose its bucket.
    #[inline(always)]
    pub(crate) fn bucket(&self, key: u64) -> &[AtomicWord; 4] {
        &self.buckets[scaled(key, self.buckets.len())].0
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).as_chunks().0.iter().map(Slot::read);
        slots.find(|slot| slot.is_for(key)).map(|slot| Entry::unpack(slot.word))
    }

    /// Stores what took so many `nodes` to learn. The first slot keeps the deepest entry of this search,
    /// and the second the latest. Searches to the end have one depth, so there the most work counts.
    #[inline(always)]
    pub(crate) fn put(&self, key: u64, entry: Entry, nodes: u64) {
        let places = self.bucket(key).as_chunks().0;
        let [first, second] = [Slot::read(&places[0]), Slot::read(&places[1])];
        let depth = |slot: Slot| Entry::unpack(slot.word).depth;
        let mut work =
            if entry.depth > MOST_DEPTH { (nodes | 1).ilog2().min(31).into() } else { 0 };
        if let Some(old) = [first, second].into_iter().find(|slot| slot.is_for(key)) {
            if depth(old) > entry.depth {
                return;
            }
            work = work.max(old.work());
        }
        let new = Slot::new(key, entry.pack(self.age), work);
        if first.is_for(key) {
            new.write(&places[0]);
        } else if (first.word >> 2) % 8 == self.age
            && (depth(first), first.work()) > (entry.depth, work)
        {
            new.write(&places[1]);
        } else {
            first.write(&places[1]);
            new.write(&places[0]);
        }
    }
}
