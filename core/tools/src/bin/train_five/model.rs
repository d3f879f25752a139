//! The network in floating point: its loss on a position, the gradient of that, and its file.

use crate::Result;
use crate::layout::*;
use crate::sample::Cell;
use fastrand::Rng;
use std::array::from_fn;

pub(crate) type Row = [f32; WIDTH];
type Half = [f32; MIXED];

/// How much the policy's loss counts beside the value's.
const POLICY_SHARE: f32 = 0.5;

const fn unit(bits: u32) -> f32 {
    1.0 / (1 << bits) as f32
}

pub(crate) const FEATURE: f32 = unit(FEATURE_BITS);
pub(crate) const FEATURE_LIMIT: f32 = MAX_FEATURE as f32 * FEATURE;
pub(crate) const WEIGHT_LIMIT: f32 = MAX_WEIGHT as f32 * unit(WEIGHT_BITS);

#[inline]
pub(crate) fn add(sum: &mut [f32], row: &[f32], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, it)| *sum += times * it);
}

/// Eight sums run side by side, as the compiler may not reorder one.
#[inline]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

/// For each output of a dense layer, its weights and then its bias.
type Layer = Vec<f32>;

fn forward<const N: usize>(layer: &Layer, inputs: &[f32]) -> [f32; N] {
    let mut units =
        layer.chunks(inputs.len() + 1).map(|unit| dot(unit, inputs) + unit[inputs.len()]);
    from_fn(|_| units.next().unwrap_or(0.0))
}

/// Adds to a layer's `gradient`, and gives that of the sums behind its rectified `inputs`.
fn backward<const N: usize>(
    (layer, gradient): (&Layer, &mut Layer),
    inputs: &[f32; N],
    errors: &[f32],
) -> [f32; N] {
    let mut below = [0.0; N];
    for ((unit, change), &error) in layer.chunks(N + 1).zip(gradient.chunks_mut(N + 1)).zip(errors)
    {
        add(&mut below, unit, error);
        add(change, inputs, error);
        change[N] += error;
    }
    from_fn(|at| if inputs[at] > 0.0 { below[at] } else { 0.0 })
}

/// The sums over each cell's 3 × 3 neighbourhood.
fn box_sums(board: &[Half], side: usize) -> Vec<Half> {
    let mut columns = board.to_vec();
    add(columns[side..].as_flattened_mut(), board.as_flattened(), 1.0);
    add(columns.as_flattened_mut(), board[side..].as_flattened(), 1.0);
    let mut sums = columns.clone();
    for (sums, row) in sums.chunks_mut(side).zip(columns.chunks(side)) {
        add(sums[1..].as_flattened_mut(), row.as_flattened(), 1.0);
        add(sums.as_flattened_mut(), row[1..].as_flattened(), 1.0);
    }
    sums
}

/// A network, or the gradient of one.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) rows: Vec<Row>,
    pub(crate) bias: Row,
    pub(crate) thresholds: Half,
    pub(crate) layers: [Layer; LAYERS.len()],
}

impl Model {
    pub(crate) fn zero() -> Self {
        let layers = LAYERS.map(|(inputs, outputs)| vec![0.0; (inputs + 1) * outputs]);
        Self {
            rows: vec![[0.0; WIDTH]; PATTERNS],
            bias: [0.0; WIDTH],
            thresholds: [0.0; MIXED],
            layers,
        }
    }

