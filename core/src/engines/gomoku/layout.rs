//! The shape of the network and of its file. The trainer in `core/tools` includes this file too.
//!
//! A free cell has a *pattern* on each axis: the four cells on either side of it. Each pattern selects a
//! row of features. A cell's four rows are summed and clipped. The first half of those features are also
//! *mixed*: summed over each cell's 3 × 3 neighbourhood, less a threshold.
//!
//! The features are pooled over the board by their sums, and the mixed ones by their maxima too. Dense
//! layers then give the value, and the weights that turn a cell's features into its policy.

/// How far a pattern reaches on either side of its cell.
pub(crate) const REACH: usize = 4;
/// The first number of a half pattern that has N cells before the edge. To that each of them adds
/// its digit, in base 3 and nearest first.
pub(crate) const HALF_STARTS: [usize; REACH + 1] = [0, 1, 4, 13, 40];
pub(crate) const HALVES: usize = 121;
pub(crate) const PATTERNS: usize = HALVES * HALVES;
/// The digits of the mover's stones and of the opponent's.
pub(crate) const OWN: usize = 1;
pub(crate) const OTHER: usize = 2;

/// The features of a cell, and the units of the first dense layer.
pub(crate) const WIDTH: usize = 32;
pub(crate) const MIXED: usize = WIDTH / 2;
/// The sums of the features, and the sums and the maxima of the mixed ones.
pub(crate) const POOLS: usize = WIDTH + 2 * MIXED;
/// The units between that layer and the value.
pub(crate) const VALUE_WIDTH: usize = 16;

/// The fractional bits of a feature, of a dense layer's inputs and biases, and of its weights.
pub(crate) const FEATURE_BITS: u32 = 6;
pub(crate) const UNIT_BITS: u32 = 8;
pub(crate) const WEIGHT_BITS: u32 = 10;
/// The limits of a feature, a unit and a weight, which keep every sum within its integer.
pub(crate) const MAX_FEATURE: i16 = 127;
pub(crate) const MAX_UNIT: i16 = 4095;
pub(crate) const MAX_WEIGHT: i16 = 4095;
const _: () = assert!(POOLS * MAX_UNIT as usize * MAX_WEIGHT as usize <= i32::MAX as usize / 2);

/// The inputs and outputs of each dense layer: the shared one, the policy's, and the value's two.
pub(crate) const LAYERS: [(usize, usize); 4] =
    [(POOLS, WIDTH), (WIDTH, WIDTH + MIXED), (WIDTH, VALUE_WIDTH), (VALUE_WIDTH, 1)];

/// A file has a signed byte for each feature of each pattern, and then for each feature's bias. The rest
/// is little-endian 16-bit numbers: the thresholds, and for each output of each layer its weights and its bias.
pub(crate) const BYTES: usize = {
    let (mut bytes, mut layer) = ((PATTERNS + 1) * WIDTH + 2 * MIXED, 0);
    while layer < LAYERS.len() {
        bytes += 2 * (LAYERS[layer].0 + 1) * LAYERS[layer].1;
        layer += 1;
    }
    bytes
};

/// The pattern with no stones, of a cell that has `before` and `after` other cells on its line.
pub(crate) fn empty_pattern(before: usize, after: usize) -> usize {
    HALF_STARTS[before.min(REACH)] * HALVES + HALF_STARTS[after.min(REACH)]
}

/// What a digit of 1 adds to a cell's pattern from `distance` cells after it, or before it if negative.
pub(crate) const fn place_value(distance: isize) -> usize {
    3usize.pow(distance.unsigned_abs() as u32 - 1) * if distance < 0 { HALVES } else { 1 }
}
