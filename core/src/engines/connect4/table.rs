//! The solver's compact entries in the transposition table.
//!
//! ```text
//! 63  check | lower bound | upper bound | 6 work 2 | 1 corner | 0 compact tag
//! ```
//!
//! On a board of one machine word, a key is a bijection of the position's code. Its top bits choose the
//! bucket, and its low 45 bits are the check. So one position is never taken for another, as long as
//! the table has 2^(bits − 45) buckets: 32 KB for the usual board, and 16 MB for the very largest. On a
//! board of two words, the key is a hash.

use super::board::Geometry;
use super::kernel::Kernel;
use super::word::ColumnWord;
use crate::base::Word;
use crate::search::{Bounds, COMPACT_TAG, Table};
use core::marker::PhantomData;
use core::sync::atomic::Ordering::Relaxed;

/// A short search keeps to the first 2^-8 of the table, which stays in the processor's cache. The keys
/// choose other buckets there, so the entries carry a tag.
const CORNER_SHIFT: u32 = 8;
const CORNER_TAG: u64 = 2;
/// The work is the logarithm of the nodes that an entry took to find.
const WORK_AT: u32 = 2;
const MAX_WORK: u64 = 31;
const UPPER_AT: u32 = 7;

/// The table, as the solver of one board sees it.
#[derive(Clone, Copy)]
pub(super) struct SolverTable<'a, K> {
    table: &'a Table,
    /// A key is at the top of its word, above this many zeros.
    spare_bits: u32,
    corner_shift: u32,
    tags: u64,
    salt: u64,
    kernel: PhantomData<K>,
}

impl<'a, K: Kernel> SolverTable<'a, K> {
    const BOUND_BITS: u32 = K::Word::BITS.ilog2();
    const BIAS: i32 = 1 << (Self::BOUND_BITS - 1);
    const LOWER_AT: u32 = UPPER_AT + Self::BOUND_BITS;
    const CHECK_AT: u32 = Self::LOWER_AT + Self::BOUND_BITS;
    const DATA: u64 = (1 << Self::CHECK_AT) - (1 << WORK_AT);
    pub(super) const UNKNOWN: Bounds<i32> = Bounds { lower: -Self::BIAS, upper: Self::BIAS - 1 };

    pub(super) fn new(table: &'a Table, geometry: &Geometry<K>, is_short_search: bool) -> Self {
        let spare_bits = 64usize.saturating_sub(geometry.code_bits()) as u32;
        let buckets_needed = 1 << Self::CHECK_AT.saturating_sub(spare_bits);
        let uses_corner = is_short_search && table.bucket_count() >> CORNER_SHIFT >= buckets_needed;
        let (corner_shift, tag) = if uses_corner { (CORNER_SHIFT, CORNER_TAG) } else { (0, 0) };
        let (tags, salt) = (COMPACT_TAG | tag, geometry.salt);
        Self { table, spare_bits, corner_shift, tags, salt, kernel: PhantomData }
    }

    /// Each step can be reversed, and leaves the spare bits clear.
    #[inline(always)]
    pub(super) fn key(self, code: K::Word) -> u64 {
        let code = (code.fold() ^ self.salt) << self.spare_bits;
        let mixed = code.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ (mixed >> 32 & !0 << self.spare_bits)).wrapping_mul(0xC2B2_AE3D_27D4_EB4F)
    }

    /// The entry of a key, without its data.
    #[inline(always)]
    fn identity(self, key: u64) -> u64 {
        key >> self.spare_bits << Self::CHECK_AT | self.tags
    }

    #[inline(always)]
    fn bounds(word: u64) -> Bounds<i32> {
        let field = |at: u32| ((word >> at) as i32 & (2 * Self::BIAS - 1)) - Self::BIAS;
        Bounds { lower: field(Self::LOWER_AT), upper: field(UPPER_AT) }
    }

    #[inline(always)]
    pub(super) fn prefetch(self, key: u64) {
        self.table.prefetch(key >> self.corner_shift);
    }

    /// What is proven of a position's points.
    #[inline(always)]
    pub(super) fn probe(self, key: u64) -> Bounds<i32> {
        let identity = self.identity(key);
        let words = self.table.bucket(key >> self.corner_shift).iter().map(|it| it.load(Relaxed));
        match words.fold(0, |found, word| if word & !Self::DATA == identity { word } else { found })
        {
            0 => Self::UNKNOWN,
            word => Self::bounds(word),
        }
    }

    /// Adds `bounds`, which took `nodes` to prove. A new position replaces the one that took the least work.
    #[inline(always)]
    pub(super) fn store(self, key: u64, mut bounds: Bounds<i32>, nodes: u64) {
        let (identity, bucket) = (self.identity(key), self.table.bucket(key >> self.corner_shift));
        let is_same = |word: u64| word & !Self::DATA == identity;
        let work_of = |word: u64| word >> WORK_AT & MAX_WORK;
        // The slot's number is in the low bits of its cost, so the cheapest is found without a branch.
        let cost = |slot: usize| {
            let word = bucket[slot].load(Relaxed);
            (if is_same(word) { 0 } else { 1 + work_of(word) }) << 2 | slot as u64
        };
        let slot = &bucket[(cost(0).min(cost(1)).min(cost(2).min(cost(3))) % 4) as usize];

        let (old, mut work) = (slot.load(Relaxed), u64::from((nodes + 1).ilog2()).min(MAX_WORK));
        if is_same(old) {
            bounds.lower = bounds.lower.max(Self::bounds(old).lower);
            bounds.upper = bounds.upper.min(Self::bounds(old).upper);
            work = work.max(work_of(old));
        }
        let field = |bound: i32, at: u32| ((bound + Self::BIAS) as u64) << at;
        let data = field(bounds.lower, Self::LOWER_AT) | field(bounds.upper, UPPER_AT);
        slot.store(identity | data | work << WORK_AT, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::super::Narrow;
    use super::*;
    use crate::simd::Portable;

    #[test]
    fn keys_with_one_check_never_share_a_bucket_on_the_usual_board() {
        let geometry = Geometry::new(Narrow(Portable), &"connect4".parse().unwrap());
        for (megabytes, is_short) in [(1, false), (1, true), (8, true), (14, true)] {
            let table = Table::new(megabytes << 20).unwrap();
            let table = SolverTable::new(&table, &geometry, is_short);
            // These keys differ in every bit that the check leaves out, and in no other.
            let unchecked = geometry.code_bits() as u32 - 45;
            let key = |top: u64| top << (64 - unchecked) | 12345 << table.spare_bits;
            let points = |top: u64| Bounds::exact(top as i32 % 19);
            for top in 0..1 << unchecked {
                assert_eq!(table.probe(key(top)), Bounds { lower: -32, upper: 31 });
                table.store(key(top), points(top), 0);
            }
            assert!((0..1 << unchecked).all(|top| table.probe(key(top)) == points(top)));
        }
    }
}
