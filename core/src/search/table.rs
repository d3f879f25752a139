//! The transposition table: all the memory that a bot keeps between searches.
//!
//! A key covers the rules, and an entry checks itself, so that searches of different games and with
//! different entry formats can overwrite each other's and the table never needs clearing.

use super::Query;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::scaled;
use crate::{Move, simd};
use alloc::vec::Vec;

/// Half a cache line: two general entries, or four one-word ones.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([u64; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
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

impl Table {
    pub(crate) fn new(bytes: usize) -> Result<Self> {
        let count = bytes / size_of::<Bucket>();
        Ok(Self { buckets: memory::filled(Bucket([0; 4]), count)?, age: 0, stamps: 0 })
    }

    /// A copy of at most so many `bytes`. Buckets are in the order of their keys, so evenly spaced ones
    /// are where a smaller table looks for them.
    pub(crate) fn sample(&self, bytes: usize) -> Result<Self> {
        let step = size_of_val(&*self.buckets).div_ceil(bytes);
        Ok(Self {
            buckets: memory::collected(self.buckets.iter().step_by(step).copied())?,
            ..*self
        })
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill(Bucket([0; 4]));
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
    fn index(&self, key: u64) -> usize {
        scaled(key, self.buckets.len())
    }

    #[inline(always)]
    pub(crate) fn bucket(&self, key: u64) -> &[u64; 4] {
        &self.buckets[self.index(key)].0
    }

    #[inline(always)]
    pub(crate) fn bucket_mut(&mut self, key: u64) -> &mut [u64; 4] {
        let index = self.index(key);
        &mut self.buckets[index].0
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    /// A general entry is its packed word, after the exclusive or of that with its key.
    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<Entry> {
        let slots = self.bucket(key).as_chunks().0;
        slots.iter().find(|[check, word]| check ^ word == key).map(|&[_, word]| Entry::unpack(word))
    }

    /// The first slot keeps the deepest entry of this search, and the second the latest.
    #[inline(always)]
    pub(crate) fn put(&mut self, key: u64, entry: Entry) {
        if self.get(key).is_some_and(|old| old.depth > entry.depth) {
            return;
        }
        let age = self.age;
        let [check, first, ..] = *self.bucket(key);
        let is_kept = (first >> 2) % 8 == age && Entry::unpack(first).depth > entry.depth;
        let (word, bucket) = (entry.pack(age), self.bucket_mut(key));
        if check ^ first == key {
            bucket[..2].copy_from_slice(&[key ^ word, word]);
        } else if is_kept {
            bucket[2..].copy_from_slice(&[key ^ word, word]);
        } else {
            *bucket = [key ^ word, word, check, first];
        }
    }
}
