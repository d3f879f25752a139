//! `gridrules hints`.

use crate::input::{Input, in_play};
use crate::output::progress;
use crate::search::{self, Options};
use crate::{describe, line, workers};
use anyhow::Result;
use gridrules_core::bots::Task;
use serde_json::json;
use std::cmp::Reverse;
use std::io::Write;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub(crate) struct Hints {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
    /// Show only the best so many moves [default: 10, or all in JSON]
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,
}

/// The moves that a person is shown.
const USUAL_TOP: usize = 10;

impl Hints {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let game = in_play(self.input.game(self.input.open()?)?)?;
        search::catch_interrupts()?;
        let (moves, progress) = (Vec::from_iter(game.legal_moves()), progress(None)?);
        let parts = workers::share(&self.options, moves.len(), |mut bot, run| {
            bot.start_among(Task::Hints, &game, moves[run].iter().copied(), self.options.limits())?;
            search::run(&mut bot, |bot| {
                progress.set_message(format!("depth {}", bot.result()?.depth));
                Ok(true)
            })?;
            Ok(bot)
        })?;
        let mut hints = Vec::new();
        for bot in &parts {
            bot.ranking()?
                .into_iter()
                .try_for_each(|mv| bot.hint(mv).map(|hint| hints.push(hint)))?;
        }
        hints.sort_by_key(|hint| Reverse((hint.chance, hint.score)));
        let leader =
            parts.into_iter().find(|bot| bot.result().is_ok_and(|it| it.mv == hints[0].mv));
        let line = match leader {
            Some(bot) => line::expected(bot, &game, self.options.time)?,
            None => vec![describe::mv(&game, hints[0].mv)?],
        };
        drop(progress);

        let usual = if self.options.json { usize::MAX } else { USUAL_TOP };
        hints.truncate(self.top.map_or(usual, NonZeroUsize::get));
        if self.options.json {
            let hints = hints.iter().map(|hint| describe::choice_json(&game, hint));
            let hints = hints.collect::<Result<Vec<_>>>()?;
            return Ok(writeln!(out, "{}", json!({ "hints": hints, "line": line }))?);
        }
        writeln!(out, "{}\nMove  Chance  Score", game.write_diagram())?;
        for hint in &hints {
            let (name, chance) = (describe::mv(&game, hint.mv)?, describe::percent(hint.chance));
            writeln!(
                out,
                "{name:<6}{chance:>6}{:>+7}  {}",
                hint.score,
                describe::verdict(&game, hint)
            )?;
        }
        if hints.len() < moves.len() {
            writeln!(out, "and {} more", moves.len() - hints.len())?;
        }
        Ok(writeln!(out, "\nLine  {}", line.join(" "))?)
    }
}
