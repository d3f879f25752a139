//! What the threads of one search share, besides the table.

use super::Claims;
use crate::base::{Arc, Result, shared};
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[derive(Default)]
pub(super) struct SharedState {
    /// Whether the main thread has gone on from iterative deepening to proving.
    pub(super) is_proving: AtomicBool,
    pub(super) is_stopped: AtomicBool,
    /// The helpers' nodes that the main thread has not yet counted.
    helper_nodes: AtomicUsize,
    pub(super) claims: Claims,
}

/// One thread's part in a search. When the main thread's is dropped, the helpers stop.
pub(super) struct Thread {
    pub(super) shared: Arc<SharedState>,
    pub(super) is_main: bool,
}

impl Thread {
    pub(super) fn main() -> Result<Self> {
        Ok(Self { shared: shared(SharedState::default())?, is_main: true })
    }

    pub(super) fn helper(&self) -> Self {
        Self { shared: self.shared.clone(), is_main: false }
    }

    /// Reports the nodes searched since the last call. The main thread gets its helpers' new nodes back.
    pub(super) fn report(&self, nodes: u64, is_proving: bool) -> u64 {
        if self.is_main {
            self.shared.is_proving.store(is_proving, Relaxed);
            self.shared.helper_nodes.swap(0, Relaxed) as u64
        } else {
            self.shared.helper_nodes.fetch_add(nodes as usize, Relaxed);
            0
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if self.is_main {
            self.shared.is_stopped.store(true, Relaxed);
        }
    }
}
