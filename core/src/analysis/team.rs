//! What the threads of one search tell each other, beside what is in the table.

use crate::base::error::Result;
use crate::base::shared::{Arc, shared};
use crate::search::Claims;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

struct Notices {
    /// Whether the bot's own thought has gone on to proofs, and whether it is done or given up.
    is_proving: AtomicBool,
    is_over: AtomicBool,
    /// The helpers' nodes that the bot has not yet counted.
    nodes: AtomicUsize,
    claims: Claims,
}

/// A thought's place among those that search one position.
pub(super) struct Team {
    notices: Arc<Notices>,
    /// Whether the thought is the bot's own.
    leads: bool,
}

impl Team {
    pub(super) fn new() -> Result<Self> {
        let (is_proving, is_over, nodes) = Default::default();
        let notices = shared(Notices { is_proving, is_over, nodes, claims: Claims::new() })?;
        Ok(Self { notices, leads: true })
    }

    /// The place of a new helper.
    pub(super) fn join(&self) -> Self {
        Self { notices: self.notices.clone(), leads: false }
    }

    pub(super) fn leads(&self) -> bool {
        self.leads
    }

    pub(super) fn claims(&self) -> &Claims {
        &self.notices.claims
    }

    pub(super) fn is_proving(&self) -> bool {
        self.notices.is_proving.load(Relaxed)
    }

    pub(super) fn is_over(&self) -> bool {
        self.notices.is_over.load(Relaxed)
    }

    /// Tells of a stride of so many `nodes`. The leader gets those of its helpers since it last told.
    pub(super) fn report(&self, nodes: u64, is_proving: bool) -> u64 {
        if self.leads {
            self.notices.is_proving.store(is_proving, Relaxed);
            self.notices.nodes.swap(0, Relaxed) as u64
        } else {
            self.notices.nodes.fetch_add(nodes as usize, Relaxed);
            0
        }
    }
}

impl Drop for Team {
    /// The search is over when its leader leaves.
    fn drop(&mut self) {
        if self.leads {
            self.notices.is_over.store(true, Relaxed);
        }
    }
}
