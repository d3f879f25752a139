//! What a bot is working on: one search, or a series of them.

use super::Host;
use super::opening::Opening;
use super::review::Reviewing;
use super::thought::Thought;
use crate::base::error::Result;
use crate::search::Table;
use core::time::Duration;

// A bot has only one, so a box would save nothing.
#[allow(clippy::large_enum_variant)]
pub(super) enum Job {
    Search(Thought),
    Review(Reviewing),
    Opening(Opening),
}

impl Job {
    pub(super) fn is_at_level(&self) -> bool {
        matches!(self, Self::Search(thought) if thought.is_at_level())
    }

    /// Thinks for about `slice`, and says whether the job is done.
    pub(super) fn step(
        &mut self,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        match self {
            Self::Search(thought) => thought.step(table, slice, host),
            Self::Review(series) => series.step(table, slice, host),
            Self::Opening(series) => series.step(table, slice, host),
        }
    }
}

/// Searches that follow one from another.
pub(super) trait Series {
    /// The search under way, if one is.
    fn current(&mut self) -> &mut Option<Thought>;

    /// Begins the next search, unless there is no more to do. If that fails it can be tried again.
    fn begin(&mut self) -> Result<Option<Thought>>;

    /// Takes in a search that is done.
    fn finish(&mut self, thought: &Thought) -> Result<()>;

    /// Leaves nothing more to do.
    fn stop(&mut self);

    fn step(&mut self, table: &mut Table, slice: Duration, host: &dyn Host) -> Result<bool> {
        let (began, mut left) = (host.now(), slice);
        loop {
            if self.current().is_none() {
                *self.current() = self.begin()?;
                table.begin_search();
            }
            let Some(thought) = self.current() else { return Ok(true) };
            let is_done = thought.step(table, left, host)?;
            if let Some(thought) = self.current().take_if(|_| is_done) {
                if host.is_cancelled() {
                    self.stop();
                    return Ok(true);
                }
                self.finish(&thought)?;
            }
            left = slice.saturating_sub(host.now().saturating_sub(began));
            if left.is_zero() {
                return Ok(false);
            }
        }
    }
}
