//! Two lanes of WebAssembly's SIMD. A module that is built with `+simd128` does not load without it, so
//! no detection is needed.

use super::lanes::bit_operators;
use super::{Cpu, Lanes, Portable};
use core::arch::wasm32::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

#[derive(Clone, Copy)]
pub(crate) struct U64x2(v128);

impl Simd128 {
    pub(super) fn detect() -> Option<Self> {
        Some(Self)
    }
}

impl U64x2 {
    /// An instruction shifts both lanes by the same amount, so this takes two. The compiler merges equal ones.
    #[inline(always)]
    fn shifted(self, by: Self, shift: impl Fn(v128, u32) -> v128) -> Self {
        let low = shift(self.0, u64x2_extract_lane::<0>(by.0) as u32);
        let high = shift(self.0, u64x2_extract_lane::<1>(by.0) as u32);
        Self(u64x2_shuffle::<0, 3>(low, high))
    }
}

impl Cpu for Simd128 {
    type Lanes = U64x2;
    // Each axis has a shift of its own, for which two lanes are slower than two words.
    type Axes = u64;

    #[inline(always)]
    fn load(self, words: &[u64]) -> U64x2 {
        U64x2(u64x2(words[0], words[1]))
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8]) -> U64x2 {
        U64x2(u64x2(bytes[0].into(), bytes[1].into()))
    }

    #[inline(always)]
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64 {
        Portable.union_of_four(words, axes, kernel)
    }

    #[inline(always)]
    fn add_bytes<const N: usize>(self, sums: &mut [i16; N], bytes: &[u8; N]) {
        for (sums, bytes) in sums.as_chunks_mut::<8>().0.iter_mut().zip(bytes.as_chunks::<8>().0) {
            // SAFETY: each chunk is as long as what is loaded from it, and needs no alignment.
            unsafe {
                let wide = i16x8_load_extend_i8x8(bytes.as_ptr().cast());
                v128_store(
                    sums.as_mut_ptr().cast(),
                    i16x8_add(v128_load(sums.as_ptr().cast()), wide),
                );
            }
        }
    }

    #[inline(always)]
    fn eight_dots<const N: usize>(
        self,
        row: impl Fn(usize) -> [i16; N],
        by: &[i16; N],
    ) -> [i32; 8] {
        let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
        core::array::from_fn(|index| {
            let mut sum = i32x4_splat(0);
            for (a, b) in row(index).as_chunks().0.iter().zip(by.as_chunks().0) {
                sum = i32x4_add(sum, i32x4_dot_i16x8(vector(a), vector(b)));
            }
            let halves = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
            i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
        })
    }
}

bit_operators!(U64x2, |a, b| v128_and(a, b), v128_or(a, b), v128_xor(a, b));

impl Lanes for U64x2 {
    const COUNT: usize = 2;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[..2]
            .copy_from_slice(&[u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]);
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        self.shifted(by, |pair, by| u64x2_shl(pair, by))
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        self.shifted(by, |pair, by| u64x2_shr(pair, by))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(u64x2_eq(self.0, u64x2_splat(0)))
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        Self(u8x16_shuffle::<7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8>(self.0, self.0))
    }

    #[inline(always)]
    fn count_by_byte(self) -> Self {
        Self(u8x16_popcnt(self.0))
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        let halves = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0));
        Self(u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32))
    }
}
