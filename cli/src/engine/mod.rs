//! `gridrules engine`: the protocols of GUIs and tournament managers.

mod clock;
mod gomocup;
mod gtp;
mod inbox;
mod nboard;

use crate::search;
use anyhow::Result;
use gridrules_core::bots::Bot;
use gridrules_core::{Game, Move};
use std::io::Write;
use std::time::Duration;

/// The time per position when the client has set no limit of any kind.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Engine {
    /// The protocol that the GUI or tournament manager speaks
    protocol: Protocol,
    /// The playing strength, from 1 to 10; between 1 and 9 it may have a decimal, such as 4.5
    #[arg(long, default_value = "10")]
    level: f32,
    /// The seed for the engine's random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The time limit per move, such as 500ms, even if the game's clock allows more
    #[arg(short, long, value_parser = search::duration)]
    time: Option<Duration>,
    /// The size of the transposition table; a Gomocup manager may lower it
    #[arg(long, value_name = "MIB", default_value_t = 32)]
    memory: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    /// Gomoku, Renju and Caro, for Piskvork, Yixin-Board and tournament managers
    Gomocup,
    /// Reversi, for NBoard
    Nboard,
    /// Reversi, for Quarry and other clients of the Go Text Protocol
    Gtp,
}

impl Engine {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        // Standard output is flushed at each line's end, wherever it goes.
        match self.protocol {
            Protocol::Gomocup => gomocup::serve(self, out),
            Protocol::Nboard => nboard::serve(self, out),
            Protocol::Gtp => gtp::serve(self, out),
        }
    }

    fn bot(&self, memory: usize) -> Result<Bot> {
        Ok(Bot::new(&format!("level={},seed={},memory_mb={memory}", self.level, self.seed))?)
    }

    /// The shorter of `--time` and the time that the game's clock `allows`.
    fn thinking_time(&self, allows: Option<Duration>) -> Option<Duration> {
        self.time.into_iter().chain(allows).min()
    }
}

/// The first word of `line` in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// Passes if the side to move must, because some clients do not send passes.
fn pass_if_forced(game: &mut Game) -> Result<()> {
    if game.is_legal(Move::PASS) {
        game.play(Move::PASS)?;
    }
    Ok(())
}
