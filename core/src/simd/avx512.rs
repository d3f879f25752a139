//! Eight lanes of AVX-512, for work on many positions at once.
//!
//! As with AVX2, an [`Avx512`] is made only after asking the processor, and a [`U64x8`] only from that or
//! another `U64x8`.

use super::avx2::{Avx2, U64x4};
use super::lanes::bit_operators;
use super::{Cpu, Lanes};
use core::arch::x86_64::*;

cpufeatures::new!(probe, "avx512f", "avx512bw", "avx512vl", "avx512bitalg");

/// AVX-512 as it has been since Ice Lake and Zen 4. The processors before those slow their clocks for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

#[derive(Clone, Copy)]
pub(crate) struct U64x8(__m512i);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| probe::get()).map(Self)
    }
}

impl Cpu for Avx512 {
    type Lanes = U64x8;
    type Axes = U64x4;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves all these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> U64x8 {
        // SAFETY: `self` proves AVX-512, and the slice holds the 64 bytes read.
        U64x8(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8]) -> U64x8 {
        // SAFETY: `self` proves AVX-512, and the slice holds the 8 bytes read.
        U64x8(unsafe { _mm512_cvtepu8_epi64(_mm_loadu_si64(bytes[..8].as_ptr())) })
    }

    #[inline(always)]
    fn union_in_each(self, four: U64x4) -> U64x4 {
        self.0.union_in_each(four)
    }

    #[inline(always)]
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64 {
        self.0.union_of_four(words, axes, kernel)
    }
}

bit_operators!(
    U64x8,
    // SAFETY: an operand proves AVX-512.
    |a, b| unsafe { _mm512_and_si512(a, b) },
    // SAFETY: likewise.
    unsafe { _mm512_or_si512(a, b) },
    // SAFETY: likewise.
    unsafe { _mm512_xor_si512(a, b) }
);

impl Lanes for U64x8 {
    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: `self` proves AVX-512, and the slice holds the 64 bytes written.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sllv_epi64(self.0, by.0) })
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_srlv_epi64(self.0, by.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_set1_epi64(_mm512_testn_epi64_mask(self.0, self.0), -1) })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        const LOW: i64 = 0x0001_0203_0405_0607;
        const HIGH: i64 = 0x0809_0A0B_0C0D_0E0F;
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_shuffle_epi8(self.0, _mm512_set4_epi64(HIGH, LOW, HIGH, LOW)) })
    }

    #[inline(always)]
    fn count_by_byte(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_popcnt_epi8(self.0) })
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sad_epu8(self.0, _mm512_setzero_si512()) })
    }
}
