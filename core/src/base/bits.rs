//! Sets of cells kept as bits.

use super::{AutoTraits, Result, memory};
use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor, Not, Range, Shl, Shr};

/// A machine word or two, holding a whole board.
pub(crate) trait Word:
    Copy
    + Debug
    + AutoTraits
    + Ord
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const BITS: usize;
    const ZERO: Self;
    const ONE: Self;

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::ONE << index
    }

    #[inline(always)]
    fn has(self, index: usize) -> bool {
        (self >> index) & Self::ONE != Self::ZERO
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.into().count_ones() as usize
    }

    /// The low 64 bits if `index` is 0, and otherwise the high 64.
    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        (if index == 0 { self.into() } else { self.into() >> 64 }) as u64
    }
}

impl Word for u64 {
    const BITS: usize = 64;
    const ZERO: Self = 0;
    const ONE: Self = 1;
}

impl Word for u128 {
    const BITS: usize = 128;
    const ZERO: Self = 0;
    const ONE: Self = 1;
}

/// The indices of the set bits of a word, in ascending order.
#[inline(always)]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = word.into();
    core::iter::from_fn(
        #[inline(always)]
        move || {
            let first = (bits != 0).then_some(bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            first
        },
    )
}

/// A set of cells in any number of words: cell `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet<W>(pub(crate) W);

/// A set of up to 704 cells or moves, on the stack. That covers a 26 × 26 board. The moves of a larger
/// board are read in *chunks*, each of which is one such set.
pub(crate) type Bitset = CellSet<[u64; 11]>;

impl Bitset {
    pub(crate) const EMPTY: Self = Self([0; _]);
    pub(crate) const CAPACITY: usize = 64 * Self::EMPTY.0.len();

    /// Copies one chunk out of a longer set.
    #[inline]
    pub(crate) fn chunk_of(words: &[u64], chunk: usize) -> Self {
        let mut found = Self::EMPTY;
        let source = words.iter().skip(chunk * found.0.len());
        found.0.iter_mut().zip(source).for_each(|(slot, &word)| *slot = word);
        found
    }

    /// The set of the cells that are the bits of `word`.
    #[inline]
    pub(crate) fn from_word(word: impl Word) -> Self {
        let (mut cells, wide) = (Self::EMPTY, word.into());
        (cells.0[0], cells.0[1]) = (wide as u64, (wide >> 64) as u64);
        cells
    }
}

impl CellSet<Vec<u64>> {
    /// An empty set, with room for `cells` cells.
    pub(crate) fn new(cells: usize) -> Result<Self> {
        memory::filled(0, cells.div_ceil(64)).map(Self)
    }
}

impl<W: AsRef<[u64]>> CellSet<W> {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_ref().iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether `cell`, which may be any number, is in the set.
    #[inline]
    pub(crate) fn contains(&self, cell: usize) -> bool {
        self.0.as_ref().get(cell / 64).is_some_and(|word| word.has(cell % 64))
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().iter().filter(|&&word| word != 0).map(|word| word.count()).sum()
    }

    /// The cell that has `rank` others below it.
    #[inline]
    pub(crate) fn nth(&self, mut rank: usize) -> Option<usize> {
        for (index, &word) in self.0.as_ref().iter().enumerate() {
            match rank.checked_sub(word.count()) {
                Some(later) => rank = later,
                None => return Some(64 * index + select(word, count_by_byte(word), rank)),
            }
        }
        None
    }

    /// The first cell at or after `from`.
    #[inline]
    pub(crate) fn first_from(&self, from: usize) -> Option<usize> {
        let words = self.0.as_ref();
        let mut index = from / 64;
        let mut word = words.get(index)? & (!0 << (from % 64));
        while word == 0 {
            index += 1;
            word = *words.get(index)?;
        }
        Some(64 * index + word.trailing_zeros() as usize)
    }

    /// The cells in ascending order.
    #[inline]
    pub(crate) fn cells(self) -> CellIter<W> {
        CellIter { words: self.0, word: 0, next: 0 }
    }
}

/// Iterates over a [`CellSet`] in ascending order.
#[derive(Clone)]
pub(crate) struct CellIter<W> {
    words: W,
    /// The unvisited bits of word `next - 1`.
    word: u64,
    next: usize,
}

impl<W: AsRef<[u64]>> Iterator for CellIter<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.word = *self.words.as_ref().get(self.next)?;
            self.next += 1;
        }
        let cell = 64 * (self.next - 1) + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.word.count() + CellSet(&self.words.as_ref()[self.next..]).len();
        (left, Some(left))
    }
}

impl<W: AsRef<[u64]>> ExactSizeIterator for CellIter<W> {}

impl<W: AsMut<[u64]>> CellSet<W> {
    /// Replaces the contents with a range of cells.
    pub(crate) fn set_to(&mut self, cells: Range<usize>) {
        for (index, word) in self.0.as_mut().iter_mut().enumerate() {
            let from = |cell: usize| u64::MAX.unbounded_shl(cell.saturating_sub(64 * index) as u32);
            *word = from(cells.start) & !from(cells.end);
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.0.as_mut()[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize) {
        self.0.as_mut()[cell / 64] &= !(1 << (cell % 64));
    }
}

/// For each byte, the indices of its set bits in ascending order, padded with zeros.
pub(crate) static PLACES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut found) = (byte, 0);
        while rest != 0 {
            table[byte][found] = (rest as u8).trailing_zeros() as u8;
            rest &= rest - 1;
            found += 1;
        }
        byte += 1;
    }
    table
};

/// For each byte, its bits as bytes, each followed by `N / 8 - 1` zeros.
pub(crate) const fn spread<const N: usize>() -> [[u8; N]; 256] {
    let (mut table, mut at) = ([[0; N]; 256], 0);
    while at < 256 * 8 {
        table[at / 8][at % 8 * (N / 8)] = ((at / 8) >> (at % 8) & 1) as u8;
        at += 1;
    }
    table
}

/// For each byte, its bits as bytes.
pub(crate) static BYTES: [[u8; 8]; 256] = spread();

/// A one in each byte of a word.
pub(crate) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// In each byte, the number of its set bits.
#[inline(always)]
pub(crate) fn count_by_byte(word: u64) -> u64 {
    let twos = word - ((word >> 1) & (0x55 * EACH_BYTE));
    let fours = (twos & (0x33 * EACH_BYTE)) + ((twos >> 2) & (0x33 * EACH_BYTE));
    (fours + (fours >> 4)) & (0x0F * EACH_BYTE)
}

/// The index of the set bit of `word` that has `rank` others below it, given the number of set bits
/// in each of its bytes. Needs no PDEP, which is absent or slow on many processors.
#[inline(always)]
pub(crate) fn select(word: u64, byte_counts: u64, rank: usize) -> usize {
    const HIGH: u64 = EACH_BYTE << 7;
    // Each byte of `sums` counts the bits up to and including that byte. A subtraction in all
    // bytes at once marks the ones whose sum passes `rank`, and the first of those holds the bit.
    let sums = byte_counts.wrapping_mul(EACH_BYTE);
    let passed = !(((rank as u64 * EACH_BYTE) | HIGH) - sums) & HIGH;
    let shift = passed.trailing_zeros() as usize & 56;
    let before = ((sums << 8) >> shift) as u8;
    shift
        + usize::from(PLACES[usize::from((word >> shift) as u8)][(rank - usize::from(before)) % 8])
}
