//! The trained network, in integers. [`layout`](super::layout) describes it.

use super::layout::*;
use crate::simd::{Cpu, Shorts};

/// The value of an output of 1, which in training stands for 85% of the point.
const VALUE_UNIT: i32 = 400;
/// A move whose logit is this much greater is twice as likely.
pub(super) const LOGIT_BIT: i32 = 16;

/// A number for each feature, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Features(pub(super) [i16; WIDTH]);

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
        let (mut sums, mut outputs) = ([0; WIDTH], [0; OUTPUTS]);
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
    pub(super) rows: &'static [[u8; WIDTH]],
    pub(super) bias: Features,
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
        let rows = features.as_chunks().0;
        let numbers = &mut dense.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Self {
            rows,
            bias: Features(rows[PATTERNS].map(|byte| (byte as i8).into())),
            shared: Dense::read(numbers),
            policy: Dense::read(numbers),
            hidden: Dense::read(numbers),
            value: Dense::read(numbers),
        }
    }

    /// The units for a sum of all cells' features, which is unsigned.
    #[inline(always)]
    pub(super) fn units(&self, cpu: impl Cpu, pool: &Features) -> Activations {
        let mut inputs = [0; WIDTH];
        for (input, &sum) in inputs.iter_mut().zip(&pool.0) {
            *input =
                (sum as u16 >> (FEATURE_BITS + POOL_BITS - UNIT_BITS)).min(MAX_UNIT as u16) as i16;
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
    pub(super) fn policy(&self, cpu: impl Cpu, units: &Activations) -> Features {
        Features(self.policy.apply(cpu, units, -MAX_UNIT))
    }
}

/// The features for these sums of rows.
#[inline(always)]
pub(super) fn clipped<C: Cpu>(cpu: C, sums: C::Shorts) -> C::Shorts {
    sums.max(cpu.shorts(&[0; _])).min(cpu.shorts(&[MAX_FEATURE; _]))
}

/// The logits of eight cells that have these `sums` of rows.
#[inline(always)]
pub(super) fn logits(
    cpu: impl Cpu,
    sums: impl Fn(usize) -> Features,
    policy: &Features,
) -> [i32; 8] {
    let mut logits = cpu.eight_dots(
        #[inline(always)]
        |index| {
            let Features(mut features) = sums(index);
            for half in features.as_chunks_mut().0 {
                *half = clipped(cpu, cpu.shorts(half)).to_array();
            }
            features
        },
        &policy.0,
    );
    logits.iter_mut().for_each(|dot| *dot >>= FEATURE_BITS + UNIT_BITS - LOGIT_BIT.ilog2());
    logits
}
