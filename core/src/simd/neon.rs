//! Two lanes of NEON. This is compiled only for targets that always have it, so there is nothing to ask.

use super::lanes::{bit_operators, map};
use super::{Cpu, Lanes};
use core::arch::aarch64::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

#[derive(Clone, Copy)]
pub(crate) struct Pair(uint64x2_t);

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        Some(Self)
    }
}

impl Cpu for Neon {
    type Lanes = Pair;
    type Axes = Pair;

    #[inline(always)]
    fn load(self, words: &[u64]) -> Pair {
        // SAFETY: the target has NEON, and the slice holds the 16 bytes read.
        Pair(unsafe { vld1q_u64(words[..2].as_ptr()) })
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8]) -> Pair {
        self.load(&[bytes[0].into(), bytes[1].into()])
    }

    #[inline(always)]
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64 {
        let (words, mut both) = (map(words, |word| self.load(&[word; 2])), [0; 2]);
        let low = kernel(words, map(*axes, |all| self.load(&all)));
        (low | kernel(words, map(*axes, |all| self.load(&all[2..])))).store(&mut both);
        both[0] | both[1]
    }
}

bit_operators!(
    Pair,
    // SAFETY: the target has NEON.
    |a, b| unsafe { vandq_u64(a, b) },
    // SAFETY: likewise.
    unsafe { vorrq_u64(a, b) },
    // SAFETY: likewise.
    unsafe { veorq_u64(a, b) }
);

impl Lanes for Pair {
    const COUNT: usize = 2;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_u64(word) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the target has NEON, and the slice holds the 16 bytes written.
        unsafe { vst1q_u64(words[..2].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vbicq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vaddq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vsubq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn up(self, by: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshlq_u64(self.0, vreinterpretq_s64_u64(by.0)) })
    }

    #[inline(always)]
    fn down(self, by: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshlq_u64(self.0, vnegq_s64(vreinterpretq_s64_u64(by.0))) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vceqzq_u64(self.0) })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(self.0))) })
    }

    #[inline(always)]
    fn count_by_byte(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(self.0))) })
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vreinterpretq_u8_u64(self.0)))) })
    }
}
