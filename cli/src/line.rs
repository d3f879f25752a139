//! The line of play behind a search's best move.

use crate::{describe, search};
use anyhow::Result;
use gridrules_core::Game;
use gridrules_core::bots::Bot;
use std::time::{Duration, Instant};

/// The names of the moves that `bot` expects in `game`. A proven line takes a search of its own, which
/// Ctrl-C or the time `limit` cuts short.
pub(crate) fn expected(mut bot: Bot, game: &Game, limit: Option<Duration>) -> Result<Vec<String>> {
    let began = Instant::now();
    bot.start_line()?;
    search::run(&mut bot, |_| Ok(limit.is_none_or(|limit| began.elapsed() < limit)))?;
    bot.line()?.map(|mv| describe::mv(game, mv)).collect()
}
