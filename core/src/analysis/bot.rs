//! The bot as its users see it.

use super::Choice;
use super::options::Options;
use super::thought::Thought;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::Random;
use crate::search::Table;
use crate::{Game, Move};
use core::fmt;
use core::time::Duration;

/// What a search needs from the world outside. Any function that tells the time is one.
pub trait Host {
    /// The time since any fixed moment. It is read every few dozen microseconds of thought.
    fn now(&self) -> Duration;

    /// Whether to end the search now, with the best move so far.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl<F: Fn() -> Duration> Host for F {
    fn now(&self) -> Duration {
        self()
    }
}

/// When a search must stop. Reaching a limit is success: there is always a legal move to give.
///
/// ```
/// use gridrules_core::bots::Limits;
/// use std::time::Duration;
///
/// let limits = Limits::default().time(Duration::from_millis(100)).nodes(1_000_000);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
}

impl Limits {
    /// Stops after this much thinking. The time between two slices does not count.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops once this many positions are searched, at the same point on every machine.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// A move at the bot's level. Without limits, it stops at the level's own budget.
    Choose,
    /// The exact score and a best move, whatever the level. Without limits, it runs until it has them.
    Solve,
    /// A score for every legal move, whatever the level. Without limits, it takes up to a second.
    Hints,
}

/// A computer player for any game. It keeps its tables from one search to the next.
pub struct Bot {
    options: Options,
    table: Table,
    /// Since the bot was made or reset. It varies play from one game to the next.
    searches: u64,
    thought: Option<Thought>,
}

impl Bot {
    /// A bot with `options` such as `"level=7,seed=42"`; case and spaces don't matter.
    ///
    /// | Key | Values | Default |
    /// |---|---|---|
    /// | `level` | 1 to 10 | 5 |
    /// | `seed` | Any `u64` | 0 |
    /// | `memory_mb` | The size of its tables, taken now: 1 to 65,536 MiB | 16 |
    /// | `book` | 0 turns the Connect Four opening book off | 1 |
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::read(options)?;
        Ok(Self { options, table: Table::new(options.memory_mb)?, searches: 0, thought: None })
    }

    /// Makes the bot as it was when new, so that it plays the same moves again.
    pub fn reset(&mut self) {
        self.table.clear();
        (self.searches, self.thought) = (0, None);
    }

    /// Searches for a move at the bot's level.
    pub fn choose(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.think(Task::Choose, game, limits, host)
    }

    /// Searches for the exact score and a best move. [`Choice::exact`] is false if a limit came first.
    pub fn solve(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.think(Task::Solve, game, limits, host)
    }

    fn think(
        &mut self,
        task: Task,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Choice> {
        let mut thought = self.begin(task, game, limits)?;
        thought.step(&mut self.table, Duration::MAX, host)?;
        self.keep(thought);
        self.result()
    }

    fn begin(&mut self, task: Task, game: &Game, limits: Limits) -> Result<Thought> {
        game.check_in_play()?;
        let random = Random::new(self.options.seed, self.searches);
        let thought = Thought::new(task, game, limits, &self.options, random)?;
        self.table.begin_search();
        Ok(thought)
    }

    /// The latest search gives way only once nothing can refuse the call.
    fn keep(&mut self, thought: Thought) {
        (self.searches, self.thought) = (self.searches + 1, Some(thought));
    }

    /// Begins a search that [`step`](Self::step) carries on, in place of any other. It copies the
    /// position, in time linear in the board that counts towards no limit.
    pub fn start(&mut self, task: Task, game: &Game, limits: Limits) -> Result<()> {
        self.begin(task, game, limits).map(|thought| self.keep(thought))
    }

    /// Thinks for about `slice`, and says whether the search is done. No work is redone.
    pub fn step(&mut self, slice: Duration, host: &impl Host) -> Result<bool> {
        self.thought.as_mut().ok_or_else(no_search)?.step(&mut self.table, slice, host)
    }

    /// The best move of the latest search, so far.
    pub fn result(&self) -> Result<Choice> {
        Ok(self.thought.as_ref().ok_or_else(no_search)?.result())
    }

    /// What the latest search, which must be for [`Task::Hints`], makes of a legal move so far.
    pub fn hint(&self, mv: Move) -> Result<Choice> {
        self.thought.as_ref().ok_or_else(no_search)?.hint(mv)
    }

    /// The play that the latest search expects, beginning with its best move, as far as its tables
    /// remember it.
    pub fn line(&self) -> Result<impl Iterator<Item = Move> + Clone + use<>> {
        Ok(self.thought.as_ref().ok_or_else(no_search)?.line(&self.table)?.into_moves())
    }
}

fn no_search() -> Error {
    Error::new(ErrorKind::NoSearch, "the bot has no search: start one first", [])
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("options", &self.options).finish_non_exhaustive()
    }
}
