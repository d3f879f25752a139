//! Runs of four along all four axes at once, in a vector where there is one.

use super::word::ColumnWord;
use crate::base::AutoTraits;
use crate::simd::{Cpu, Lanes, Portable};
use core::ops::{BitAnd, BitOr};

/// A word or a vector of words that can be shifted along an axis.
pub(in crate::engines) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self>
{
    fn up(self, by: Self) -> Self;
    fn down(self, by: Self) -> Self;
}

impl<L: Lanes> Bits for L {
    #[inline(always)]
    fn up(self, by: L) -> L {
        self.shift_left(by)
    }

    #[inline(always)]
    fn down(self, by: L) -> L {
        self.shift_right(by)
    }
}

impl Bits for u128 {
    #[inline(always)]
    fn up(self, by: u128) -> u128 {
        self << by
    }

    #[inline(always)]
    fn down(self, by: u128) -> u128 {
        self >> by
    }
}

/// Something to work out along one axis from `N` bitboards, given the shifts for one cell and for two.
pub(in crate::engines) trait Along<const N: usize> {
    fn along<B: Bits>(words: [B; N], one: B, two: B) -> B;
}

/// The first cell of each run of four.
pub(super) struct Starts;

impl Along<1> for Starts {
    #[inline(always)]
    fn along<B: Bits>([pieces]: [B; 1], one: B, two: B) -> B {
        let pairs = pieces & pieces.down(one);
        pairs & pairs.down(two)
    }
}

/// The four cells of each run that begins at one of the `starts`.
#[inline(always)]
fn run_cells<B: Bits>(starts: B, one: B, two: B) -> B {
    let pairs = starts | starts.up(one);
    pairs | pairs.up(two)
}

/// Every cell of each run of four. With a second bitboard, only of the runs that have one of its cells.
pub(super) struct RunCells;

impl Along<1> for RunCells {
    #[inline(always)]
    fn along<B: Bits>(words: [B; 1], one: B, two: B) -> B {
        run_cells(Starts::along(words, one, two), one, two)
    }
}

impl Along<2> for RunCells {
    #[inline(always)]
    fn along<B: Bits>([pieces, required]: [B; 2], one: B, two: B) -> B {
        let near = required | required.down(one);
        run_cells(Starts::along([pieces], one, two) & (near | near.down(two)), one, two)
    }
}

/// The cells, free or not, that would complete a run of four.
pub(super) struct Gaps;

impl Along<1> for Gaps {
    /// `XXX_`, `XX_X`, `X_XX`, `_XXX`: a pair on one side, and a third piece beyond it or opposite.
    #[inline(always)]
    fn along<B: Bits>([pieces]: [B; 1], one: B, two: B) -> B {
        let (behind, ahead) = (pieces.up(one), pieces.down(one));
        let (pair_behind, pair_ahead) = (behind & pieces.up(two), ahead & pieces.down(two));
        (pair_behind & (behind.up(two) | ahead)) | (pair_ahead & (ahead.down(two) | behind))
    }
}

/// The shifts for one cell along each axis, and for two.
pub(super) type Steps = [[u64; 4]; 2];

/// A width of word, and the instructions to work on it with.
pub(in crate::engines) trait Kernel: Copy + AutoTraits {
    type Word: ColumnWord;
    type Cpu: Cpu;

    fn cpu(self) -> Self::Cpu;

    /// The union of `A` over the four axes.
    fn all<A: Along<N>, const N: usize>(self, words: [Self::Word; N], steps: &Steps) -> Self::Word;
}

/// A board of one machine word.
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
    fn all<A: Along<N>, const N: usize>(self, words: [u64; N], steps: &Steps) -> u64 {
        self.0.union_of_four(
            words,
            steps,
            #[inline(always)]
            |words, [one, two]| A::along(words, one, two),
        )
    }
}

/// A board of two.
#[derive(Clone, Copy)]
pub(in crate::engines) struct Wide;

impl Kernel for Wide {
    type Word = u128;
    type Cpu = Portable;

    fn cpu(self) -> Portable {
        Portable
    }

    #[inline(always)]
    fn all<A: Along<N>, const N: usize>(self, words: [u128; N], steps: &Steps) -> u128 {
        let axis = |axis: usize| A::along(words, steps[0][axis].into(), steps[1][axis].into());
        A::along(words, 1, 2) | axis(1) | axis(2) | axis(3)
    }
}
