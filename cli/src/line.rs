//! The line of play behind a search's best move.

use crate::{describe, search};
use anyhow::Result;
use gridrules_core::Game;
use gridrules_core::bots::Bot;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const GLANCE: Duration = Duration::from_millis(100);

/// The names of the moves that `bot` expects in `game`. A proven line takes a search that nothing can stop,
/// so it is left behind on Ctrl-C or after `patience`, and the line is then the best move alone.
pub(crate) fn expected(bot: Bot, game: &Game, patience: Option<Duration>) -> Result<Vec<String>> {
    let (began, best, (sender, receiver)) = (Instant::now(), bot.result()?.mv, mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(bot.line().map(Vec::from_iter)).is_ok())?;
    let is_wanted = || !search::is_stopped() && patience.is_none_or(|time| began.elapsed() < time);
    let moves = loop {
        match receiver.recv_timeout(GLANCE) {
            Ok(moves) => break moves?,
            Err(RecvTimeoutError::Timeout) if is_wanted() => {}
            Err(_) => break vec![best],
        }
    };
    moves.into_iter().map(|mv| describe::mv(game, mv)).collect()
}
