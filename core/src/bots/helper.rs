//! More threads for one search.
//!
//! A helper is a copy of the bot's worker, and searches in the bot's table. What it leaves there is its only
//! result, and no thread waits for another. So a helper may come and go at any time.

use super::Host;
use super::analysis::Analysis;
use crate::base::Result;
use crate::search::{Engine, Table, Worker};
use core::fmt;
use core::time::Duration;

/// One more thread's share in a bot's search, from [`Bot::helper`](super::Bot::helper).
///
/// ```
/// use gridrules_core::Game;
/// use gridrules_core::bots::{Bot, Limits, Task};
/// use std::time::{Duration, Instant};
///
/// let began = Instant::now();
/// let clock = || began.elapsed();
/// let game = Game::new("connect:rows=5,cols=5".parse()?)?;
/// let mut bot = Bot::new("")?;
/// bot.start(Task::Solve, &game, Limits::default())?;
/// let mut helper = bot.helper()?;
/// std::thread::scope(|scope| {
///     scope.spawn(|| helper.step(Duration::MAX, &clock));
///     bot.step(Duration::MAX, &clock)
/// })?;
/// assert_eq!(bot.result()?.score, 0);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
pub struct Helper(Option<(Worker, Engine, Table)>);

impl Helper {
    /// Levels 1 to 9 are defined by their work, so a helper of theirs has nothing to do.
    pub(super) fn new(analysis: &mut Analysis, table: &Table) -> Result<Self> {
        if analysis.worker.is_done() || analysis.is_weakened() {
            return Ok(Self(None));
        }
        let engine = analysis.new_engine()?;
        Ok(Self(Some((analysis.worker.helper()?, engine, table.share()))))
    }

    /// Works for about `slice`, and returns whether it has no more to do. That is so once the bot's search
    /// is done or abandoned, or the helper itself has reached the end or a limit.
    pub fn step(&mut self, slice: Duration, host: &impl Host) -> Result<bool> {
        let Some((worker, engine, table)) = &mut self.0 else { return Ok(true) };
        worker.step(engine, table, slice, host)
    }
}

impl fmt::Debug for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Helper").finish_non_exhaustive()
    }
}
