//! The arithmetic that column bitboards need.

use crate::base::{Word, folded_product};

pub(in crate::engines) trait ColumnWord: Word {
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn swap_bytes(self) -> Self;

    /// The index of the lowest set bit.
    fn first(self) -> usize;

    /// A 64-bit hash of the word.
    #[inline(always)]
    fn fold(self) -> u64 {
        self.word(0) ^ folded_product(self.word(1), 0xD6E8_FEB8_6659_FD93)
    }

    /// The lowest set bit alone.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::ZERO.wrapping_sub(self)
    }

    /// Whether no more than one bit is set.
    #[inline(always)]
    fn is_single(self) -> bool {
        self & self.wrapping_sub(Self::ONE) == Self::ZERO
    }
}

macro_rules! impl_column_word {
    ($word:ty) => {
        impl ColumnWord for $word {
            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                <$word>::wrapping_add(self, other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                <$word>::wrapping_sub(self, other)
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
impl_column_word!(u64);
impl_column_word!(u128);
