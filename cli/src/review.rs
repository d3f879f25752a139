//! `gridrules review`.

use crate::file::OutputFile;
use crate::input::Input;
use crate::output::progress;
use crate::search::{self, Options};
use crate::{chart, describe, workers};
use anyhow::{Result, ensure};
use gridrules_core::bots::{self, Grade};
use gridrules_core::{Game, Outcome, Player, Reason};
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
    /// Write an SVG chart of the first player's chance after each move
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace the SVG file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
}

/// A move's index in the game's history, and its review.
pub(crate) type Graded = (usize, bots::Review);

/// A grade's name and its annotation mark.
pub(crate) fn name_and_mark(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Best => ("best", ""),
        Grade::Good => ("good", ""),
        Grade::Inaccuracy => ("inaccuracy", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}

impl Review {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let game = self.input.game(self.input.open()?)?;
        ensure!(!game.history().is_empty(), "the game has no move to review");
        let svg = self.svg.as_ref().map(|path| OutputFile::create(path, self.force)).transpose()?;
        search::catch_interrupts()?;
        let moves = self.grade(&game)?;
        // Each output is written even if the other fails.
        let saved = svg.map_or(Ok(()), |file| save_chart(&game, &moves, file));
        let printed = if self.options.json {
            json_of(&game, &moves).and_then(|json| Ok(writeln!(out, "{json}")?))
        } else {
            show(&game, &moves, out)
        };
        saved.and(printed)
    }

    fn grade(&self, game: &Game) -> Result<Vec<Graded>> {
        let progress = progress(Some(game.history().len()))?;
        let parts = workers::map_chunks(&self.options, game.history().len(), |mut bot, plies| {
            let (mut part, mut reached) = (game.try_clone()?, plies.end);
            while part.history().len() > plies.end {
                part.undo()?;
            }
            // A review runs from the last move to the first. Stop it at the start of this thread's chunk.
            bot.start_review(&part, self.options.limits())?;
            search::run(&mut bot, |bot| {
                while reached > plies.start && bot.review(reached - 1).is_ok() {
                    reached -= 1;
                    progress.inc(1);
                }
                progress.tick();
                Ok(reached > plies.start)
            })?;
            Ok(Vec::from_iter(plies.filter_map(|ply| Some((ply, bot.review(ply).ok()?)))))
        })?;
        Ok(parts.concat())
    }
}

fn save_chart(game: &Game, moves: &[Graded], mut file: OutputFile) -> Result<()> {
    file.write_all(chart::svg(game, moves)?.as_bytes())?;
    file.save(moves.len() == game.history().len())
}

fn json_of(game: &Game, moves: &[Graded]) -> Result<Value> {
    let one = |(ply, review): &Graded| {
        Ok(json!({
            "ply": ply,
            "player": describe::key(review.player),
            "played": describe::mv(game, review.played)?,
            "best": describe::mv(game, review.best)?,
            "before": review.before,
            "after": review.after,
            "grade": name_and_mark(review.grade).0,
        }))
    };
    Ok(json!({
        "moves": moves.iter().map(one).collect::<Result<Vec<_>>>()?,
        "complete": moves.len() == game.history().len(),
        "outcome": describe::outcome_json(game.outcome()),
    }))
}

fn ending(game: &Game) -> Option<String> {
    let how = match game.reason() {
        Some(Reason::Resigned) => " by resignation",
        Some(Reason::OutOfTime) => " on time",
        Some(Reason::Agreed) => " by agreement",
        Some(Reason::Forfeited) => " by forfeit",
        _ => "",
    };
    game.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) => format!("{} won{how}", describe::symbol(winner)),
        Outcome::Draw => format!("Drawn{how}"),
    })
}

fn show(game: &Game, moves: &[Graded], out: &mut dyn Write) -> Result<()> {
    write!(out, "{}", game.write_diagram())?;
    ending(game).map_or(Ok(()), |ending| writeln!(out, "{ending}"))?;
    writeln!(out, "\n     Move    Chance")?;
    for (ply, review) in moves {
        let ((grade, mark), mover) = (name_and_mark(review.grade), describe::symbol(review.player));
        let played = describe::mv(game, review.played)? + mark;
        write!(out, "{:>3}. {mover} {played:<7}{:>5}", ply + 1, describe::percent(review.after))?;
        if !mark.is_empty() {
            let best = describe::mv(game, review.best)?;
            write!(out, "  {grade}: {best} had {}", describe::percent(review.before))?;
        }
        writeln!(out)?;
    }
    writeln!(out)?;
    for player in [Player::First, Player::Second] {
        let counts = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| {
            moves.iter().filter(|(_, it)| (it.player, it.grade) == (player, grade)).count()
        });
        let ([inaccuracies, mistakes, blunders], name) = (counts, describe::player(game, player));
        writeln!(
            out,
            "{name}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"
        )?;
    }
    if moves.len() < game.history().len() {
        writeln!(out, "Stopped after {} of {} moves", moves.len(), game.history().len())?;
    }
    Ok(())
}
