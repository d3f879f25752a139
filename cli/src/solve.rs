//! `gridrules solve`.

use crate::input::{Games, Input, Source, in_play};
use crate::output::{print_error, progress};
use crate::search::{self, Options};
use crate::{describe, line, workers};
use anyhow::{Context, Result, ensure};
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Choice, Task};
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
    /// Prove only win, draw or loss, which is often much faster than finding the exact score
    #[arg(long)]
    outcome_only: bool,
}

fn json_of(game: &Game, choice: &Choice) -> Result<Value> {
    let mut json = describe::choice_json(game, choice)?;
    json["nodes"] = json!(choice.nodes);
    Ok(json)
}

impl Solve {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let source = self.input.open()?;
        search::catch_interrupts()?;
        match source {
            Source::File(games) if games.indexes.len() > 1 => self.label_all(&games, out),
            source => self.show(&in_play(self.input.game(source)?)?, out),
        }
    }

    fn search(
        &self,
        bot: &mut Bot,
        game: &Game,
        threads: usize,
        report: impl Fn(Choice) -> Result<()>,
    ) -> Result<Choice> {
        let limits = self.options.limits();
        bot.start(
            Task::Solve,
            game,
            if self.outcome_only { limits.outcome_only() } else { limits },
        )?;
        workers::search_with_helpers(bot, threads, |bot| report(bot.result()?))?;
        Ok(bot.result()?)
    }

    fn show(&self, game: &Game, out: &mut dyn Write) -> Result<()> {
        let (mut bot, progress) = (self.options.bot()?, progress(None)?);
        let choice = self.search(&mut bot, game, self.options.threads_for_each(1), |choice| {
            let (best, nodes) = (describe::mv(game, choice.mv)?, choice.nodes);
            progress.set_message(format!("{nodes} nodes, best so far {best}"));
            Ok(())
        })?;
        let line = line::expected(bot, game, self.options.time)?;
        drop(progress);
        if self.options.json {
            let mut json = json_of(game, &choice)?;
            json["line"] = json!(line);
            return Ok(writeln!(out, "{json}")?);
        }
        writeln!(out, "{}", game.write_diagram())?;
        writeln!(out, "Best move  {}", describe::mv(game, choice.mv)?)?;
        writeln!(out, "Result     {}", describe::verdict(game, &choice))?;
        writeln!(
            out,
            "Score      {:+}, {}",
            choice.score,
            if choice.exact { "exact" } else { "not exact" }
        )?;
        Ok(writeln!(out, "Line       {}", line.join(" "))?)
    }

    /// Solves one game of a file. Returns its moves and score on a line, as the standard test sets have them.
    fn label(&self, bot: &mut Bot, games: &Games, index: usize) -> Result<String> {
        let game = in_play(self.input.game_at(games, index)?).with_context(|| games.name(index))?;
        let threads = self.options.threads_for_each(games.indexes.len());
        let choice = self.search(bot, &game, threads, |_| Ok(()))?;
        if self.options.json {
            let mut json = json_of(&game, &choice)?;
            json["game"] = json!(index + 1);
            return Ok(json.to_string());
        }
        // If the moves do not lead to the position from the standard start, print the position itself.
        let (mut replayed, moves) = (Game::new(game.rules())?, game.write_moves().to_string());
        let has_standard_start = !moves.is_empty()
            && replayed.play_all(game.history().iter().copied()).is_ok()
            && replayed.position_hash() == game.position_hash();
        let name = if has_standard_start { moves } else { format!("{};", game.write_position()) };
        let suffix = if choice.exact { "" } else { ", not exact" };
        Ok(format!("{name} {:+} # best {}{suffix}", choice.score, describe::mv(&game, choice.mv)?))
    }

    fn label_all(&self, games: &Games, out: &mut dyn Write) -> Result<()> {
        let (progress, mut refused) = (progress(Some(games.indexes.len()))?, 0);
        progress.enable_steady_tick(std::time::Duration::from_millis(200));
        let label = |bot: &mut Bot, index| self.label(bot, games, index);
        workers::map_in_order(&self.options, games.indexes.clone(), label, |label| {
            progress.inc(1);
            refused += usize::from(label.is_err());
            progress.suspend(|| match label {
                Ok(label) => Ok(writeln!(out, "{label}")?),
                Err(error) => {
                    print_error(format_args!("{error:#}"));
                    Ok(())
                }
            })
        })?;
        ensure!(refused == 0, "{refused} of {} positions were left out", games.indexes.len());
        Ok(())
    }
}
