//! The network in floating point, and its gradient.

use crate::network::*;
use crate::sample::Sample;
use fastrand::Rng;
use gridrules_core::reversi::raw::moves;
use std::array::from_fn;

type Features = [f32; WIDTH];

/// One phase's layers: for each feature its weight in each unit; then the units' biases, and their
/// weights in the output.
type Head = [[f32; HIDDEN]; WIDTH + 2];
const BIASES: usize = WIDTH;
const OUTPUT: usize = WIDTH + 1;
const ZERO: Head = [[0.0; HIDDEN]; WIDTH + 2];

const MAX_FEATURE: f32 = i8::MAX as f32 / (1 << FEATURE_BITS) as f32;
const WEIGHT_LIMIT: f32 = MAX_WEIGHT as f32 / (1 << WEIGHT_BITS) as f32;
/// A phase's layers take one step of Adam for this many of its samples.
const BATCH: u32 = 64;
/// The learning rates of the rows and of the layers, before the schedule's factor.
const ROW_RATE: f32 = 0.24;
const HEAD_RATE: f32 = 0.0005;
/// A row that is in more than this share of the views learns more slowly, as its steps add up.
const COMMON_SHARE: f32 = 3e-4;

#[derive(Clone)]
struct Phase {
    head: Head,
    gradient: Head,
    /// Adam's running means of the gradient and of its square.
    moments: [Head; 2],
    samples: u32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Features);

pub(crate) struct Model {
    rows: Vec<Row>,
    row_rates: Vec<f32>,
    phases: Vec<Phase>,
}

/// What a sample selects.
pub(crate) struct Inputs {
    patterns: [usize; VIEWS * VIEW_ROWS],
    counts: [usize; 3],
    phase: usize,
}

impl Inputs {
    pub(crate) fn new(&Sample { own, other, .. }: &Sample) -> Self {
        let board = Board::new(own, other);
        let indices = board.indices();
        Self {
            patterns: from_fn(|at| pattern_row(at % VIEW_ROWS, indices[at])),
            counts: count_rows(board.empties(), [moves(own, other), moves(other, own)]),
            phase: phase(board.empties()),
        }
    }
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for at in 0..N {
        sums[at] += factor * values[at];
    }
}

/// Where each number of a phase in the file is in a [`Head`], and its fractional bits.
fn file_order() -> impl Iterator<Item = (usize, usize, u32)> {
    let weights = (0..HIDDEN * WIDTH).map(|at| (at % WIDTH, at / WIDTH, WEIGHT_BITS));
    let biases = (0..HIDDEN).map(|unit| (BIASES, unit, UNIT_BITS));
    weights.chain(biases).chain((0..HIDDEN).map(|unit| (OUTPUT, unit, WEIGHT_BITS)))
}

impl Model {
    pub(crate) fn random(rng: &mut Rng) -> Self {
        let mut random = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let mut head: Head = from_fn(|_| from_fn(|_| random(0.25)));
        head[BIASES] = [0.5; HIDDEN];
        Self::new((0..ROWS).map(|_| Row(from_fn(|_| random(0.02)))).collect(), [head; PHASES])
    }

