//! More threads for one search.
//!
//! A helper is a copy of the bot's thought that works in the bot's table. It gives no answer but what it
//! leaves there, and nobody waits for anybody, so it may come and go at any time.

use super::Host;
use super::thought::Thought;
use crate::base::error::Result;
use crate::search::Table;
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
pub struct Helper(pub(super) Option<(Thought, Table)>);

impl Helper {
    /// Thinks for about `slice`, and says whether it has no more to do. That is so once the bot's search
    /// is done or given up, or the helper has got to the end or to a limit by itself.
    pub fn step(&mut self, slice: Duration, host: &impl Host) -> Result<bool> {
        self.0.as_mut().map_or(Ok(true), |(thought, table)| thought.step(table, slice, host))
    }
}

impl fmt::Debug for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Helper").finish_non_exhaustive()
    }
}
