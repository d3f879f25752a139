//! The fives, fours and threes that a black stone makes along one axis.

use crate::base::AXES;
use crate::{Player, Rules};

/// A black stone and the five cells on either side of it along one axis, one bit for each.
///
/// ```text
/// bit  0 1 2 3 4 5 6 7 8 9 10
///      . . . X . * X . O . .      black has bits 3, 5 and 6; free has all others but 8
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Line {
    black: u32,
    free: u32,
    /// The stone's cell, and what a step along the axis adds to a cell's number.
    middle: usize,
    step: isize,
}

/// The bit of the stone itself.
pub(super) const MIDDLE: u32 = 5;

impl Line {
    /// The line through a stone on `middle`, which the bits may still show as free.
    #[inline]
    pub(crate) fn new(black: u32, free: u32, middle: usize, step: isize) -> Self {
        let others = (2 << (2 * MIDDLE)) - 1 - (1 << MIDDLE);
        Self { black: black & others | 1 << MIDDLE, free: free & others, middle, step }
    }

    /// The line through a cell of a board whose cells hold these `pieces`.
    pub(crate) fn through(
        rules: &Rules,
        pieces: impl Fn(usize) -> Option<Player>,
        cell: usize,
        axis: usize,
    ) -> Self {
        let (shape, (down, right)) = (rules.shape, AXES[axis]);
        let ((row, col), step) = (shape.locate(cell), shape.step(AXES[axis]));
        // How many cells lie before and after `at` in one dimension. A dimension that the axis keeps sets no limit.
        let reach = |at: usize, side: usize, step: isize| match step {
            0 => [usize::MAX; 2],
            1 => [at, side - 1 - at],
            _ => [side - 1 - at, at],
        };
        let (rows, cols) = (reach(row, shape.rows, down), reach(col, shape.cols, right));
        let [before, after] = [0, 1].map(|end| rows[end].min(cols[end]).min(5) as isize);
        let (mut black, mut free) = (0, 0);
        for steps in (-before..after + 1).rev() {
            let next = cell.wrapping_add_signed(steps * step);
            let piece = pieces(next);
            black = 2 * black + u32::from(piece == Some(Player::First));
            free = 2 * free + u32::from(piece.is_none() && !rules.is_wall(next));
        }
        Self::new(black << (5 - before), free << (5 - before), cell, step)
    }

    /// The cell of a bit.
    pub(super) fn cell(&self, bit: u32) -> usize {
        self.middle.wrapping_add_signed((bit as isize - MIDDLE as isize) * self.step)
    }

    /// The line with black stones added on those of the bits of `stones` that are free.
    pub(super) fn with(&self, stones: u32) -> Self {
        Self { black: self.black | (stones & self.free), free: self.free & !stones, ..*self }
    }

    /// The length of the unbroken run through the stone. Any length over five means an overline.
    pub(super) fn run(&self) -> u32 {
        (self.black << (32 - MIDDLE)).leading_ones() + (self.black >> MIDDLE).trailing_ones()
    }

    /// How many fours pass through the stone. A straight four, which is open at both ends, counts once.
    pub(super) fn fours(&self) -> u32 {
        // The five must not touch another black stone, or it would be an overline.
        let is_exact = |first: u32| self.black & (0b100_0001 << (first - 1)) == 0;
        match self.completions(5, is_exact) {
            0 => 0,
            fives if fives.is_power_of_two() || self.run() == 4 => 1,
            _ => 2,
        }
    }

    /// The bits at which one more stone would make a straight four. If there are any, the line is a three.
    pub(super) fn straight_fours(&self) -> u32 {
        // Both ends of the four must be free, with no black stone beyond them.
        self.completions(4, |first| {
            let (ends, beyond) = (0b10_0001 << (first - 1), 0b1000_0001 << (first - 2));
            self.free & ends == ends && self.black & beyond == 0
        })
    }

    /// The free bits at which one more stone would complete a run of `len` through the stone. Only runs
    /// whose first bit `is_wanted` count.
    #[inline(always)]
    fn completions(&self, len: u32, is_wanted: impl Fn(u32) -> bool) -> u32 {
        let mut found = 0;
        for first in MIDDLE + 1 - len..MIDDLE + 1 {
            let missing = (((1 << len) - 1) << first) & !self.black;
            if missing.is_power_of_two() && is_wanted(first) {
                found |= missing & self.free;
            }
        }
        found
    }
}
