//! What a search is asked for, and what stops it.

use crate::search::Budget;
use core::time::Duration;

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
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<usize>,
    pub(crate) outcome_only: bool,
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

    /// Looks no further than this many plies, from 1 to 60, and uses no book. Forced moves go deeper.
    #[must_use]
    pub fn depth(self, plies: usize) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Stops once win, draw or loss is proven, which is often much sooner than the exact score.
    #[must_use]
    pub fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }

    pub(super) fn budget(self) -> Budget {
        Budget { time: self.time.unwrap_or(Duration::MAX), nodes: self.nodes.unwrap_or(u64::MAX) }
    }

    /// Whether it limits the time, the nodes or the depth.
    pub(crate) fn is_limited(&self) -> bool {
        self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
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
