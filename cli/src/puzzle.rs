//! `gridrules puzzle`.

use crate::{describe, line, search};
use anyhow::Result;
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::{Game, Rules};
use serde_json::json;
use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(clap::Args)]
pub(crate) struct Puzzle {
    /// The game, such as connect4, gomoku, renju or reversi
    rules: Rules,
    /// From 1 to 5
    #[arg(short, long, value_name = "N", default_value_t = 2)]
    difficulty: usize,
    /// Any number; the same seed gives the same puzzle [default: the number of today, in UTC]
    #[arg(short, long, value_name = "N")]
    seed: Option<u64>,
    /// Print the solution too
    #[arg(long)]
    solution: bool,
    /// Print JSON, with the solution
    #[arg(long)]
    json: bool,
}

impl Puzzle {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let today = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / (24 * 60 * 60);
        let seed = self.seed.unwrap_or(today);
        let (mut game, mut bot) = (Game::new(self.rules)?, Bot::new(&format!("seed={seed}"))?);
        bot.start_making_puzzle(&game, self.difficulty)?;
        search::run(&mut bot, |_| Ok(true))?;
        let puzzle = bot.made_puzzle()?;
        game.play_all(bot.line()?)?;

        match puzzle.plies {
            0 => bot.start(Task::Solve, &game, Limits::default()),
            plies => bot.start_puzzle(&game, plies, Limits::default()),
        }?;
        search::run(&mut bot, |_| Ok(true))?;
        let line = line::expected(bot, &game, None)?;
        if self.json {
            let json = json!({
                "seed": seed,
                "moves": game.write_moves().to_string(),
                "position": game.write_position().to_string(),
                "solution": describe::mv(&game, puzzle.solution)?,
                "plies": puzzle.plies,
                "line": line,
            });
            return Ok(writeln!(out, "{json}")?);
        }
        write!(out, "{}", game.write_diagram())?;
        match puzzle.plies {
            0 => writeln!(out, "Find the only move that wins."),
            plies => writeln!(out, "Find the only move that wins in {}.", plies.div_ceil(2)),
        }?;
        writeln!(out, "\nSeed      {seed}\nMoves     {}", game.write_moves())?;
        if self.solution {
            writeln!(out, "Solution  {}", line.join(" "))?;
        }
        Ok(())
    }
}
