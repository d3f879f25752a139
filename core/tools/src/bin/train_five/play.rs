//! Self-play, labelled by the bot's own search.

use crate::Result;
use crate::games::{Label, Ply, Record};
use fastrand::Rng;
use gridrules_core::bots::{Bot, Choice, Limits};
use gridrules_core::{Game, Move};
use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

/// The games between two resets of the bots, which are where a run can be taken up again.
const BATCH: usize = 50;
/// How much of a label comes from the next one, and not from its own search. Later knows better, but
/// also has the mistakes in between.
const HINDSIGHT: f32 = 0.7;
/// How many moves in a hundred are a weak player's, since a search meets bad positions too.
const SLIPS: u32 = 5;
/// A longer game is a draw in all but name, and has little more to teach.
const MOST_PLIES: usize = 110;

struct Players {
    bot: Bot,
    weak: Bot,
    nodes: u64,
}

fn choose(bot: &mut Bot, game: &Game, nodes: u64) -> Result<Choice> {
    Ok(bot.choose(game, Limits::default().nodes(nodes), &|| Duration::ZERO)?)
}

/// A few stones near each other, mostly on the usual board, with chances for both sides.
fn opening(name: &str, judge: &mut Bot, rng: &mut Rng) -> Result<Game> {
    loop {
        let side = if rng.u32(..8) == 0 { rng.usize(11..=22) } else { 15 };
        let mut game = Game::new(format!("{name}:rows={side},cols={side}").parse()?)?;
        let (span, plies) = (rng.usize(4..=9), rng.usize(2..=9));
        let (top, left) = (rng.usize(..=side - span), rng.usize(..=side - span));
        for _ in 0..plies {
            game.play(Move::at((top + rng.usize(..span)) * side + left + rng.usize(..span))).ok();
        }
        if game.outcome().is_none()
            && choose(judge, &game, 300)?.chance.abs_diff(5000) < rng.u32(1000..5000)
        {
            return Ok(game);
        }
    }
}

fn one_game(name: &str, players: &mut Players, rng: &mut Rng) -> Result<Record> {
    let mut game = opening(name, &mut players.bot, rng)?;
    // For each ply of the bots: its label, whether it was forced, and whether it was the best.
    let mut trail = Vec::new();
    while let Some(mover) = game.to_move().filter(|_| game.history().len() < MOST_PLIES) {
        let choice = choose(&mut players.bot, &game, players.nodes)?;
        let Some(best) = choice.mv.cell() else { break };
        let is_forced = !game.winning_moves(mover.opponent())?.is_empty();
        let slips = !is_forced && choice.outcome.is_none() && rng.u32(..100) < SLIPS;
        let mv = if slips { choose(&mut players.weak, &game, 1000)?.mv } else { choice.mv };
        let label = Label { best, chance: choice.chance as f32 / 10_000.0 };
        trail.push((label, is_forced, mv == choice.mv && choice.outcome.is_none()));
        game.play(mv)?;
        if choice.plies.is_some_and(|plies| plies <= 5) {
            break;
        }
    }
    for at in (1..trail.len()).rev() {
        let later = 1.0 - trail[at].0.chance;
        if let (label, _, true) = &mut trail[at - 1] {
            label.chance += HINDSIGHT * (later - label.chance);
        }
    }
    let labels = trail.iter().map(|&(label, is_forced, _)| (!is_forced).then_some(label));
    let labels = std::iter::repeat_n(None, game.history().len() - trail.len()).chain(labels);
    let plies = game.history().iter().zip(labels);
    let plies = plies.filter_map(|(mv, label)| Some(Ply { cell: mv.cell()?, label }));
    Ok(Record { side: game.rules().rows(), plies: plies.collect() })
}

fn text(records: &[Record]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// Fills `path` with `games` games of the rules of that `name`, keeping the whole batches that are there.
pub(crate) fn games(
    path: &str,
    name: &str,
    seed: u64,
    games: usize,
    (level, nodes): (u32, u64),
) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let there = Record::read_all(path)?;
    let first = there.len() / BATCH * BATCH;
    fs::write(path, text(&there[..first]))?;
    let bot = |level: u32| Bot::new(&format!("level={level},memory_mb=1,seed={seed}"));
    for batch in (first..games).step_by(BATCH) {
        let mut players = Players { bot: bot(level)?, weak: bot(4)?, nodes };
        let mut rng = Rng::with_seed(seed << 32 | batch as u64);
        let records = (batch..games.min(batch + BATCH))
            .map(|_| one_game(name, &mut players, &mut rng))
            .collect::<Result<Vec<_>>>()?;
        file.write_all(text(&records).as_bytes())?;
    }
    Ok(())
}
