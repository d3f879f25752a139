//! Fitting the weights by stochastic gradient descent on the squared error.
//!
//! Most ways to fill a pattern are rare, so evidence is shared: a filling has one weight with its
//! mirror image, and a phase's weight is the sum of a part common to all phases and of two parts that
//! it shares with the phases on either side.

use crate::Result;
use crate::patterns::*;
use crate::sample::Sample;

/// How a fit proceeds.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// Whether it corrects the weights that are in the file, and does not begin from zero.
    corrects: bool,
    epochs: i32,
    first_rate: f32,
    /// An error of more discs than this counts as this.
    most_error: f32,
    /// A position in which the weights see a lead of so many discs counts half.
    half_lead: f32,
}

pub(crate) const AFRESH: Schedule = Schedule {
    corrects: false,
    epochs: 6,
    first_rate: 0.0016,
    most_error: f32::INFINITY,
    half_lead: f32::INFINITY,
};
/// Games are decided in close positions, so the last round attends to those.
pub(crate) const REFINING: Schedule =
    Schedule { corrects: true, epochs: 3, first_rate: 0.0004, most_error: 8.0, half_lead: 16.0 };

/// The rate's factor from one epoch to the next.
const COOLING: f32 = 0.55;
/// One game in so many is kept out of the fit, to measure it by.
const HELD_OUT: u32 = 50;

/// A weight's parts: one for each boundary between phases, and then the common one.
type Parts = [f32; PHASES + 2];

fn sum(parts: &Parts, phase: usize) -> f32 {
    parts[phase] + parts[phase + 1] + parts[PHASES + 1]
}

/// For each weight, the least one that stands for the same filling of its pattern, mirrored or not.
fn ties() -> Vec<usize> {
    let mut ties: Vec<_> = (0..WEIGHTS).collect();
    let mut start = 0;
    for (cells, _) in PATTERNS {
        let size = 3usize.pow(cells.len() as u32);
        let digit_of = |cell: usize| cells.iter().position(|&other| usize::from(other) == cell);
        let images = (1..8).filter_map(|symmetry| {
            cells
                .iter()
                .map(|&cell| digit_of(transformed(cell, symmetry)))
                .collect::<Option<Vec<_>>>()
        });
        for image in images {
            for number in 0..size {
                let moved = |(from, &to): (usize, &usize)| {
                    number / 3usize.pow(from as u32) % 3 * 3usize.pow(to as u32)
                };
                ties[start + number] = ties[start + number]
                    .min(start + image.iter().enumerate().map(moved).sum::<usize>());
            }
        }
        start += size;
    }
    ties
}

/// The weights that add up to a sample's estimate.
fn indices(sample: &Sample) -> [usize; PLACES + 3] {
    static TABLES: ([usize; PLACES + 1], [[u16; LANES]; 64]) = LAYOUT;
    let mut numbers = [0; LANES];
    for (cell, digits) in TABLES.1.iter().enumerate() {
        let digit = (sample.own >> cell & 1) as u16 + 2 * (sample.other >> cell & 1) as u16;
        numbers.iter_mut().zip(digits).for_each(|(number, value)| *number += digit * value);
    }
    let counts = counted(sample.placements[0].into(), sample.placements[1].into(), sample.free());
    std::array::from_fn(|at| {
        if at < PLACES { TABLES.0[at] + usize::from(numbers[at]) } else { counts[at - PLACES] }
    })
}

pub(crate) fn weights(schedule: Schedule, path: &str, files: &[&str]) -> Result<()> {
    let samples =
        files.iter().map(|file| Sample::read_all(file)).collect::<Result<Vec<_>>>()?.concat();
    let (held_out, mut training): (Vec<_>, Vec<_>) =
        samples.into_iter().partition(|sample| sample.game % HELD_OUT == 0);
    let (ties, mut parts) = (ties(), vec![Parts::default(); WEIGHTS]);
    let bytes = if schedule.corrects { std::fs::read(path)? } else { vec![0; PHASES * WEIGHTS] };
    if bytes.len() != PHASES * WEIGHTS {
        return Err(format!("{path} is not a file of weights").into());
    }
    let old = |phase: usize, index: usize| {
        f32::from(bytes[phase * WEIGHTS + index] as i8) / WEIGHT_PER_DISC as f32
    };
    let mut rng = fastrand::Rng::with_seed(1);
    for epoch in 0..schedule.epochs {
        let rate = schedule.first_rate * COOLING.powi(epoch);
        rng.shuffle(&mut training);
        for sample in &training {
            let (indices, phase) = (indices(sample).map(|index| ties[index]), phase(sample.free()));
            let lead: f32 = indices.iter().map(|&index| old(phase, index)).sum();
            let change: f32 = indices.iter().map(|&index| sum(&parts[index], phase)).sum();
            let error =
                (sample.label - lead - change).clamp(-schedule.most_error, schedule.most_error);
            let step = rate * error / (1.0 + (lead / schedule.half_lead).powi(2));
            for index in indices {
                for part in [phase, phase + 1, PHASES + 1] {
                    parts[index][part] += step;
                }
            }
        }
    }
    let rounded = |phase, index: usize| {
        ((old(phase, index) + sum(&parts[index], phase)) * WEIGHT_PER_DISC as f32).round() as i8
    };
    let weights: Vec<_> = (0..PHASES)
        .flat_map(|phase| ties.iter().map(move |&index| rounded(phase, index)))
        .collect();
    std::fs::write(path, weights.iter().map(|&weight| weight as u8).collect::<Vec<_>>())?;

    print!(
        "{} positions; root mean square error in discs on {} held out, by phase:",
        training.len(),
        held_out.len()
    );
    for (stage, weights) in weights.chunks(WEIGHTS).enumerate() {
        let estimate = |sample| {
            indices(sample).map(|index| f32::from(weights[index])).iter().sum::<f32>()
                / WEIGHT_PER_DISC as f32
        };
        let errors: Vec<_> = held_out
            .iter()
            .filter(|sample| phase(sample.free()) == stage)
            .map(|sample| (sample.label - estimate(sample)).powi(2))
            .collect();
        print!(" {:.2}", (errors.iter().sum::<f32>() / errors.len() as f32).sqrt());
    }
    println!();
    Ok(())
}
