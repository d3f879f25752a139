//! The trained evaluation of an 8 × 8 position, which `core/tools/src/bin/train_reversi` fits.

use super::params::DISC;
use super::patterns::{self, LANES, LAYOUT, PHASES, PLACES, WEIGHTS, counted, phase};
use crate::rules::reversi::Kernel;
use crate::search::Value;

/// Signed bytes, one phase after another.
static TRAINED: &[u8; PHASES * WEIGHTS] = include_bytes!("weights.bin");
static DIGITS: [[u16; LANES]; 64] = LAYOUT.1;

/// A position for the side to move, with each side's share of every pattern's index, updated incrementally.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) other: u64,
    own_digits: [u16; LANES],
    other_digits: [u16; LANES],
}

/// What `discs` add to each pattern's index, as digits of 1.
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

impl Board {
    pub(super) fn new(own: u64, other: u64) -> Self {
        Self { own, other, own_digits: digits(own), other_digits: digits(other) }
    }

    #[inline(always)]
    pub(super) fn empties(&self) -> i32 {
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

    /// The final lead that the side to move can expect.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel<Word = u64>) -> Value {
        let [own, other] = kernel.both_placements(self.own, self.other);
        if own | other == 0 {
            return super::endgame::final_score(self.own, self.other) * DISC;
        }
        let empties = self.empties() as usize;
        let weights = &TRAINED.as_chunks::<WEIGHTS>().0[phase(empties)];
        let mut indices = [0u16; LANES];
        for (lane, index) in indices.iter_mut().enumerate() {
            *index = self.own_digits[lane].wrapping_add(self.other_digits[lane].wrapping_mul(2));
        }
        let mut sum = 0;
        for (start, &index) in const { LAYOUT.0 }.into_iter().zip(&indices[..PLACES]) {
            sum += i32::from(weights[start + usize::from(index)] as i8);
        }
        for index in counted(own.count_ones() as usize, other.count_ones() as usize, empties) {
            sum += i32::from(weights[index] as i8);
        }
        (sum * (DISC / patterns::WEIGHT_PER_DISC)).clamp(-63 * DISC, 63 * DISC)
    }
}
