//! Compares `chance` with the results of self-play: `chances RULES GAMES SEED [NODES [LEVEL]]`.
//!
//! For each tenth of the scale it prints the positions, their mean chance and their mean result. It also
//! gives, for each quarter of the game, the factor on `engines::spread` that would fit these games best.
//! Fit on one seed, and check on another.

use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Outcome};
use std::error::Error;
use std::time::Duration;

/// Each game begins with from 2 to so many random moves near the middle, so that not all are even.
const RANDOM_PLIES: usize = 10;

struct Sample {
    /// Both from 0 to 1, for the side to move.
    chance: f64,
    result: f64,
    quarter: usize,
}

fn play(
    mut game: Game,
    bot: &mut Bot,
    nodes: u64,
    random: &mut fastrand::Rng,
) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (rules, mut seen) = (game.rules(), Vec::new());
    let is_near = |at: usize, side: usize| rules.gravity() || (2 * at).abs_diff(side - 1) <= 7;
    for _ in 0..random.usize(2..=RANDOM_PLIES) {
        let is_near = |cell| {
            is_near(cell / rules.cols(), rules.rows()) && is_near(cell % rules.cols(), rules.cols())
        };
        let moves: Vec<_> =
            game.legal_moves().filter(|mv| mv.cell().is_some_and(is_near)).collect();
        random.choice(moves).map(|mv| game.play(mv)).transpose()?;
    }
    while let Some(mover) = game.to_move() {
        let choice = bot.choose(&game, Limits::default().nodes(nodes), &|| Duration::ZERO)?;
        seen.push((
            mover,
            choice.chance,
            4 * game.pieces().iter().sum::<usize>() / game.cells().len(),
        ));
        game.play(choice.mv)?;
    }
    let sample = |(mover, chance, quarter)| {
        let result = match game.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == mover),
            _ => 0.5,
        };
        Sample { chance: f64::from(chance) / 10_000.0, result, quarter }
    };
    Ok(seen.into_iter().map(sample).collect())
}

/// What a `chance` would be if the spread were `factor` times as wide.
fn respread(chance: f64, factor: f64) -> f64 {
    let lead = 2.0 * chance - 1.0;
    0.5 + 0.5 * lead / (lead * lead + factor * factor * (1.0 - lead * lead)).sqrt()
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().collect();
    let [_, rules, games, seed, rest @ ..] = &args[..] else {
        return Err("usage: chances RULES GAMES SEED [NODES [LEVEL]]".into());
    };
    let nodes = rest.first().map_or(Ok(10_000), |nodes| nodes.parse())?;
    let level = rest.get(1).map_or("10", String::as_str);
    let mut bot = Bot::new(&format!("level={level},book=0,seed={seed}"))?;
    let (mut random, mut samples) = (fastrand::Rng::with_seed(seed.parse()?), Vec::new());
    for _ in 0..games.parse()? {
        samples.extend(play(Game::new(rules.parse()?)?, &mut bot, nodes, &mut random)?);
    }
    for tenth in 0..10 {
        let within: Vec<_> =
            samples.iter().filter(|it| ((it.chance * 10.0) as usize).min(9) == tenth).collect();
        let mean = |of: fn(&Sample) -> f64| {
            100.0 * within.iter().map(|it| of(it)).sum::<f64>() / within.len() as f64
        };
        if !within.is_empty() {
            let (chance, result) = (mean(|it| it.chance), mean(|it| it.result));
            println!(
                "{:>6} positions: chance {chance:4.1}, result {result:4.1}, off by {:+.1}",
                within.len(),
                result - chance
            );
        }
    }
    for quarter in 0..4 {
        let error = |factor: &f64| {
            let within = samples.iter().filter(|it| it.quarter == quarter);
            within.map(|it| (respread(it.chance, *factor) - it.result).powi(2)).sum::<f64>()
        };
        let best =
            (-50..=50).map(|step| 1.05f64.powi(step)).min_by(|a, b| error(a).total_cmp(&error(b)));
        println!("quarter {}: the best factor is {:.2}", quarter + 1, best.unwrap_or(1.0));
    }
    Ok(())
}
