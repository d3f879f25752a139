//! Cancelling perft and playouts.

use core::sync::atomic::{AtomicBool, Ordering};

/// A flag that another thread may set. Work that sees it returns early, with a meaningless result.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'a>(pub(crate) &'a AtomicBool);

impl Stop<'_> {
    #[inline(always)]
    pub(crate) fn is_set(self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
