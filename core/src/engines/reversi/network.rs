//! The NNUE that evaluates 8 × 8 Reversi. `core/tools/src/bin/train_reversi` fits it.
//!
//! The board is seen from eight *views*, one for each of its symmetries. In a view, the discs on each
//! *pattern* of cells select a row of features. A view's rows are summed, and negative sums become 0. The
//! total over all views feeds a hidden layer, of which each phase of the game has its own. The views share
//! their rows, so mirror images are stored once and get the same value.

// Inside `Cpu::run`, the compiler does not always inline `zip`.
#![allow(clippy::needless_range_loop)]

use crate::simd::{Cpu, Shorts};

/// Each pattern's cells, numbered `row * 8 + col`.
const PATTERNS: [&[u8]; 10] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 9], // An edge, and the cell inside its corner.
    &[0, 1, 2, 8, 9, 10, 16, 17, 18], // Three by three in the corner.
    &[1, 2, 3, 4, 9, 10, 11, 12], // Two by four along the edge.
    &[8, 9, 10, 11, 12, 13, 14, 15], // The second, third and fourth rows.
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63], // The diagonals through a1, b1, c1 and d1.
    &[8, 1, 10, 19, 28, 37, 46, 55],
    &[16, 9, 2, 11, 20, 29, 38, 47],
    &[24, 17, 10, 3, 12, 21, 30, 39],
];
pub const VIEWS: usize = 8;
/// The rows that the patterns select in one view, and in all.
pub const VIEW_ROWS: usize = PATTERNS.len();
const LANES: usize = VIEWS * VIEW_ROWS;

/// The features of a row, and the units of a hidden layer.
pub const WIDTH: usize = 32;
pub const HIDDEN: usize = 16;
pub const PHASES: usize = 16;

/// The fractional bits of a feature, of a hidden unit or a bias, and of a weight.
pub const FEATURE_BITS: u32 = 6;
pub const UNIT_BITS: u32 = 8;
pub const WEIGHT_BITS: u32 = 10;
/// These limits keep every sum within its integer.
pub const MAX_WEIGHT: i16 = 4095;
const MAX_UNIT: i32 = 8191;
/// An output of 1 is a lead of this many discs.
pub const OUTPUT_DISCS: i32 = 16;
/// One disc of the final lead, as a value.
pub const DISC: i32 = 128;

/// The first row of each pattern. After them come 64 rows for each of the [`count_rows`].
const STARTS: [usize; VIEW_ROWS + 1] = {
    let (mut starts, mut pattern) = ([0; VIEW_ROWS + 1], 0);
    while pattern < VIEW_ROWS {
        starts[pattern + 1] = starts[pattern] + 3usize.pow(PATTERNS[pattern].len() as u32);
        pattern += 1;
    }
    starts
};
pub const ROWS: usize = STARTS[VIEW_ROWS] + 3 * 64;

/// A phase's numbers: each hidden unit's weights, the units' biases, and their weights in the output.
const PHASE_NUMBERS: usize = HIDDEN * (WIDTH + 2);
/// A file has a signed byte for each feature of each row, and then the phases in little-endian 16 bits.
pub const BYTES: usize = ROWS * WIDTH + 2 * PHASES * PHASE_NUMBERS;

/// A file's bytes, placed so that no row spans two cache lines.
#[derive(Debug)]
#[repr(align(64))]
pub struct Network(pub [u8; BYTES]);

/// The cell that a pattern's `cell` is in a view.
const fn in_view(cell: u8, view: usize) -> usize {
    let (row, col) = (cell as usize / 8, cell as usize % 8);
    let transposed = if view & 4 == 0 { row * 8 + col } else { col * 8 + row };
    transposed ^ [0, 0o07, 0o70, 0o77][view % 4]
}

