//! ABDADA: how the threads of one search avoid searching the same moves.
//!
//! Every thread searches the whole tree. It claims the moves that it is searching, and defers a move
//! that another thread has claimed. By the time it comes back, the table usually has the move's value.
//! A position's first move is never deferred, as it most often causes the cutoff.
//!
//! Only positions that outlast a clock check take part, so small subtrees cost nothing. A claim only
//! changes the order of moves. So one that is lost, or whose thread has gone, does no harm.

use crate::base::mix;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SLOTS: usize = 4096;

/// A hash of a position's key and of the work to be done there.
#[derive(Clone, Copy)]
pub(crate) struct Claim(u64);

impl Claim {
    pub(crate) fn new(key: u64, work: u64) -> Self {
        Self(mix(key ^ mix(work)))
    }

    fn tag(self) -> u32 {
        (self.0 >> 32) as u32 | 1
    }
}

pub(crate) struct Claims([AtomicU32; SLOTS]);

impl Default for Claims {
    fn default() -> Self {
        Self([const { AtomicU32::new(0) }; SLOTS])
    }
}

impl Claims {
    fn slot(&self, claim: Claim) -> &AtomicU32 {
        &self.0[claim.0 as usize % SLOTS]
    }

    /// Makes a claim. Returns false if another thread had made it already.
    pub(crate) fn make(&self, claim: Claim) -> bool {
        self.slot(claim).swap(claim.tag(), Relaxed) != claim.tag()
    }

    pub(crate) fn release(&self, claim: Claim) {
        _ = self.slot(claim).compare_exchange(claim.tag(), 0, Relaxed, Relaxed);
    }
}
