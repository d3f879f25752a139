//! Fits a network to labelled games, by Adam.

use crate::Result;
use crate::factors::factors;
use crate::games::{Label, Record};
use crate::layout::WIDTH;
use crate::model::{FEATURE, FEATURE_LIMIT, Model, Row, WEIGHT_LIMIT, add};
use crate::sample::Geometry;
use fastrand::Rng;

const BATCH: usize = 2048;
/// One game in this many is held out, to show whether the fit is any good.
const HELD_OUT: usize = 50;
/// How strongly the shared rows are drawn to zero.
const DECAY: f32 = 0.1;

/// Which positions to learn, for how long, and how boldly.
pub(crate) struct Schedule {
    /// Whether to learn those with Black to move, and with White.
    pub(crate) movers: [bool; 2],
    pub(crate) epochs: usize,
    pub(crate) rate: f32,
}

/// The running means of a number's gradient and of its square.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

struct Learner {
    model: Model,
    /// The rows at the start, which the shared ones are added to.
    base: Vec<Row>,
    shared: Vec<Row>,
    factors: Vec<Vec<usize>>,
    moments: Vec<Moments>,
}

impl Learner {
    fn new(start: Option<Model>, rng: &mut Rng) -> Self {
        let (count, factors) = factors();
        let mut shared = vec![[0.0; WIDTH]; count];
        if start.is_none() {
            shared.iter_mut().flatten().for_each(|it| *it = (rng.f32() - 0.5) * 0.06);
        }
        let model = start.unwrap_or_else(|| Model::random(rng));
        let numbers = (count + 2) * WIDTH + model.layers.iter().flatten().count();
        let (base, moments) = (model.rows.clone(), vec![Moments::default(); numbers]);
        let mut learner = Self { model, base, shared, factors, moments };
        learner.compose();
        learner
    }

    /// Makes each pattern's row, rounded as the file will have it.
    fn compose(&mut self) {
        for ((row, base), factors) in self.model.rows.iter_mut().zip(&self.base).zip(&self.factors)
        {
            let mut sum = *base;
            factors.iter().for_each(|&factor| add(&mut sum, &self.shared[factor], 1.0));
            let round = |it: f32| (it / FEATURE).round_ties_even() * FEATURE;
            *row = sum.map(|it| round(it.clamp(-FEATURE_LIMIT, FEATURE_LIMIT)));
        }
    }

    fn step(&mut self, gradient: &Model, rate: f32) {
        let mut of_shared = vec![[0.0; WIDTH]; self.shared.len()];
        for (change, factors) in gradient.rows.iter().zip(&self.factors) {
            factors.iter().for_each(|&factor| add(&mut of_shared[factor], change, 1.0));
        }
        let mut moments = &mut self.moments[..];
        let mut descend = |numbers: &mut [f32], changes: &[f32], decay: f32, (min, max)| {
            let moments = moments.split_off_mut(..numbers.len()).unwrap_or_default();
            for ((number, change), Moments(mean, square)) in
                numbers.iter_mut().zip(changes).zip(moments)
            {
                // The small terms keep what is seldom seen clear of the slow, subnormal numbers.
                *mean += 0.1 * (change - *mean) + 1e-20;
                *square += 0.005 * (change * change - *square) + 1e-20;
                let slope = *mean / (square.sqrt() + 0.01) + decay * *number;
                *number = f32::clamp(*number - rate * slope, min, max);
            }
        };
        let any = (-WEIGHT_LIMIT, WEIGHT_LIMIT);
        descend(self.shared.as_flattened_mut(), of_shared.as_flattened(), DECAY, any);
        // A cell with no stone in sight must have no features.
        descend(&mut self.model.bias, &gradient.bias, 0.0, (-FEATURE_LIMIT, 0.0));
        descend(&mut self.model.thresholds, &gradient.thresholds, 0.0, (0.0, WEIGHT_LIMIT));
        for (layer, changes) in self.model.layers.iter_mut().zip(&gradient.layers) {
            descend(layer, changes, 0.0, any);
        }
        self.compose();
    }
}

/// A game, a ply of it, and the label there.
type Sample<'a> = (&'a Record, usize, Label);

/// The gradient over some samples, and the sums of their two losses.
fn measure(model: &Model, samples: &[Sample<'_>], boards: &[Geometry]) -> (Model, [f32; 2]) {
    let (mut gradient, mut losses) = (Model::zero(), [0.0; 2]);
    for &(record, ply, label) in samples {
        let cells = boards[record.side].cells(record, ply, label);
        add(&mut losses, &model.learn(&cells, record.side, label.chance, &mut gradient), 1.0);
    }
    (gradient, losses)
}

pub(crate) fn network(
    start: Option<Model>,
    records: &[Record],
    schedule: &Schedule,
) -> Result<Model> {
    let [mut samples, mut held_out] = [Vec::new(), Vec::new()];
    for (number, record) in records.iter().enumerate() {
        let plies = record.plies.iter().enumerate().filter(|(ply, _)| schedule.movers[ply % 2]);
        let set = if number % HELD_OUT == 0 { &mut held_out } else { &mut samples };
        set.extend(plies.filter_map(|(ply, it)| Some((record, ply, it.label?))));
    }
    let largest = records.iter().map(|record| record.side).max().ok_or("there are no games")?;
    let boards: Vec<_> = (0..=largest).map(Geometry::new).collect();
    let mut rng = Rng::with_seed(1);
    let mut learner = Learner::new(start, &mut rng);
    let (mut step, steps) = (0, schedule.epochs * samples.len().div_ceil(BATCH));
    for epoch in 1..=schedule.epochs {
        rng.shuffle(&mut samples);
        let mut losses = [0.0; 2];
        for batch in samples.chunks(BATCH) {
            let (gradient, sums) = measure(&learner.model, batch, &boards);
            step += 1;
            let (warm_up, decay) = (step as f32 / 100.0, 1.0 - step as f32 / steps as f32);
            learner.step(&gradient, schedule.rate * warm_up.min(decay));
            add(&mut losses, &sums, 1.0 / samples.len() as f32);
        }
        let [error, policy_loss] = measure(&learner.model, &held_out, &boards).1;
        println!(
            "epoch {epoch} of {} positions: chance off by {:.4}, {:.3} bits; held out {:.4}, {:.3}",
            samples.len(),
            losses[0].sqrt(),
            losses[1],
            (error / held_out.len() as f32).sqrt(),
            policy_loss / held_out.len() as f32,
        );
    }
    Ok(learner.model)
}
