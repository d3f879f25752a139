//! The trained network, in integers. [`layout`](super::layout) describes it.

use super::layout::*;
use crate::simd::{Cpu, Portable, Shorts};

/// The value of an output of 1, which in training stands for 85% of the point.
const VALUE_UNIT: i32 = 400;
/// A move whose logit is this much greater is twice as likely.
pub(super) const LOGIT_BIT: i32 = 16;

/// A number for each mixed feature, or for half of the features.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Half(pub(super) [i16; MIXED]);

/// A number for each feature, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Features(pub(super) [[i16; MIXED]; 2]);

struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: [[i16; INPUTS]; OUTPUTS],
    biases: [i32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    fn read(numbers: &mut impl Iterator<Item = i16>) -> Self {
        let mut layer = Self { weights: [[0; _]; _], biases: [0; _] };
        for (weights, bias) in layer.weights.iter_mut().zip(&mut layer.biases) {
            weights.fill_with(|| numbers.next().unwrap_or(0));
            *bias = i32::from(numbers.next().unwrap_or(0)) << WEIGHT_BITS;
        }
        layer
    }

    /// The outputs, none of which is below `min`.
    #[inline(always)]
    fn apply(&self, cpu: impl Cpu, inputs: &[i16; INPUTS], min: i16) -> [i16; OUTPUTS] {
        let (mut sums, mut outputs) = ([0; POOLS], [0; OUTPUTS]);
        for (first, sums) in (0..OUTPUTS).step_by(8).zip(sums.as_chunks_mut().0) {
            *sums = cpu.eight_dots(|at| self.weights[(first + at) % OUTPUTS], inputs);
        }
        for at in 0..OUTPUTS {
            let sum = (sums[at] + self.biases[at] + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS;
            outputs[at] = sum.max(min.into()).min(MAX_UNIT.into()) as i16;
        }
        outputs
    }
}

pub(super) struct Network {
    /// Each pattern's features, as signed bytes.
    pub(super) rows: &'static [[[u8; MIXED]; 2]],
    pub(super) bias: Features,
    pub(super) thresholds: Half,
    shared: Dense<{ LAYERS[0].0 }, { LAYERS[0].1 }>,
    policy: Dense<{ LAYERS[1].0 }, { LAYERS[1].1 }>,
    hidden: Dense<{ LAYERS[2].0 }, { LAYERS[2].1 }>,
    value: Dense<{ LAYERS[3].0 }, { LAYERS[3].1 }>,
}

/// What the value and the policy of a position are both made from.
pub(super) type Activations = [i16; WIDTH];

impl Network {
    pub(super) fn read(bytes: &'static [u8; BYTES]) -> Self {
        let (features, dense) = bytes.split_at((PATTERNS + 1) * WIDTH);
        let rows = features.as_chunks().0.as_chunks().0;
        let numbers = &mut dense.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Self {
            rows,
            bias: Features(rows[PATTERNS].map(|half| Portable.widen_signed(&half))),
            thresholds: Half(core::array::from_fn(|_| numbers.next().unwrap_or(0))),
            shared: Dense::read(numbers),
            policy: Dense::read(numbers),
            hidden: Dense::read(numbers),
            value: Dense::read(numbers),
        }
    }

    /// The units for the pools, which are unsigned and have [`UNIT_BITS`].
    #[inline(always)]
    pub(super) fn units<C: Cpu>(&self, cpu: C, pools: [C::Shorts; POOLS / MIXED]) -> Activations {
        let (mut inputs, max) = ([0; POOLS], cpu.shorts(&[MAX_UNIT; _]));
        for (input, pool) in inputs.as_chunks_mut().0.iter_mut().zip(pools) {
            *input = pool.sub(pool.saturating_sub(max)).to_array();
        }
        self.shared.apply(cpu, &inputs, 0)
    }

    #[inline(always)]
    pub(super) fn value(&self, cpu: impl Cpu, units: &Activations) -> i32 {
        let [value] = self.value.apply(cpu, &self.hidden.apply(cpu, units, 0), -MAX_UNIT);
        (i32::from(value) * VALUE_UNIT) >> UNIT_BITS
    }

    /// The weights that [`logits`] takes.
    #[inline(always)]
    pub(super) fn policy(&self, cpu: impl Cpu, units: &Activations) -> [i16; WIDTH + MIXED] {
        self.policy.apply(cpu, units, -MAX_UNIT)
    }
}

/// The features for these sums of rows.
#[inline(always)]
pub(super) fn clipped<C: Cpu>(cpu: C, sums: C::Shorts) -> C::Shorts {
    sums.max(cpu.shorts(&[0; _])).min(cpu.shorts(&[MAX_FEATURE; _]))
}

/// The logits of eight cells, given each one's sums of rows and its mixed features.
#[inline(always)]
pub(super) fn logits<'a>(
    cpu: impl Cpu,
    cell: impl Fn(usize) -> (&'a Features, &'a Half),
    policy: &[i16; WIDTH + MIXED],
) -> [i32; 8] {
    let mut logits = cpu.eight_dots(
        #[inline(always)]
        |index| {
            let ((Features([low, high]), Half(mixed)), mut inputs) = (cell(index), [0; _]);
            let parts = inputs.as_chunks_mut().0;
            parts[0] = clipped(cpu, cpu.shorts(low)).to_array();
            parts[1] = clipped(cpu, cpu.shorts(high)).to_array();
            parts[2] = cpu.shorts(mixed).shift_right::<2>().to_array();
            inputs
        },
        policy,
    );
    logits.iter_mut().for_each(|dot| *dot >>= FEATURE_BITS + UNIT_BITS - LOGIT_BIT.ilog2());
    logits
}
