//! `gridrules engine`: the protocols of GUIs and tournament managers.

mod clock;
mod gomocup;
mod gtp;
mod nboard;

use crate::search;
use anyhow::Result;
use gridrules_core::bots::Bot;
use gridrules_core::{Game, Move};
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

/// No command is so long. The rest of such a line is dropped.
const MOST_LINE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Engine {
    protocol: Protocol,
    /// How well it plays, from 1 to 10, with tenths up to 9
    #[arg(long, default_value = "10")]
    level: f32,
    /// Varies its play
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Think no longer than this about a move, whatever the clock allows, such as 500ms
    #[arg(short, long, value_parser = search::duration)]
    time: Option<Duration>,
    /// The size of its table, unless the client allows less
    #[arg(long, value_name = "MIB", default_value_t = 32)]
    memory: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    /// Gomoku, Renju and Caro, for Piskvork and tournament managers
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

    /// How long to think, where the clock `allows` so long, if it has a say.
    fn thinking_time(&self, allows: Option<Duration>) -> Option<Duration> {
        self.time.into_iter().chain(allows).min()
    }
}

/// The client's lines that are not blank, until it closes its end.
fn lines() -> impl Iterator<Item = String> {
    let next = || {
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        input
            .by_ref()
            .take(MOST_LINE_BYTES)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&len| len > 0)?;
        if bytes.len() as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some("line-too-long".into());
        }
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line: &String| !line.is_empty())
}

/// The first word of `line` in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// Plays the pass that is due in `game`, which some clients leave out.
fn pass_if_forced(game: &mut Game) -> Result<()> {
    if game.is_legal(Move::PASS) {
        game.play(Move::PASS)?;
    }
    Ok(())
}
