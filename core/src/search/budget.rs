//! The clock, and amounts of time and nodes.

use core::time::Duration;

/// What a search needs from the world outside. Any function that tells the time is one.
pub trait Host {
    /// The time since any fixed moment. A search reads it every few dozen microseconds.
    fn now(&self) -> Duration;

    /// Whether to end the search now, with the best move found so far.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl<F: Fn() -> Duration> Host for F {
    fn now(&self) -> Duration {
        self()
    }
}

/// What a search has spent, or may spend.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    pub(crate) time: Duration,
    pub(crate) nodes: u64,
}

impl Budget {
    pub(crate) const UNLIMITED: Self = Self { time: Duration::MAX, nodes: u64::MAX };

    /// Half of the nodes if they are limited, so that the clock cannot change a search. Otherwise half
    /// of the time.
    pub(crate) fn half(self) -> Self {
        match self.nodes {
            u64::MAX => Self { time: self.time / 2, ..Self::UNLIMITED },
            nodes => Self { nodes: nodes / 2, ..Self::UNLIMITED },
        }
    }

    pub(crate) fn with_max_nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    pub(crate) fn has_reached(self, limit: Self) -> bool {
        self.time >= limit.time || self.nodes >= limit.nodes
    }
}
