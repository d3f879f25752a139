//! Amounts of thinking.

use core::time::Duration;

/// So much time and so many nodes: what a search has spent, or may.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    pub(crate) time: Duration,
    pub(crate) nodes: u64,
}

impl Budget {
    pub(crate) const UNLIMITED: Self = Self { time: Duration::MAX, nodes: u64::MAX };

    /// A limit on nodes is halved in preference to one on time, so that the clock changes nothing.
    pub(crate) fn half(self) -> Self {
        match self.nodes {
            u64::MAX => Self { time: self.time / 2, ..Self::UNLIMITED },
            nodes => Self { nodes: nodes / 2, ..Self::UNLIMITED },
        }
    }

    pub(crate) fn within(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    pub(crate) fn has_reached(self, limit: Self) -> bool {
        self.time >= limit.time || self.nodes >= limit.nodes
    }
}
