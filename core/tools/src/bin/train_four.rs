//! Fits the evaluation of Connect Four to positions of our own bot's play, labelled by our solver:
//! `train_four GAMES core/src/engines/connect4/weights.in`.

use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, connect4_features};
use std::error::Error;
use std::time::Duration;

/// The value that stands for odds of e to 1.
const UNIT: f64 = 250.0;
const SWEEPS: usize = 300;

/// A position's features, and the mover's share of the point under perfect play.
type Sample = (Vec<f64>, f64);

/// Every third position of a game at level 6, after a few random moves.
fn samples(seed: u64, solver: &mut Bot) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (mut rng, clock) = (fastrand::Rng::with_seed(seed), || Duration::ZERO);
    let mut player = Bot::new(&format!("level=6,memory_mb=1,seed={seed}"))?;
    let (mut game, mut samples) = (Game::new("connect4".parse()?)?, Vec::new());
    while game.outcome().is_none() {
        let ply = game.history().len();
        if let Some(features) = connect4_features(&game).filter(|_| ply >= 12 && rng.u32(..3) == 0)
        {
            let chance = solver.solve(&game, Limits::default().outcome_only(), &clock)?.chance;
            samples.push((features.map(f64::from).into(), f64::from(chance) / 10_000.0));
        }
        let mv = match ply < 4 || rng.u32(..10) == 0 {
            true => rng.choice(game.legal_moves().collect::<Vec<_>>()).ok_or("no move")?,
            false => player.choose(&game, Limits::default(), &clock)?.mv,
        };
        game.play(mv)?;
    }
    Ok(samples)
}

/// Logistic regression, by a Newton step for one weight after another.
fn fit(samples: &[Sample]) -> Vec<f64> {
    let mut weights = vec![0.0; samples.first().map_or(0, |sample| sample.0.len())];
    let mut logits = vec![0.0f64; samples.len()];
    for at in (0..weights.len()).cycle().take(SWEEPS * weights.len()) {
        // These begin with a pull towards 0, which holds the weights of rare features.
        let (mut slope, mut curve) = (-weights[at], 1.0);
        for ((features, share), logit) in samples.iter().zip(&logits) {
            let expected = 1.0 / (1.0 + (-logit).exp());
            slope += features[at] * (share - expected);
            curve += features[at].powi(2) * expected * (1.0 - expected);
        }
        weights[at] += slope / curve;
        logits.iter_mut().zip(samples).for_each(|(logit, it)| *logit += it.0[at] * slope / curve);
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, games, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train_four GAMES WEIGHTS".into());
    };
    let (mut solver, mut all) = (Bot::new("level=10")?, Vec::new());
    for seed in 0..games.parse()? {
        all.extend(samples(seed, &mut solver)?);
    }
    let weights: Vec<_> = fit(&all).iter().map(|weight| (weight * UNIT).round() as i32).collect();
    println!("{weights:?} from {} positions", all.len());
    Ok(std::fs::write(path, format!("{weights:?}\n"))?)
}
