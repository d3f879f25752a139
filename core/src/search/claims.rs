//! How the threads of one search keep out of each other's way: ABDADA.
//!
//! Each thread searches the whole tree. It claims the moves that it is on, and leaves any that another
//! has claimed until last, by when the table usually has their values. A position's first move is
//! never left, since it most often makes the others needless.
//!
//! Only positions that have outlasted a stride take part, so small subtrees cost nothing. A claim only
//! changes the order of moves: one that is lost, or whose thread has gone, does no harm.

use crate::base::random::mix;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SLOTS: usize = 4096;

/// Something to be searched: a hash of a key and of what is asked there.
#[derive(Clone, Copy)]
pub(crate) struct Claim(u64);

impl Claim {
    pub(crate) fn new(key: u64, question: u64) -> Self {
        Self(mix(key ^ mix(question)))
    }

    fn tag(self) -> u32 {
        (self.0 >> 32) as u32 | 1
    }
}

pub(crate) struct Claims([AtomicU32; SLOTS]);

impl Claims {
    pub(crate) fn new() -> Self {
        Self([const { AtomicU32::new(0) }; SLOTS])
    }

    fn slot(&self, claim: Claim) -> &AtomicU32 {
        &self.0[claim.0 as usize % SLOTS]
    }

    /// Makes a claim, and says whether it is the first.
    pub(crate) fn make(&self, claim: Claim) -> bool {
        self.slot(claim).swap(claim.tag(), Relaxed) != claim.tag()
    }

    pub(crate) fn release(&self, claim: Claim) {
        _ = self.slot(claim).compare_exchange(claim.tag(), 0, Relaxed, Relaxed);
    }
}
