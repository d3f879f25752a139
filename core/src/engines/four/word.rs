//! The arithmetic that column bitboards need.

use crate::base::bits::Word;

pub(in crate::engines) trait ColumnWord: Word {
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    fn swap_bytes(self) -> Self;

    /// The place of the lowest set bit.
    fn first(self) -> usize;

    /// The lowest set bit alone.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::ZERO.minus(self)
    }

    /// Whether no more than one bit is set.
    #[inline(always)]
    fn is_single(self) -> bool {
        self & self.minus(Self::ONE) == Self::ZERO
    }
}

macro_rules! columns {
    ($word:ty) => {
        impl ColumnWord for $word {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn swap_bytes(self) -> Self {
                <$word>::swap_bytes(self)
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    };
}
columns!(u64);
columns!(u128);
