//! The groups of cells that the 8 × 8 evaluation looks at, and where their weights lie.
//!
//! The trainer in `tools` compiles this file too, so it uses nothing else of the crate.

/// Each pattern's cells near the top left corner, numbered `row * 8 + col`, and how many of the
/// board's eight symmetries give it different cells.
pub(crate) const PATTERNS: [(&[u8], usize); 11] = [
    (&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], 8), // Two rows of five from a corner.
    (&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], 4),   // An edge, and the cells inside its corners.
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4),   // Three by three in a corner.
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),    // The second, third and fourth rows.
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),
    (&[0, 9, 18, 27, 36, 45, 54, 63], 2), // The diagonals of eight to four cells.
    (&[1, 10, 19, 28, 37, 46, 55], 4),
    (&[2, 11, 20, 29, 38, 47], 4),
    (&[3, 12, 21, 30, 39], 4),
    (&[4, 13, 22, 31], 4),
];

/// How many instances of the patterns the board has.
pub(crate) const PLACES: usize = 46;
/// That, rounded up to whole vectors.
pub(crate) const LANES: usize = 48;

/// The stages of the game that have weights of their own.
pub(crate) const PHASES: usize = 8;
/// A weight counts this many to the disc.
pub(crate) const WEIGHT_PER_DISC: i32 = 8;

#[inline(always)]
pub(crate) const fn phase(empties: usize) -> usize {
    let phase = empties.saturating_sub(8) / 6;
    if phase < PHASES { phase } else { PHASES - 1 }
}

/// Where a cell goes under a symmetry: some quarter turns, and from 4 on a mirroring first.
pub(crate) const fn transformed(cell: u8, symmetry: usize) -> usize {
    let (mut row, mut col) = (cell as usize / 8, cell as usize % 8);
    if symmetry >= 4 {
        (row, col) = (col, row);
    }
    let mut turns = symmetry % 4;
    while turns > 0 {
        (row, col, turns) = (col, 7 - row, turns - 1);
    }
    row * 8 + col
}

/// For each instance, where its pattern's weights begin; and for each cell, its digit's value in each
/// instance. An instance's index is a number in base 3, whose digits are 1 for the mover's discs and 2
/// for the opponent's.
pub(crate) const LAYOUT: ([usize; PLACES + 1], [[u16; LANES]; 64]) = {
    let (mut starts, mut digits) = ([0; PLACES + 1], [[0; LANES]; 64]);
    let (mut pattern, mut place) = (0, 0);
    while pattern < PATTERNS.len() {
        let ((cells, symmetries), start, mut at) = (PATTERNS[pattern], starts[place], 0);
        while at < symmetries * cells.len() {
            let (symmetry, digit) = (at / cells.len(), at % cells.len());
            digits[transformed(cells[digit], symmetry)][place + symmetry] = 3u16.pow(digit as u32);
            starts[place + symmetry] = start;
            at += 1;
        }
        (pattern, place) = (pattern + 1, place + symmetries);
        starts[place] = start + 3usize.pow(cells.len() as u32);
    }
    (starts, digits)
};

/// The weights of one phase: the patterns', then 64 for each of the three counts in [`counted`].
pub(crate) const WEIGHTS: usize = LAYOUT.0[PLACES] + 3 * 64;

/// The weights for each side's mobility, and for the number of empty cells.
#[inline(always)]
pub(crate) const fn counted(own: usize, other: usize, empties: usize) -> [usize; 3] {
    let start = LAYOUT.0[PLACES];
    [start + own % 64, start + 64 + other % 64, start + 128 + empties % 64]
}
