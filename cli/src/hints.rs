//! `gridrules hints`.

use crate::input::{Input, in_play};
use crate::output::progress;
use crate::search::{self, Options};
use crate::{describe, line, workers};
use anyhow::Result;
use gridrules_core::bots::Task;
use serde_json::json;
use std::io::Write;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub(crate) struct Hints {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
    /// Show only the best N moves [default: 10, or all with --json]
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,
}

/// How many moves are shown without `--top` or `--json`.
const DEFAULT_TOP: usize = 10;

impl Hints {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let game = in_play(self.input.game(self.input.open()?)?)?;
        search::catch_interrupts()?;
        let (mut bot, progress) = (self.options.bot()?, progress(None)?);
        bot.start(Task::Hints, &game, self.options.limits())?;
        workers::search_with_helpers(&mut bot, self.options.threads_for_each(1), |bot| {
            progress.set_message(format!("depth {}", bot.result()?.depth));
            Ok(())
        })?;
        let default_top = if self.options.json { usize::MAX } else { DEFAULT_TOP };
        let moves = bot.ranking()?;
        let shown = moves.iter().take(self.top.map_or(default_top, NonZeroUsize::get));
        let hints = shown.map(|&mv| bot.hint(mv)).collect::<Result<Vec<_>, _>>()?;
        let line = line::expected(bot, &game, self.options.time)?;
        drop(progress);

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
