//! The transposition table (TT): all that a bot remembers between searches.
//!
//! Keys cover the rules, so searches of different games can share it without clearing. Threads need no
//! lock: an entry is stored as its data and the exclusive or of that with its key, so one that two
//! threads wrote at once matches no key.
//!
//! A solver may fill the buckets with *compact entries* of its own instead, one word each.

use super::{MAX_PLIES, PLY, Value, Window};
use crate::base::{Arc, Result, memory, scaled, shared};
use crate::{Move, simd};
use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;
use portable_atomic::AtomicU64;

/// This bit is set in every compact entry, and in no word of an ordinary one.
pub(crate) const COMPACT_TAG: u64 = 1;

/// Half a cache line: two ordinary entries, or four compact ones.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct Table {
    buckets: Arc<Vec<Bucket>>,
    /// Counts searches, modulo 8. Entries of earlier searches are replaced first.
    generation: u64,
    stamps: u64,
    compact_format: Option<u64>,
}

/// What a search found in a position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) value: Value,
    pub(crate) is_lower_bound: bool,
    pub(crate) is_upper_bound: bool,
    pub(crate) depth: i32,
    pub(crate) best_move: Move,
}

impl Entry {
    /// Whether this entry makes a search with this window needless.
    #[inline]
    pub(crate) fn cuts_off(self, window: Window) -> bool {
        self.depth >= window.depth
            && ((self.is_lower_bound && self.value >= window.beta)
                || (self.is_upper_bound && self.value <= window.alpha))
    }
}

/// An entry as the table holds it. The key's top bits choose the bucket, so the check leaves them out.
/// The work is the logarithm of the nodes that an exact search took.
///
/// ```text
/// data    63 value 38 | 37 best move + 2 13 | 12 depth 5 | 2 lower | 1 upper | 0 clear
/// check   63 work 59 | 58 generation 56 | 55 key xor data 1 | 0 clear
/// ```
#[derive(Clone, Copy)]
struct Slot {
    check: u64,
    data: u64,
}

impl Slot {
    const KEY_MASK: u64 = (1 << 56) - 1 - COMPACT_TAG;

    #[inline(always)]
    fn new(key: u64, entry: Entry, generation: u64, work: u64) -> Self {
        let data = (entry.value as u64) << 38
            | ((i32::from(entry.best_move) + 2) as u64) << 13
            | (entry.depth.max(0) as u64) << 5
            | u64::from(entry.is_lower_bound) << 2
            | u64::from(entry.is_upper_bound) << 1;
        Self { check: work << 59 | generation << 56 | (key ^ data) & Self::KEY_MASK, data }
    }

    #[inline(always)]
    fn entry(self) -> Entry {
        Entry {
            value: (self.data as i64 >> 38) as i32,
            best_move: Move::from((self.data >> 13 & 0x1FF_FFFF) as i32 - 2),
            depth: i32::from((self.data >> 5) as u8),
            is_lower_bound: self.data & 4 != 0,
            is_upper_bound: self.data & 2 != 0,
        }
    }

    #[inline(always)]
    fn load([check, data]: &[AtomicU64; 2]) -> Self {
        Self { check: check.load(Relaxed), data: data.load(Relaxed) }
    }

    #[inline(always)]
    fn store(self, [check, data]: &[AtomicU64; 2]) {
        check.store(self.check, Relaxed);
        data.store(self.data, Relaxed);
    }

    #[inline(always)]
    fn matches(self, key: u64) -> bool {
        (self.check ^ self.data ^ key) & Self::KEY_MASK == 0
    }

    #[inline(always)]
    fn generation(self) -> u64 {
        self.check >> 56 & 7
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.check >> 59
    }
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Result<Self> {
        let mut builder = TableBuilder::empty(bytes)?;
        while !builder.is_complete() {
            builder.add_piece();
        }
        Ok(builder.table)
    }

    /// The same table, for a helper thread, which must not call [`new_stamp`](Self::new_stamp).
    pub(crate) fn share(&self) -> Self {
        Self { buckets: self.buckets.clone(), ..*self }
    }