    /// One with random dense layers, and nothing else.
    pub(crate) fn random(rng: &mut Rng) -> Self {
        let mut model = Self::zero();
        model.layers.iter_mut().flatten().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.4);
        model.thresholds = from_fn(|at| at as f32 / 32.0);
        model
    }

    /// Adds to the `gradient`, and gives the squared error of the chance and the policy's loss in bits.
    pub(crate) fn learn(
        &self,
        cells: &[Cell],
        side: usize,
        chance: f32,
        gradient: &mut Self,
    ) -> [f32; 2] {
        let features = |cell: &Cell| {
            let mut sum = self.bias;
            cell.patterns.iter().for_each(|&it| add(&mut sum, &self.rows[usize::from(it)], 1.0));
            sum.map(|it| it.clamp(0.0, FEATURE_LIMIT))
        };
        let features: Vec<Row> = cells.iter().map(features).collect();

        // Mixing and pooling.
        let mut unmixed = vec![[0.0; MIXED]; side * side];
        let (mut sums, mut mixed_sums, mut maxima) = ([0.0; WIDTH], [0.0; MIXED], [0f32; MIXED]);
        for (cell, row) in cells.iter().zip(&features) {
            add(&mut sums, row, 1.0);
            unmixed[usize::from(cell.index)].copy_from_slice(&row[..MIXED]);
        }
        let mut mixed = box_sums(&unmixed, side);
        for half in &mut mixed {
            *half = from_fn(|at| (half[at] - self.thresholds[at]).max(0.0));
            add(&mut mixed_sums, half, 1.0);
            maxima = from_fn(|at| if half[at] > maxima[at] { half[at] } else { maxima[at] });
        }
        let mut pool = [0.0; POOLS];
        add(&mut pool, &sums, 1.0 / 8.0);
        add(&mut pool[WIDTH..], &mixed_sums, 1.0 / 32.0);
        add(&mut pool[WIDTH + MIXED..], &maxima, 0.5);

        let [shared, policy, hidden, last] = &self.layers;
        let units = forward::<WIDTH>(shared, &pool).map(|it| it.max(0.0));
        let weights = forward::<{ WIDTH + MIXED }>(policy, &units);
        let inner = forward::<VALUE_WIDTH>(hidden, &units).map(|it| it.max(0.0));
        let [value] = forward(last, &inner);

        // The cross-entropy, under the S-curve that makes a value a chance.
        let slope = (1.0 + value * value).sqrt().recip();
        let miss = 0.5 + 0.5 * value * slope - chance;
        let logit = |at: usize| {
            dot(&features[at], &weights)
                + dot(&mixed[usize::from(cells[at].index)], &weights[WIDTH..]) / 4.0
        };
        let (errors, policy_loss) = policy_errors(cells, logit, chance > 0.0);
        let mut weight_errors = [0.0; WIDTH + MIXED];
        for ((cell, row), &error) in cells.iter().zip(&features).zip(&errors) {
            add(&mut weight_errors, row, error);
            add(&mut weight_errors[WIDTH..], &mixed[usize::from(cell.index)], error / 4.0);
        }

        // Backpropagation.
        let [of_shared, of_policy, of_hidden, of_last] = &mut gradient.layers;
        let inner_errors = backward((last, of_last), &inner, &[2.0 * miss * slope]);
        let mut unit_errors = backward((hidden, of_hidden), &units, &inner_errors);
        add(&mut unit_errors, &backward((policy, of_policy), &units, &weight_errors), 1.0);
        let pool_errors = backward((shared, of_shared), &pool, &unit_errors);
        let mut mixed_errors = vec![[0.0; MIXED]; side * side];
        for (cell, &error) in cells.iter().zip(&errors) {
            add(&mut mixed_errors[usize::from(cell.index)], &weights[WIDTH..], error / 4.0);
        }
        let mut threshold_errors = [0.0; MIXED];
        for (errors, half) in mixed_errors.iter_mut().zip(&mixed) {
            *errors = from_fn(|at| {
                let of_max = if half[at] == maxima[at] {
                    pool_errors[WIDTH + MIXED + at] / 2.0
                } else {
                    0.0
                };
                if half[at] > 0.0 {
                    errors[at] + pool_errors[WIDTH + at] / 32.0 + of_max
                } else {
                    0.0
                }
            });
            add(&mut threshold_errors, errors, -1.0);
        }
        add(&mut gradient.thresholds, &threshold_errors, 1.0);
        let unmixed_errors = box_sums(&mixed_errors, side);
        for ((cell, row), error) in cells.iter().zip(&features).zip(errors) {
            let mut change: Row = from_fn(|at| pool_errors[at] / 8.0 + error * weights[at]);
            add(&mut change, &unmixed_errors[usize::from(cell.index)], 1.0);
            let change: Row =
                from_fn(
                    |at| if (row[at] > 0.0) & (row[at] < FEATURE_LIMIT) { change[at] } else { 0.0 },
                );
            add(&mut gradient.bias, &change, 1.0);
            for pattern in cell.patterns {
                add(&mut gradient.rows[usize::from(pattern)], &change, 1.0);
            }
        }
        [miss * miss, policy_loss]
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let features = self.rows.iter().flatten().chain(&self.bias);
        let mut bytes: Vec<_> = features.map(|it| (it / FEATURE).round() as i8 as u8).collect();
        let numbers = self.thresholds.iter().chain(self.layers.iter().flatten()).zip(dense_units());
        bytes.extend(numbers.flat_map(|(it, unit)| ((it / unit).round() as i16).to_le_bytes()));
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() != BYTES {
            return Err(format!("a network has {BYTES} bytes, not {}", bytes.len()).into());
        }
        let (mut model, (features, dense)) = (Self::zero(), bytes.split_at((PATTERNS + 1) * WIDTH));
        for (it, &byte) in model.rows.iter_mut().flatten().chain(&mut model.bias).zip(features) {
            *it = f32::from(byte as i8) * FEATURE;
        }
        let numbers = dense.as_chunks().0.iter().zip(dense_units());
        for (it, (&bytes, unit)) in
            model.thresholds.iter_mut().chain(model.layers.iter_mut().flatten()).zip(numbers)
        {
            *it = f32::from(i16::from_le_bytes(bytes)) * unit;
        }
        Ok(model)
    }
}

/// What 1 stands for, in each number of the dense layers in a file.
fn dense_units() -> impl Iterator<Item = f32> {
    [FEATURE; MIXED].into_iter().chain(LAYERS.into_iter().flat_map(|(inputs, outputs)| {
        let bits = move |at| if at % (inputs + 1) == inputs { UNIT_BITS } else { WEIGHT_BITS };
        (0..(inputs + 1) * outputs).map(move |at| unit(bits(at)))
    }))
}

/// The gradient for each cell's logit, and the cross-entropy of the best move. A lost position has
/// no move that is worth learning.
fn policy_errors(cells: &[Cell], logit: impl Fn(usize) -> f32, has_hope: bool) -> (Vec<f32>, f32) {
    let Some(best) = cells.iter().position(|cell| cell.is_best && cell.is_near && has_hope) else {
        return (vec![0.0; cells.len()], 0.0);
    };
    let mut odds: Vec<_> =
        (0..cells.len()).map(|at| if cells[at].is_near { logit(at) } else { -1e9 }).collect();
    let most = odds.iter().copied().fold(f32::MIN, f32::max);
    odds.iter_mut().for_each(|it| *it = if *it > most - 20.0 { (*it - most).exp2() } else { 0.0 });
    let sum: f32 = odds.iter().sum();
    let policy_loss = -(odds[best] / sum).log2().max(-20.0);
    odds[best] -= sum;
    odds.iter_mut().for_each(|it| *it *= POLICY_SHARE / sum);
    (odds, policy_loss)
}
