//! Words worked on side by side, so that a kernel is written once for scalars and for vectors.

use crate::base::bits::{EACH_BYTE, count_by_byte};
use crate::base::boxed::AutoTraits;
use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor};

/// An instruction set. Holding a value of the type proves that the processor has it.
pub(crate) trait Cpu: Copy + Debug + AutoTraits {
    type Lanes: Lanes;

    /// Runs `work` compiled for this instruction set. That reaches only what is inlined into it,
    /// so `work` and the kernels that it calls are all `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The first words of `words`, one in each lane.
    fn load(self, words: &[u64]) -> Self::Lanes;

    /// The first bytes of `bytes`, one in each lane.
    fn widen(self, bytes: &[u8]) -> Self::Lanes;

    /// The union of `kernel(words, a, b)` over the four pairs of `a` and `b`. A vector takes all
    /// four at once, and a scalar one after another.
    fn union_of_four<const N: usize>(
        self,
        words: [u64; N],
        a: [u64; 4],
        b: [u64; 4],
        kernel: impl Fn([Self::Lanes; N], Self::Lanes, Self::Lanes) -> Self::Lanes,
    ) -> u64;

    /// The dot product of `by` with each of eight rows, whose length is a multiple of 16.
    #[cfg(feature = "gomoku-weights")]
    #[inline(always)]
    fn eight_dots<const N: usize>(
        self,
        row: impl Fn(usize) -> [i16; N],
        by: &[i16; N],
    ) -> [i32; 8] {
        /// By itself it is vectorised along the row, and inlined across the rows, which is far slower.
        #[inline(never)]
        fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
            a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
        }
        core::array::from_fn(|index| dot(&row(index), by))
    }
}

/// One or more 64-bit words. Every operation works on each lane by itself.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const COUNT: usize;

    /// `word` in every lane. It takes `self` as proof that the instructions exist.
    fn splat(self, word: u64) -> Self;
    fn store(self, words: &mut [u64]);
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// Shifts towards higher bits by less than 64.
    fn up(self, by: Self) -> Self;
    /// Shifts towards lower bits by less than 64.
    fn down(self, by: Self) -> Self;
    /// All ones where the lane is zero, and zero elsewhere.
    fn is_zero(self) -> Self;
    fn swap_bytes(self) -> Self;
    /// In each byte, the number of its set bits.
    fn count_by_byte(self) -> Self;
    /// The sum of a lane's bytes, which must be below 256.
    fn sum_bytes(self) -> Self;
}

/// What every processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Lanes = u64;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> u64 {
        words[0]
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8]) -> u64 {
        bytes[0].into()
    }

    #[inline(always)]
    fn union_of_four<const N: usize>(
        self,
        words: [u64; N],
        a: [u64; 4],
        b: [u64; 4],
        kernel: impl Fn([u64; N], u64, u64) -> u64,
    ) -> u64 {
        (kernel(words, a[0], b[0]) | kernel(words, a[1], b[1]))
            | (kernel(words, a[2], b[2]) | kernel(words, a[3], b[3]))
    }
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        word
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn up(self, by: Self) -> Self {
        self << by
    }

    #[inline(always)]
    fn down(self, by: Self) -> Self {
        self >> by
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        u64::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        u64::swap_bytes(self)
    }

    #[inline(always)]
    fn count_by_byte(self) -> Self {
        count_by_byte(self)
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        self.wrapping_mul(EACH_BYTE) >> 56
    }
}
