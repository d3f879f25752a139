//! Fits the deviations of Reversi's ProbCut by least squares: `probcut POSITIONS core/src/engines/reversi/probcut.in`.
//!
//! Positions from weak self-play are searched to each depth, and near the end solved. The fit says how far
//! a deep value lies from a shallow one.

use gridrules_core::bots::{Bot, Limits};
use gridrules_core::reversi::network::DISC;
use gridrules_core::reversi::probcut::{SCALE, endgame_features, midgame_features};
use gridrules_core::{Game, reversi};
use std::error::Error;
use std::ops::RangeInclusive;
use std::time::Duration;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MAX_DEPTH: usize = 12;
/// The empty cells of the positions for the midgame and for the endgame.
const EMPTIES: [RangeInclusive<usize>; 2] = [22..=54, 12..=22];
/// Games are decided in closer positions than this, in discs.
const MAX_LEAD: f64 = 16.0;

/// The features of a pair of searches, and how far apart their values were, in discs.
type Sample<const N: usize> = ([i32; N], f64);

/// A position of weak self-play with this many `empties` that is not lopsided.
fn position(empties: usize, player: &mut Bot) -> Result<Game> {
    loop {
        let mut game = Game::new("reversi".parse()?)?;
        while game.outcome().is_none() && game.pieces().iter().sum::<usize>() < 64 - empties {
            game.play(player.choose(&game, Limits::default(), &|| Duration::ZERO)?.mv)?;
        }
        if game.outcome().is_none() && evaluation(&game)?.abs() <= MAX_LEAD {
            return Ok(game);
        }
    }
}

fn evaluation(game: &Game) -> Result<f64> {
    let (discs, mover) = (game.bitboards()?, game.to_move().ok_or("the game is over")?);
    let (own, other) = (discs[mover.index()], discs[mover.opponent().index()]);
    Ok(f64::from(reversi::evaluate(own, other)) / 100.0)
}

fn value(bot: &mut Bot, game: &Game, limits: Limits) -> Result<f64> {
    bot.solve(game, limits, &|| Duration::ZERO)?;
    Ok(bot.reversi_value()?)
}

/// The values at each depth from 0 to `max_depth`.
fn values(bot: &mut Bot, game: &Game, max_depth: usize) -> Result<Vec<f64>> {
    bot.reset();
    let searched = (1..=max_depth).map(|depth| value(bot, game, Limits::default().depth(depth)));
    std::iter::once(evaluation(game)).chain(searched).collect()
}

/// The weights of the features in the standard deviation, by Gauss–Jordan on the normal equations.
fn fit<const N: usize>(samples: &[Sample<N>]) -> [i32; N] {
    // A normal distribution's standard deviation is this many times its mean absolute deviation.
    let unit = std::f64::consts::FRAC_PI_2.sqrt() * f64::from(DISC * SCALE);
    let mut rows = [([0.0; N], 0.0); N];
    for (features, error) in samples {
        for (row, &feature) in rows.iter_mut().zip(features) {
            (0..N).for_each(|at| row.0[at] += f64::from(feature) * f64::from(features[at]));
            row.1 += f64::from(feature) * error.abs() * unit;
        }
    }
    for at in 0..N {
        let pivot = rows[at];
        for (_, row) in rows.iter_mut().enumerate().filter(|(other, _)| *other != at) {
            let factor = row.0[at] / pivot.0[at];
            (0..N).for_each(|col| row.0[col] -= factor * pivot.0[col]);
            row.1 -= factor * pivot.1;
        }
    }
    std::array::from_fn(|at| (rows[at].1 / rows[at].0[at]).round() as i32)
}

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().collect();
    let [_, count, path] = &args[..] else { return Err("usage: probcut POSITIONS FILE".into()) };
    let (mut player, mut bot) = (Bot::new("level=5,book=0")?, Bot::new("level=10,memory_mb=4")?);
    let (mut rng, mut midgame, mut endgame) = (fastrand::Rng::with_seed(1), Vec::new(), Vec::new());
    for _ in 0..count.parse()? {
        let empties = rng.usize(EMPTIES[0].clone());
        let values = values(&mut bot, &position(empties, &mut player)?, MAX_DEPTH)?;
        for deep in 3..=MAX_DEPTH {
            for shallow in (deep % 2..=deep / 2).step_by(2) {
                let features = midgame_features(deep as i32, shallow as i32, empties as i32);
                midgame.push((features, values[deep] - values[shallow]));
            }
        }
    }
    for _ in 0..count.parse()? {
        let empties = rng.usize(EMPTIES[1].clone());
        let game = position(empties, &mut player)?;
        let values = values(&mut bot, &game, empties / 2)?;
        let exact = value(&mut bot, &game, Limits::default())?;
        for shallow in (2 - empties % 2..values.len()).step_by(2) {
            endgame
                .push((endgame_features(shallow as i32, empties as i32), exact - values[shallow]));
        }
    }
    Ok(std::fs::write(path, format!("({:?}, {:?})\n", fit(&midgame), fit(&endgame)))?)
}