    /// The reverse of [`Self::bytes`].
    pub(crate) fn from_network(Network(bytes): &Network) -> Self {
        let (features, phases) = bytes.split_at(ROWS * WIDTH);
        let feature = |byte: u8| f32::from(byte as i8) / (1 << FEATURE_BITS) as f32;
        let rows = features.as_chunks().0.iter().map(|row| Row(row.map(feature))).collect();
        let mut numbers = phases.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)));
        let mut heads = [ZERO; PHASES];
        for head in &mut heads {
            for ((row, unit, bits), number) in file_order().zip(&mut numbers) {
                head[row][unit] = number / (1 << bits) as f32;
            }
        }
        Self::new(rows, heads)
    }

    fn new(rows: Vec<Row>, heads: [Head; PHASES]) -> Self {
        let phase = |head| Phase { head, gradient: ZERO, moments: [ZERO; 2], samples: 0 };
        Self { rows, row_rates: vec![ROW_RATE; ROWS], phases: heads.map(phase).to_vec() }
    }

    /// Slows the learning of the rows that are common in these `samples`.
    pub(crate) fn adapt_rates(&mut self, samples: impl ExactSizeIterator<Item = Sample>) {
        let (share, mut counts) = (1.0 / (VIEWS * samples.len()) as f32, vec![0u32; ROWS]);
        for inputs in samples.map(|sample| Inputs::new(&sample)) {
            inputs.patterns.iter().for_each(|&row| counts[row] += 1);
            inputs.counts.iter().for_each(|&row| counts[row] += VIEWS as u32);
        }
        for (rate, count) in self.row_rates.iter_mut().zip(counts) {
            *rate *= 1.0 / (1.0 + count as f32 * share / COMMON_SHARE).sqrt();
        }
    }

    fn add_rows(&self, mut sums: Features, rows: &[usize]) -> Features {
        rows.iter().for_each(|&row| add_scaled(&mut sums, &self.rows[row].0, 1.0));
        sums
    }

    /// Takes a step of gradient descent. `slope` is given the output in discs, and returns the loss's slope.
    pub(crate) fn learn(&mut self, inputs: &Inputs, rate: f32, slope: impl FnOnce(f32) -> f32) {
        let (patterns, counts) = (inputs.patterns.as_chunks::<VIEW_ROWS>().0, &inputs.counts);
        let (base, mut total) = (self.add_rows([0.0; WIDTH], counts), [0.0; WIDTH]);
        let views: [Features; VIEWS] = from_fn(|view| self.add_rows(base, &patterns[view]));
        for view in &views {
            add_scaled(&mut total, &from_fn(|at| if view[at] > 0.0 { view[at] } else { 0.0 }), 1.0);
        }
        let phase = &mut self.phases[inputs.phase];
        let (head, gradient, mut units) = (&phase.head, &mut phase.gradient, phase.head[BIASES]);
        (0..WIDTH).for_each(|at| add_scaled(&mut units, &head[at], total[at]));
        let units = units.map(|unit| unit.max(0.0));
        let output: f32 = (0..HIDDEN).map(|at| units[at] * head[OUTPUT][at]).sum();

        let slope = slope(output * OUTPUT_DISCS as f32) / OUTPUT_DISCS as f32;
        let by_unit = from_fn(|at| if units[at] > 0.0 { slope * head[OUTPUT][at] } else { 0.0 });
        add_scaled(&mut gradient[OUTPUT], &units, slope);
        add_scaled(&mut gradient[BIASES], &by_unit, 1.0);
        (0..WIDTH).for_each(|at| add_scaled(&mut gradient[at], &by_unit, total[at]));
        let mut by_feature = [0.0; WIDTH];
        (0..HIDDEN).for_each(|unit| {
            add_scaled(&mut by_feature, &from_fn(|at| head[at][unit]), by_unit[unit])
        });
        phase.samples += 1;
        if phase.samples.is_multiple_of(BATCH) {
            phase.step(rate * HEAD_RATE);
        }

        let mut by_base = [0.0; WIDTH];
        for (view, rows) in views.iter().zip(patterns) {
            let by_view = from_fn(|at| if view[at] > 0.0 { by_feature[at] } else { 0.0 });
            add_scaled(&mut by_base, &by_view, 1.0);
            self.step_rows(rows, &by_view, rate);
        }
        self.step_rows(counts, &by_base, rate);
    }

    fn step_rows(&mut self, rows: &[usize], gradient: &Features, rate: f32) {
        for &row in rows {
            add_scaled(&mut self.rows[row].0, gradient, -rate * self.row_rates[row]);
        }
    }

    /// Brings the features back within the range of a byte.
    pub(crate) fn clip(&mut self) {
        for feature in self.rows.iter_mut().flat_map(|row| &mut row.0) {
            *feature = feature.clamp(-MAX_FEATURE, MAX_FEATURE);
        }
    }

    /// The network's file.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let fixed = |number: f32, bits: u32| (number * (1 << bits) as f32).round();
        let features = self.rows.iter().flat_map(|row| row.0);
        let mut bytes: Vec<_> = features.map(|it| fixed(it, FEATURE_BITS) as i8 as u8).collect();
        for Phase { head, .. } in &self.phases {
            let numbers = file_order().map(|(row, unit, bits)| fixed(head[row][unit], bits) as i16);
            bytes.extend(numbers.flat_map(i16::to_le_bytes));
        }
        assert_eq!(bytes.len(), BYTES);
        bytes
    }
}

impl Phase {
    fn step(&mut self, rate: f32) {
        let [means, squares] = self.moments.each_mut().map(|it| it.as_flattened_mut());
        let (weights, gradient) = (self.head.as_flattened_mut(), self.gradient.as_flattened_mut());
        for at in 0..weights.len() {
            let slope = std::mem::take(&mut gradient[at]);
            // The small terms keep the means from becoming denormal, which is slow.
            means[at] += 0.1 * (slope + 1e-12 - means[at]);
            squares[at] += 0.01 * (slope * slope + 1e-12 - squares[at]);
            let step = rate * means[at] / squares[at].sqrt();
            weights[at] = (weights[at] - step).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}
