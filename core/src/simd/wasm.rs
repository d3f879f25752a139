//! Two lanes of WebAssembly's SIMD. A module that is built with `+simd128` does not load without it, so
//! no detection is needed.

use super::lanes::bit_operators;
use super::shorts::binary_methods;
use super::{Cpu, Lanes, Portable, Shorts};
use core::arch::wasm32::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

#[derive(Clone, Copy)]
pub(crate) struct U64x2(v128);

#[derive(Clone, Copy)]
pub(crate) struct I16x16([v128; 2]);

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
    type Shorts = I16x16;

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
    fn shorts(self, numbers: &[i16; 16]) -> I16x16 {
        // SAFETY: the array is the 32 bytes read, and a load needs no alignment.
        I16x16(unsafe {
            [v128_load(numbers.as_ptr().cast()), v128_load(numbers[8..].as_ptr().cast())]
        })
    }

    #[inline(always)]
    fn widen_signed(self, bytes: &[u8; 16]) -> I16x16 {
        let widen = i16x8_load_extend_i8x8;
        // SAFETY: the array is the 16 bytes read, and a load needs no alignment.
        I16x16(unsafe { [widen(bytes.as_ptr().cast()), widen(bytes[8..].as_ptr().cast())] })
    }

    #[inline(always)]
    fn eight_dots<const N: usize>(
        self,
        row: impl Fn(usize) -> [i16; N],
        by: &[i16; N],
    ) -> [i32; 8] {
        let mut sums = [i32x4_splat(0); 8];
        for (index, sum) in sums.iter_mut().enumerate() {
            for (a, b) in row(index).as_chunks().0.iter().zip(by.as_chunks().0) {
                let (I16x16(a), I16x16(b)) = (self.shorts(a), self.shorts(b));
                let dots = i32x4_add(i32x4_dot_i16x8(a[0], b[0]), i32x4_dot_i16x8(a[1], b[1]));
                *sum = i32x4_add(*sum, dots);
            }
        }
        let pairs =
            |a, b| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
        let [a, b, c, d, e, f, g, h] = sums;
        let dots = [pairs(pairs(a, b), pairs(c, d)), pairs(pairs(e, f), pairs(g, h))];
        // SAFETY: both are 32 bytes, of which any pattern is valid.
        unsafe { core::mem::transmute(dots) }
    }
}

impl Shorts for I16x16 {
    binary_methods!(
        add: i16x8_add, sub: i16x8_sub, min: i16x8_min, max: i16x8_max,
        saturating_add: u16x8_add_sat, saturating_sub: u16x8_sub_sat;
        |instruction, a, b| [instruction(a[0], b[0]), instruction(a[1], b[1])]
    );

    #[inline(always)]
    fn to_array(self) -> [i16; 16] {
        // SAFETY: both are 32 bytes, of which any pattern is valid.
        unsafe { core::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self([u16x8_shr(self.0[0], BITS as u32), u16x8_shr(self.0[1], BITS as u32)])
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
