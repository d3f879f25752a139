//! The solver's one-word entries in the table.
//!
//! ```text
//! 63          26 25   21 20     14 13      7 6       0
//!   key's low bits  work    best bit   least     most
//! ```
//!
//! With the bits that choose the bucket, a lookup takes one position for another once in about 2³⁶.

use crate::search::Table;

const DATA_BITS: u32 = 26;
/// Scores are stored with this added.
const BIAS: i32 = 64;

/// What is proven of a position's score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) least: i32,
    pub(super) most: i32,
    /// The bit of the move that reaches `least`, or [`Entry::NO_MOVE`].
    pub(super) best: usize,
}

impl Entry {
    /// The top bit of any word is spare.
    pub(super) const NO_MOVE: usize = 127;
    const NOTHING: Self = Self { least: -BIAS, most: BIAS - 1, best: Self::NO_MOVE };

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let field = |at: u32| (word >> at) as i32 & 127;
        Self { least: field(7) - BIAS, most: field(0) - BIAS, best: field(14) as usize }
    }

    #[inline(always)]
    pub(super) fn get(table: &Table, key: u64) -> Self {
        let matching = |found, word| if is_for(word, key) { word } else { found };
        match table.bucket(key).iter().map(|word| word.get()).fold(0, matching) {
            0 => Self::NOTHING,
            word => Self::unpack(word),
        }
    }

    /// Adds to what is known of a position, which took `nodes` to find out. A new position takes the
    /// place of the one that took the least.
    #[inline(always)]
    pub(super) fn put(mut self, table: &Table, key: u64, nodes: u64) {
        let words = table.bucket(key);
        let bucket = [words[0].get(), words[1].get(), words[2].get(), words[3].get()];
        let cost = |slot: usize| {
            (if is_for(bucket[slot], key) { 0 } else { 1 + (bucket[slot] >> 21) % 32 }) << 2
                | slot as u64
        };
        let slot = (cost(0).min(cost(1)).min(cost(2).min(cost(3))) % 4) as usize;
        let word = words[slot].get();
        let mut work = u64::from((nodes + 1).ilog2()).min(31);
        if is_for(word, key) {
            let old = Self::unpack(word);
            let best = if self.least > old.least { self.best } else { old.best };
            self = Self { least: self.least.max(old.least), most: self.most.min(old.most), best };
            work = work.max((word >> 21) % 32);
        }
        let bounds = ((self.least + BIAS) << 7 | (self.most + BIAS)) as u64;
        words[slot].set(key << DATA_BITS | work << 21 | (self.best as u64) << 14 | bounds);
    }

    #[inline(always)]
    pub(super) fn at_least(least: i32, best: usize) -> Self {
        Self { least, best, ..Self::NOTHING }
    }

    #[inline(always)]
    pub(super) fn at_most(most: i32) -> Self {
        Self { most, ..Self::NOTHING }
    }
}

#[inline(always)]
fn is_for(word: u64, key: u64) -> bool {
    (word ^ key << DATA_BITS) >> DATA_BITS == 0
}
