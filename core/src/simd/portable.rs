//! One lane, in a plain word.

use super::lanes::map;
use super::{Cpu, Lanes};
use crate::base::{EACH_BYTE, count_by_byte};

/// What every processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

#[cfg(not(any(target_arch = "x86_64", gridrules_simd128)))]
impl Portable {
    pub(super) fn detect() -> Option<Self> {
        Some(Self)
    }
}

impl Cpu for Portable {
    type Lanes = u64;
    type Axes = u64;
    type Shorts = [i16; 16];

    /// On x86-64 this is the fallback. Inlined, it would make its caller save registers on the AVX2 path too.
    #[cfg(target_arch = "x86_64")]
    #[inline(never)]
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
    fn shorts(self, numbers: &[i16; 16]) -> [i16; 16] {
        *numbers
    }

    #[inline(always)]
    fn widen_signed(self, bytes: &[u8; 16]) -> [i16; 16] {
        core::array::from_fn(|at| (bytes[at] as i8).into())
    }

    #[inline(always)]
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64 {
        (kernel(words, map(*axes, |all| all[0])) | kernel(words, map(*axes, |all| all[1])))
            | (kernel(words, map(*axes, |all| all[2])) | kernel(words, map(*axes, |all| all[3])))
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
    fn and_not(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        u64::wrapping_add(self, other)
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        u64::wrapping_sub(self, other)
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        self << by
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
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
