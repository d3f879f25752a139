//! Many sets of cells, each quick to change and to list however large the board is.

use crate::base::{Result, memory};
use alloc::vec::Vec;

pub(in crate::engines::generic) struct Sets<const N: usize> {
    /// For each 64 cells, a word of each set.
    words: Vec<[u64; N]>,
    /// For each 64 words, which of them may hold a cell of each set.
    summary: Vec<[u64; N]>,
    counts: [u32; N],
}

impl<const N: usize> Sets<N> {
    pub(in crate::engines::generic) fn new(cells: usize) -> Result<Self> {
        let words = memory::filled([0; N], cells.div_ceil(64))?;
        Ok(Self {
            summary: memory::filled([0; N], words.len().div_ceil(64))?,
            words,
            counts: [0; N],
        })
    }

    #[inline(always)]
    pub(in crate::engines::generic) fn count(&self, set: usize) -> usize {
        self.counts[set] as usize
    }

    #[inline(always)]
    pub(in crate::engines::generic) fn contains(&self, set: usize, cell: usize) -> bool {
        self.words[cell / 64][set] >> (cell % 64) & 1 != 0
    }

    /// Adds a cell that the set does not have.
    #[inline(always)]
    pub(in crate::engines::generic) fn insert(&mut self, set: usize, cell: usize) {
        self.words[cell / 64][set] ^= 1 << (cell % 64);
        self.summary[cell / 4096][set] |= 1 << (cell / 64 % 64);
        self.counts[set] += 1;
    }

    /// Takes out a cell that the set has.
    #[inline(always)]
    pub(in crate::engines::generic) fn remove(&mut self, set: usize, cell: usize) {
        self.words[cell / 64][set] ^= 1 << (cell % 64);
        self.counts[set] -= 1;
    }

    /// The cells of a set, in ascending order.
    #[inline(always)]
    pub(in crate::engines::generic) fn cells(&self, set: usize) -> impl Iterator<Item = usize> {
        let (mut left, mut next_block, mut words, mut index, mut word) =
            (self.count(set), 0, 0u64, 0, 0u64);
        core::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            while word == 0 {
                while words == 0 {
                    words = self.summary[next_block][set];
                    next_block += 1;
                }
                index = 64 * (next_block - 1) + words.trailing_zeros() as usize;
                words &= words - 1;
                word = self.words[index][set];
            }
            let cell = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(cell)
        })
    }
}
