//! The trained evaluation of an 8 × 8 position, which `core/tools/src/bin/train_reversi` fits.

use super::patterns::{self, LANES, LAYOUT, PHASES, PLACES, WEIGHTS, counted, phase};
use crate::rules::reversi::Kernel;
use crate::search::PER_DISC;

/// Signed bytes, one phase after another.
static TRAINED: &[u8; PHASES * WEIGHTS] = include_bytes!("weights.bin");
static DIGITS: [[u16; LANES]; 64] = LAYOUT.1;

/// A position for the side to move, with each side's share of every pattern's number.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) own: u64,
    pub(super) other: u64,
    own_digits: [u16; LANES],
    other_digits: [u16; LANES],
}

/// The sum of the digits of `discs` in each place.
#[inline(always)]
fn digits(mut discs: u64) -> [u16; LANES] {
    let mut sum = [0u16; LANES];
    while discs != 0 {
        let cell = &DIGITS[discs.trailing_zeros() as usize];
        for lane in 0..LANES {
            sum[lane] = sum[lane].wrapping_add(cell[lane]);
        }
        discs &= discs - 1;
    }
    sum
}

impl Node {
    pub(super) fn new(own: u64, other: u64) -> Self {
        Self { own, other, own_digits: digits(own), other_digits: digits(other) }
    }

    #[inline(always)]
    pub(super) fn free(&self) -> i32 {
        (self.own | self.other).count_zeros() as i32
    }

    #[inline(always)]
    pub(super) fn passed(&self) -> Self {
        Self {
            own: self.other,
            other: self.own,
            own_digits: self.other_digits,
            other_digits: self.own_digits,
        }
    }

    #[inline(always)]
    pub(super) fn played(&self, cell: usize, flips: u64) -> Self {
        let (mut next, flipped, placed) = (self.passed(), digits(flips), &DIGITS[cell % 64]);
        (next.own, next.other) = (self.other ^ flips, self.own ^ flips ^ 1 << cell);
        for lane in 0..LANES {
            next.own_digits[lane] = next.own_digits[lane].wrapping_sub(flipped[lane]);
            next.other_digits[lane] =
                next.other_digits[lane].wrapping_add(flipped[lane]).wrapping_add(placed[lane]);
        }
        next
    }

    /// The final difference in discs that the side to move can expect, in units of [`PER_DISC`].
    #[inline(always)]
    pub(super) fn estimate(&self, kernel: impl Kernel<Word = u64>) -> i32 {
        let [own, other] = kernel.both_placements(self.own, self.other);
        if own | other == 0 {
            return super::endgame::final_score(self.own, self.other) * PER_DISC;
        }
        let free = self.free() as usize;
        let weights = &TRAINED.as_chunks::<WEIGHTS>().0[phase(free)];
        let mut numbers = [0u16; LANES];
        for (lane, number) in numbers.iter_mut().enumerate() {
            *number = self.own_digits[lane].wrapping_add(self.other_digits[lane].wrapping_mul(2));
        }
        let mut sum = 0;
        for (start, &number) in const { LAYOUT.0 }.into_iter().zip(&numbers[..PLACES]) {
            sum += i32::from(weights[start + usize::from(number)] as i8);
        }
        for index in counted(own.count_ones() as usize, other.count_ones() as usize, free) {
            sum += i32::from(weights[index] as i8);
        }
        (sum * (PER_DISC / patterns::WEIGHT_PER_DISC)).clamp(-63 * PER_DISC, 63 * PER_DISC)
    }
}
