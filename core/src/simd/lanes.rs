//! Traits over SIMD vectors, so that a kernel is written once for scalars and for vectors.

use super::Shorts;
use crate::base::AutoTraits;
use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor};

/// An instruction set. Holding a value of the type proves that the processor has it.
pub(crate) trait Cpu: Copy + Debug + AutoTraits {
    /// Its widest vector, used with one position per lane.
    type Lanes: Lanes;
    /// The vector that is fastest for the four axes of a single position.
    type Axes: Lanes;
    type Shorts: Shorts;

    /// Runs `work` compiled for this instruction set. That applies only to code inlined into it,
    /// so `work` and the kernels that it calls are all `#[inline(always)]`.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// The first words of `words`, one in each lane.
    fn load(self, words: &[u64]) -> Self::Lanes;

    /// The first bytes of `bytes`, one in each lane.
    fn widen(self, bytes: &[u8]) -> Self::Lanes;

    /// The union of `kernel(words, constants)` over the four axes, each with its own column of `axes`.
    /// A vector takes several at once, and a scalar one after another.
    fn union_of_four<const N: usize, const M: usize>(
        self,
        words: [u64; N],
        axes: &[[u64; 4]; M],
        kernel: impl Fn([Self::Axes; N], [Self::Axes; M]) -> Self::Axes,
    ) -> u64;

    /// In each lane, the union of all the lanes. With one lane, that is the identity.
    #[inline(always)]
    fn union_in_each(self, axes: Self::Axes) -> Self::Axes {
        axes
    }

    fn shorts(self, numbers: &[i16; 16]) -> Self::Shorts;

    /// Sixteen signed bytes.
    fn widen_signed(self, bytes: &[u8; 16]) -> Self::Shorts;

    /// The dot product of `by` with each of eight rows, whose length is a multiple of 16.
    #[inline(always)]
    fn eight_dots<const N: usize>(
        self,
        row: impl Fn(usize) -> [i16; N],
        by: &[i16; N],
    ) -> [i32; 8] {
        /// Not inlined, so that it is vectorised along the row. Vectorising across rows is far slower.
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
    fn and_not(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    /// Shifts towards higher bits by less than 64.
    fn shift_left(self, by: Self) -> Self;
    /// Shifts towards lower bits by less than 64.
    fn shift_right(self, by: Self) -> Self;
    /// All ones where the lane is zero, and zero elsewhere.
    fn is_zero(self) -> Self;
    fn swap_bytes(self) -> Self;
    /// In each byte, the number of its set bits.
    fn count_by_byte(self) -> Self;
    /// The sum of a lane's bytes, which must be below 256.
    fn sum_bytes(self) -> Self;
}

/// Like `array.map(each)`, but always inlined, so that it is compiled for the instruction set.
#[inline(always)]
pub(super) fn map<T: Copy, U: Copy, const N: usize>(
    array: [T; N],
    each: impl Fn(T) -> U,
) -> [U; N] {
    let mut mapped = [each(array[0]); N];
    for index in 1..N {
        mapped[index] = each(array[index]);
    }
    mapped
}

/// Implements `&`, `|` and `^` for a vector, each from an expression in the two raw operands.
#[allow(unused_macros)]
macro_rules! bit_operators {
    ($vector:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        bit_operators!($vector, $a, $b, BitAnd, bitand, $and);
        bit_operators!($vector, $a, $b, BitOr, bitor, $or);
        bit_operators!($vector, $a, $b, BitXor, bitxor, $xor);
    };
    ($vector:ident, $a:ident, $b:ident, $operator:ident, $method:ident, $result:expr) => {
        impl core::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let Self($a) = self;
                Self($result)
            }
        }
    };
}
#[allow(unused_imports)]
pub(super) use bit_operators;
