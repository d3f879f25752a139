//! Runs of four along all four axes at once, in a vector where there is one.

use super::word::ColumnWord;
use crate::base::bits::Word;
use crate::base::boxed::AutoTraits;
use crate::simd::{Cpu, Lanes, Portable};
use core::ops::{BitAnd, BitOr};

/// A word or a vector of words that can be moved along an axis.
pub(in crate::engines) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self>
{
    fn later(self, by: Self) -> Self;
    fn earlier(self, by: Self) -> Self;
}

impl<L: Lanes> Bits for L {
    #[inline(always)]
    fn later(self, by: L) -> L {
        self.shift_left(by)
    }

    #[inline(always)]
    fn earlier(self, by: L) -> L {
        self.shift_right(by)
    }
}

impl Bits for u128 {
    #[inline(always)]
    fn later(self, by: u128) -> u128 {
        self << by
    }

    #[inline(always)]
    fn earlier(self, by: u128) -> u128 {
        self >> by
    }
}

/// Something to work out along one axis, given the shifts for one cell and for two.
pub(in crate::engines) trait Along {
    fn along<B: Bits>(pieces: B, one: B, two: B) -> B;
}

/// The first cell of each run of four.
pub(super) struct Starts;

impl Along for Starts {
    #[inline(always)]
    fn along<B: Bits>(pieces: B, one: B, two: B) -> B {
        let pairs = pieces & pieces.earlier(one);
        pairs & pairs.earlier(two)
    }
}

/// Every cell of each run of four.
pub(super) struct RunCells;

impl Along for RunCells {
    #[inline(always)]
    fn along<B: Bits>(pieces: B, one: B, two: B) -> B {
        let starts = Starts::along(pieces, one, two);
        let pairs = starts | starts.later(one);
        pairs | pairs.later(two)
    }
}

/// The cells, free or not, that would complete a run of four.
pub(super) struct Gaps;

impl Along for Gaps {
    /// `XXX_`, `XX_X`, `X_XX`, `_XXX`: a pair on one side, and a third piece beyond it or opposite.
    #[inline(always)]
    fn along<B: Bits>(pieces: B, one: B, two: B) -> B {
        let (behind, ahead) = (pieces.later(one), pieces.earlier(one));
        let (pair_behind, pair_ahead) = (behind & pieces.later(two), ahead & pieces.earlier(two));
        (pair_behind & (behind.later(two) | ahead)) | (pair_ahead & (ahead.earlier(two) | behind))
    }
}

/// The shifts for one cell along each axis, and for two.
pub(super) type Steps = [[u64; 4]; 2];

/// A width of word, and the instructions to work on it with.
pub(in crate::engines) trait Kernel: Copy + AutoTraits {
    type Word: ColumnWord;
    type Cpu: Cpu;

    /// How many nodes of either search take a few dozen microseconds.
    const STRIDE: u64 = if <Self::Word as Word>::BITS == 64 { 256 } else { 64 };

    fn cpu(self) -> Self::Cpu;

    /// The union of `A` over the four axes.
    fn all<A: Along>(self, pieces: Self::Word, steps: &Steps) -> Self::Word;
}

#[derive(Clone, Copy)]
pub(in crate::engines) struct Narrow<C>(pub(in crate::engines) C);

impl<C: Cpu> Kernel for Narrow<C> {
    type Word = u64;
    type Cpu = C;

    #[inline(always)]
    fn cpu(self) -> C {
        self.0
    }

    #[inline(always)]
    fn all<A: Along>(self, pieces: u64, steps: &Steps) -> u64 {
        self.0.union_of_four(
            [pieces],
            steps,
            #[inline(always)]
            |[pieces], [one, two]| A::along(pieces, one, two),
        )
    }
}

#[derive(Clone, Copy)]
pub(in crate::engines) struct Wide;

impl Kernel for Wide {
    type Word = u128;
    type Cpu = Portable;

    fn cpu(self) -> Portable {
        Portable
    }

    #[inline(always)]
    fn all<A: Along>(self, pieces: u128, steps: &Steps) -> u128 {
        let axis = |axis: usize| A::along(pieces, steps[0][axis].into(), steps[1][axis].into());
        A::along(pieces, 1, 2) | axis(1) | axis(2) | axis(3)
    }
}