    pub(crate) fn clear(&mut self) {
        for word in self.buckets.iter().flat_map(|bucket| &bucket.0) {
            word.store(0, Relaxed);
        }
        (self.generation, self.stamps, self.compact_format) = (0, 0, None);
    }

    /// Prepares for a new search. Compact entries have no room to say which game they are for, so the
    /// table is cleared if it holds those of another format.
    pub(crate) fn new_search(&mut self, compact_format: Option<u64>) {
        if self.compact_format.zip(compact_format).is_some_and(|(old, new)| old != new) {
            self.clear();
        }
        self.compact_format = compact_format.or(self.compact_format);
        self.generation = (self.generation + 1) % 8;
    }

    /// A number that no entry has been marked with yet.
    pub(crate) fn new_stamp(&mut self) -> u64 {
        self.stamps += 1;
        self.stamps
    }

    pub(crate) fn bucket_count(&self) -> usize {
        self.buckets.len()
    }

    /// The bucket that a key's top bits choose.
    #[inline(always)]
    pub(crate) fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[scaled(key, self.buckets.len())].0
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn probe(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).as_chunks().0.iter().map(Slot::load);
        slots.find(|slot| slot.matches(key)).map(Slot::entry)
    }

    /// Stores an entry that took `nodes` to find. A bucket's first slot is depth-preferred, and its
    /// second is always replaced. Exact searches all have one depth, so among them more work is preferred.
    #[inline(always)]
    pub(crate) fn store(&self, key: u64, entry: Entry, nodes: u64) {
        let places = self.bucket(key).as_chunks().0;
        let [first, second] = [Slot::load(&places[0]), Slot::load(&places[1])];
        let mut work =
            if entry.depth > MAX_PLIES * PLY { (nodes | 1).ilog2().min(31).into() } else { 0 };
        if let Some(old) = [first, second].into_iter().find(|slot| slot.matches(key)) {
            if old.entry().depth > entry.depth {
                return;
            }
            work = work.max(old.work());
        }
        let new = Slot::new(key, entry, self.generation, work);
        if first.matches(key) {
            new.store(&places[0]);
        } else if first.generation() == self.generation
            && (first.entry().depth, first.work()) > (entry.depth, work)
        {
            new.store(&places[1]);
        } else {
            first.store(&places[1]);
            new.store(&places[0]);
        }
    }
}

/// A table that is filled piece by piece, because megabytes of new memory take longer than a slice to touch.
pub(crate) struct TableBuilder {
    pub(crate) table: Table,
    count: usize,
    /// The table to copy, and how many of its buckets there are for each of the new one's.
    source: Option<(Table, usize)>,
}

impl TableBuilder {
    const BUCKETS_PER_PIECE: usize = 2048;

    pub(crate) fn empty(bytes: usize) -> Result<Self> {
        let count = bytes / size_of::<Bucket>();
        let buckets = shared(memory::with_capacity(count)?)?;
        let table = Table { buckets, generation: 0, stamps: 0, compact_format: None };
        Ok(Self { table, count, source: None })
    }

    /// A copy of at most `bytes`. Buckets are in the order of their keys, so every n-th bucket is where
    /// a table of an n-th of the size looks for it.
    pub(crate) fn shrunk_copy(source: &Table, bytes: usize) -> Result<Self> {
        let step = size_of_val(&**source.buckets).div_ceil(bytes).next_power_of_two();
        let count = source.buckets.len().div_ceil(step);
        let table = Table { buckets: shared(memory::with_capacity(count)?)?, ..*source };
        Ok(Self { table, count, source: Some((source.share(), step)) })
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.table.buckets.len() == self.count
    }

    pub(crate) fn add_piece(&mut self) {
        let buckets = Arc::get_mut(&mut self.table.buckets).expect("nobody shares it yet");
        let piece = buckets.len()..self.count.min(buckets.len() + Self::BUCKETS_PER_PIECE);
        buckets.extend(piece.map(|index| match &self.source {
            Some((source, step)) => {
                Bucket(source.buckets[index * step].0.each_ref().map(|it| it.load(Relaxed).into()))
            }
            None => Bucket::default(),
        }));
    }
}
