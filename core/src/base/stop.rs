//! Ending a count early.

use core::sync::atomic::{AtomicBool, Ordering};

/// A flag that another thread may set. A count that sees it gives up, and its answer means nothing.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'a>(pub(crate) &'a AtomicBool);

impl Stop<'_> {
    #[inline(always)]
    pub(crate) fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
