//! Fitting a network by stochastic gradient descent.

use crate::Result;
use crate::model::{Inputs, Model};
use crate::network::{Board, DISC};
use crate::sample::{self, Packed, Sample};
use crate::search::Searcher;

/// An error of more discs than this has the slope of this (Huber's loss).
const MAX_ERROR: f32 = 8.0;
/// Games are decided in close positions. One in which the network sees this lead counts half.
const HALF_LEAD: f32 = 24.0;
/// The last hundredth of each file is kept out of the fit, to measure it by.
const HELD_OUT: usize = 100;
/// The learning rate falls, and the features are clipped, once in this many samples.
const CHUNK: usize = 200_000;

/// Trains the network `from` further, with a learning rate that falls from `rate` to 0, and writes it `to`.
pub(crate) fn network(
    [from, to]: [&str; 2],
    rate: f32,
    epochs: usize,
    files: &[&str],
) -> Result<()> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for file in files {
        let mut samples = sample::read(file)?;
        held_out.extend(samples.drain(samples.len() - samples.len() / HELD_OUT..));
        training.extend(samples);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let mut model = Model::from_network(&Searcher::new(from, 0)?.network);
    model.adapt_rates(held_out.iter().copied().map(Sample::unpack));
    let (steps, mut done) = (epochs * training.len(), 0);
    for _ in 0..epochs {
        rng.shuffle(&mut training);
        for chunk in training.chunks(CHUNK) {
            let rate = rate * (1.0 - done as f32 / steps as f32);
            for sample in chunk.iter().copied().map(Sample::unpack) {
                model.learn(&Inputs::new(&sample), rate, |lead| {
                    let error = lead - sample.label as f32 / DISC as f32;
                    error.clamp(-MAX_ERROR, MAX_ERROR) / (1.0 + (lead / HALF_LEAD).powi(2))
                });
            }
            model.clip();
            done += chunk.len();
        }
    }
    std::fs::write(to, model.bytes())?;
    print!("{} positions. ", training.len());
    report(&Searcher::new(to, 0)?, &held_out);
    Ok(())
}

/// Prints the root mean square error in discs, for each ten numbers of empty cells.
pub(crate) fn report(searcher: &Searcher, samples: &[Packed]) {
    let mut sums = [(0.0, 0.0); 6];
    for sample in samples.iter().copied().map(Sample::unpack) {
        let board = Board::new(sample.own, sample.other);
        let error = f64::from(searcher.evaluate(&board) - sample.label) / f64::from(DISC);
        let (squares, count) = &mut sums[(board.empties() as usize - 1) / 10];
        (*squares, *count) = (*squares + error * error, *count + 1.0);
    }
    let errors = sums.map(|(squares, count)| format!("{:.2}", (squares / count).sqrt()));
    println!("Errors in discs, from 1–10 empty cells to 51–60: {}", errors.join(" "));
}
