//! Self-play, labelled by the bot's own search and solver.

use crate::Result;
use crate::sample::{BYTES, Sample};
use fastrand::Rng;
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move, Player};
use std::fs::File;
use std::io::Write;
use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// For each move of the midgame.
    pub(crate) nodes: u64,
    /// With so many free cells or fewer, a position is solved.
    pub(crate) solved_from: usize,
    /// How much of a label comes from what happened later in the game, and not from its own search.
    /// Later knows better, but also has the mistakes in between.
    pub(crate) hindsight: f32,
}

/// The games between two resets of the bot, which are where a run can be taken up again.
const BATCH: u32 = 100;

fn sample(
    game: &Game,
    scratch: &mut Game,
    mover: Player,
    label: f32,
    number: u32,
) -> Result<Sample> {
    let cells: Vec<_> = game.cells().collect();
    let discs = |player| {
        cells
            .iter()
            .enumerate()
            .fold(0, |discs, (cell, &disc)| discs | u64::from(disc == Some(player)) << cell)
    };
    scratch.set_position(&cells, Some(mover.opponent()))?;
    let placements =
        [game, scratch].map(|game| game.legal_moves().filter(|&mv| mv != Move::PASS).count() as u8);
    Ok(Sample {
        own: discs(mover),
        other: discs(mover.opponent()),
        placements,
        label,
        game: number,
    })
}

/// A game with a random opening and a few random moves later, since a search meets bad positions too.
fn one_game(bot: &mut Bot, rng: &mut Rng, effort: Effort, number: u32) -> Result<Vec<Sample>> {
    let mut game = Game::new("reversi".parse()?)?;
    let (mut scratch, opening) = (game.clone(), rng.usize(4..14));
    // Each position, and whether its move was the bot's.
    let mut trail = Vec::new();
    while let Some(mover) = game.to_move() {
        let (ply, free) = (game.history().len(), 64 - game.pieces().iter().sum::<usize>());
        let mut mv = rng.choice(game.legal_moves().collect::<Vec<_>>()).ok_or("no move")?;
        if free < 7 {
            break;
        } else if ply >= opening {
            let choice = if free <= effort.solved_from {
                bot.solve(&game, Limits::default(), &|| Duration::ZERO)?
            } else {
                bot.choose(&game, Limits::default().nodes(effort.nodes), &|| Duration::ZERO)?
            };
            if rng.u32(..100) >= if choice.exact { 25 } else { 7 } {
                mv = choice.mv;
            }
            trail.push((
                sample(&game, &mut scratch, mover, choice.score as f32, number)?,
                mv == choice.mv && !choice.exact,
            ));
        }
        game.play(mv)?;
    }
    for at in (1..trail.len()).rev() {
        let later = -trail[at].0.label;
        if let (sample, true) = &mut trail[at - 1] {
            sample.label += effort.hindsight * (later - sample.label);
        }
    }
    Ok(trail.into_iter().map(|(sample, _)| sample).collect())
}

/// Fills `path` with `games` games, keeping the whole batches that are there already.
pub(crate) fn games(path: &str, seed: u64, games: u32, effort: Effort) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let there = Sample::read_all(path)?;
    let first = there.last().map_or(0, |last| last.game / BATCH * BATCH);
    file.set_len((BYTES * there.partition_point(|sample| sample.game < first)) as u64)?;
    let mut bot = Bot::new(&format!("level=10,memory_mb=1,seed={seed}"))?;
    for batch in (first..games).step_by(BATCH as usize) {
        let (mut rng, mut bytes) = (Rng::with_seed(seed << 32 | u64::from(batch)), Vec::new());
        bot.reset();
        for number in batch..games.min(batch + BATCH) {
            bytes.extend(
                one_game(&mut bot, &mut rng, effort, number)?.iter().flat_map(Sample::bytes),
            );
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}
