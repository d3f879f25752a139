//! Four lanes of AVX2.
//!
//! An intrinsic is sound if the processor has its instruction. An [`Avx2`] is made only after asking
//! the processor, and a vector only from an `Avx2` or another vector, so either is the proof.

use super::lanes::{bit_operators, map};
use super::shorts::binary_methods;
use super::{Cpu, Lanes, Shorts};
use core::arch::x86_64::*;

cpufeatures::new!(probe, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

/// AVX2, with the bit instructions that every processor with it also has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[derive(Clone, Copy)]
pub(crate) struct U64x4(__m256i);

#[derive(Clone, Copy)]
pub(crate) struct I16x16(__m256i);

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        probe::get().then_some(Self(()))
    }

    /// A bit for each of `bytes` that equals `wanted`.
    #[inline(always)]
    pub(crate) fn find_bytes(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        // SAFETY: `self` proves AVX2, and the two halves are the 64 bytes read.
        unsafe {
            let (halves, wanted) =
                (bytes.as_ptr().cast::<__m256i>(), _mm256_set1_epi8(wanted as i8));
            let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted));
            let high =
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves.add(1)), wanted));
            u64::from(low as u32) | u64::from(high as u32) << 32
        }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> U64x4 {
        // SAFETY: `self` proves AVX2.
        U64x4(unsafe { _mm256_set1_epi64x(word as i64) })
    }
}

impl Cpu for Avx2 {
    type Lanes = U64x4;
    type Axes = U64x4;
    type Shorts = I16x16;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves all five features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> U64x4 {
        // SAFETY: `self` proves AVX2, and the slice holds the 32 bytes read.
        U64x4(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8]) -> U64x4 {
        // SAFETY: `self` proves AVX2, and the slice holds the 4 bytes read.
        U64x4(unsafe { _mm256_cvtepu8_epi64(_mm_loadu_si32(bytes[..4].as_ptr())) })
    }

    #[inline(always)]
    fn union_in_each(self, U64x4(four): U64x4) -> U64x4 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let two = _mm256_or_si256(four, _mm256_shuffle_epi32(four, 0b0100_1110));
            U64x4(_mm256_or_si256(two, _mm256_permute2x128_si256(two, two, 1)))
        }
    }

    #[inline(always)]
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64 {
        let U64x4(four) = kernel(
            map(
                words,
                #[inline(always)]
                |word| self.splat(word),
            ),
            map(
                *axes,
                #[inline(always)]
                |all| self.load(&all),
            ),
        );
        // SAFETY: `self` proves AVX2.
        unsafe {
            let two = _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256(four, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    #[inline(always)]
    fn shorts(self, numbers: &[i16; 16]) -> I16x16 {
        // SAFETY: `self` proves AVX2, and the array is the 32 bytes read.
        I16x16(unsafe { _mm256_loadu_si256(numbers.as_ptr().cast()) })
    }

    #[inline(always)]
    fn widen_signed(self, bytes: &[u8; 16]) -> I16x16 {
        // SAFETY: `self` proves AVX2, and the array is the 16 bytes read.
        I16x16(unsafe { _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes.as_ptr().cast())) })
    }

    #[inline(always)]
    fn eight_dots<const N: usize>(
        self,
        row: impl Fn(usize) -> [i16; N],
        by: &[i16; N],
    ) -> [i32; 8] {
        // SAFETY: `self` proves AVX2, and each chunk, like the result, is the 32 bytes of a vector.
        unsafe {
            let mut sums = [_mm256_setzero_si256(); 8];
            for (index, sum) in sums.iter_mut().enumerate() {
                let row = row(index);
                for at in 0..N / 16 {
                    let (a, b) = (&row[16 * at..][..16], &by[16 * at..][..16]);
                    let (a, b) = (
                        _mm256_loadu_si256(a.as_ptr().cast()),
                        _mm256_loadu_si256(b.as_ptr().cast()),
                    );
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(a, b));
                }
            }
            let [a, b, c, d, e, f, g, h] = sums;
            let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
            let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
            let crossed = _mm256_permute2x128_si256::<0x21>(low, high);
            core::mem::transmute(_mm256_add_epi32(crossed, _mm256_blend_epi32::<0xF0>(low, high)))
        }
    }
}

impl Shorts for I16x16 {
    binary_methods!(
        add: _mm256_add_epi16, sub: _mm256_sub_epi16, min: _mm256_min_epi16, max: _mm256_max_epi16,
        saturating_add: _mm256_adds_epu16, saturating_sub: _mm256_subs_epu16;
        // SAFETY: an operand proves AVX2.
        |instruction, a, b| unsafe { instruction(a, b) }
    );

    #[inline(always)]
    fn to_array(self) -> [i16; 16] {
        // SAFETY: both are 32 bytes, of which any pattern is valid.
        unsafe { core::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srli_epi16::<BITS>(self.0) })
    }
}

bit_operators!(
    U64x4,
    // SAFETY: an operand proves AVX2.
    |a, b| unsafe { _mm256_and_si256(a, b) },
    // SAFETY: likewise.
    unsafe { _mm256_or_si256(a, b) },
    // SAFETY: likewise.
    unsafe { _mm256_xor_si256(a, b) }
);

impl Lanes for U64x4 {
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        Avx2(()).splat(word)
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: `self` proves AVX2, and the slice holds the 32 bytes written.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sllv_epi64(self.0, by.0) })
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srlv_epi64(self.0, by.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        const LOW: u64 = 0x0001_0203_0405_0607;
        const HIGH: u64 = 0x0809_0A0B_0C0D_0E0F;
        let order = Avx2(()).load(&[LOW, HIGH, LOW, HIGH]);
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_shuffle_epi8(self.0, order.0) })
    }

    #[inline(always)]
    fn count_by_byte(self) -> Self {
        // A shuffle looks up the counts of all the low nibbles at once, and another the high.
        const LOW: u64 = 0x0302_0201_0201_0100;
        const HIGH: u64 = 0x0403_0302_0302_0201;
        let counts = Avx2(()).load(&[LOW, HIGH, LOW, HIGH]).0;
        let nibbles = self.splat(0x0F0F_0F0F_0F0F_0F0F);
        let (low, high) = (self & nibbles, self.shift_right(self.splat(4)) & nibbles);
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_add_epi8(_mm256_shuffle_epi8(counts, low.0), _mm256_shuffle_epi8(counts, high.0))
        })
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sad_epu8(self.0, _mm256_setzero_si256()) })
    }
}