/// Each cell's place value in the index of each pattern of each view. An index is a number in base 3,
/// whose digits are 1 for the mover's discs and 2 for the opponent's.
static PLACE_VALUES: [[u16; LANES]; 64] = {
    let (mut values, mut lane) = ([[0; LANES]; 64], 0);
    while lane < LANES {
        let (cells, mut digit) = (PATTERNS[lane % VIEW_ROWS], 0);
        while digit < cells.len() {
            values[in_view(cells[digit], lane / VIEW_ROWS)][lane] = 3u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    values
};

/// What `discs` add to each index, as digits of 1.
#[inline(always)]
fn digits(mut discs: u64) -> [u16; LANES] {
    let mut sum = [0u16; LANES];
    while discs != 0 {
        let cell = &PLACE_VALUES[discs.trailing_zeros() as usize];
        for lane in 0..LANES {
            sum[lane] = sum[lane].wrapping_add(cell[lane]);
        }
        discs &= discs - 1;
    }
    sum
}

/// A position for the side to move, with each side's share of every index, updated incrementally.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub own: u64,
    pub other: u64,
    own_digits: [u16; LANES],
    other_digits: [u16; LANES],
}

impl Board {
    pub fn new(own: u64, other: u64) -> Self {
        Self { own, other, own_digits: digits(own), other_digits: digits(other) }
    }

    #[inline(always)]
    pub fn empties(&self) -> i32 {
        (self.own | self.other).count_zeros() as i32
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self {
            own: self.other,
            other: self.own,
            own_digits: self.other_digits,
            other_digits: self.own_digits,
        }
    }

    #[inline(always)]
    pub fn played(&self, cell: usize, flips: u64) -> Self {
        let (mut next, flipped, placed) = (self.passed(), digits(flips), &PLACE_VALUES[cell % 64]);
        (next.own, next.other) = (self.other ^ flips, self.own ^ flips ^ 1 << cell);
        for lane in 0..LANES {
            next.own_digits[lane] = next.own_digits[lane].wrapping_sub(flipped[lane]);
            next.other_digits[lane] =
                next.other_digits[lane].wrapping_add(flipped[lane]).wrapping_add(placed[lane]);
        }
        next
    }

    /// Each pattern's index, one view after another.
    #[inline(always)]
    pub fn indices(&self) -> [u16; LANES] {
        let mut indices = [0; LANES];
        for lane in 0..LANES {
            indices[lane] =
                self.own_digits[lane].wrapping_add(self.other_digits[lane].wrapping_mul(2));
        }
        indices
    }
}

/// The row that an index of a pattern selects.
#[inline(always)]
pub fn pattern_row(pattern: usize, index: u16) -> usize {
    STARTS[pattern] + usize::from(index)
}

/// The rows that every view adds for the number of empty cells, and for each side's mobility.
#[inline(always)]
pub fn count_rows(empties: i32, [own, other]: [u64; 2]) -> [usize; 3] {
    let (start, count) = (STARTS[VIEW_ROWS], |moves: u64| moves.count_ones() as usize);
    [start + empties as usize % 64, start + 64 + count(own), start + 128 + count(other)]
}

#[inline(always)]
pub fn phase(empties: i32) -> usize {
    empties as usize / 4 % PHASES
}

#[inline(always)]
fn numbers(bytes: &[[u8; 2]; WIDTH]) -> [i16; WIDTH] {
    let mut numbers = [0; WIDTH];
    for at in 0..WIDTH {
        numbers[at] = i16::from_le_bytes(bytes[at]);
    }
    numbers
}

#[inline(always)]
fn add_row<C: Cpu>(cpu: C, sums: &mut [C::Shorts; WIDTH / 16], row: &[u8; WIDTH]) {
    for at in 0..sums.len() {
        sums[at] = sums[at].add(cpu.widen_signed(&row.as_chunks().0[at]));
    }
}

impl Network {
    /// The final lead that the side to move can expect, given the cells that each side could play.
    #[inline(always)]
    pub(super) fn value(&self, cpu: impl Cpu, board: &Board, moves: [u64; 2]) -> i32 {
        let (rows, zero) = (self.0.as_chunks::<WIDTH>().0, cpu.shorts(&[0; _]));
        let (mut counts, mut sums) = ([zero; WIDTH / 16], [zero; WIDTH / 16]);
        for row in count_rows(board.empties(), moves) {
            add_row(cpu, &mut counts, &rows[row]);
        }
        for indices in board.indices().as_chunks::<VIEW_ROWS>().0 {
            let mut view = counts;
            for pattern in 0..VIEW_ROWS {
                add_row(cpu, &mut view, &rows[pattern_row(pattern, indices[pattern])]);
            }
            for at in 0..sums.len() {
                sums[at] = sums[at].add(view[at].max(zero));
            }
        }
        let mut total = [0; WIDTH];
        for at in 0..sums.len() {
            total.as_chunks_mut().0[at] = sums[at].to_array();
        }

        let phases = self.0[ROWS * WIDTH..].as_chunks::<2>().0.as_chunks::<PHASE_NUMBERS>().0;
        let (weights, rest) = phases[phase(board.empties())].split_at(HIDDEN * WIDTH);
        let (weights, mut output) = (weights.as_chunks::<WIDTH>().0, 0i32);
        let number = |at: usize| i32::from(i16::from_le_bytes(rest[at]));
        for first in [0, 8] {
            let sums = cpu.eight_dots(
                #[inline(always)]
                |row| numbers(&weights[first + row]),
                &total,
            );
            for at in 0..8 {
                let unit = (sums[at] >> (FEATURE_BITS + WEIGHT_BITS - UNIT_BITS))
                    .wrapping_add(number(first + at));
                output = output.wrapping_add(
                    unit.clamp(0, MAX_UNIT).wrapping_mul(number(HIDDEN + first + at)),
                );
            }
        }
        let per_value = (1 << (UNIT_BITS + WEIGHT_BITS)) / (OUTPUT_DISCS * DISC);
        (output / per_value).clamp(-63 * DISC, 63 * DISC)
    }
}
