//! A value with several owners, which fails with an error. `Arc::try_new` is not yet stable.

use super::boxed::boxed;
use super::error::Result;
use alloc::boxed::Box;
use core::ops::Deref;
use core::ptr::NonNull;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::{AcqRel, Relaxed};

struct Counted<T> {
    owners: AtomicUsize,
    value: T,
}

pub(crate) struct Shared<T>(NonNull<Counted<T>>);

// SAFETY: any owner may read the value and the last drops it, which is what these bounds allow.
unsafe impl<T: Send + Sync> Send for Shared<T> {}
// SAFETY: a reference can only read the value, or become an owner.
unsafe impl<T: Send + Sync> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Result<Self> {
        Ok(Self(Box::leak(boxed(Counted { owners: AtomicUsize::new(1), value })?).into()))
    }

    #[inline(always)]
    fn counted(&self) -> &Counted<T> {
        // SAFETY: it lives while it has an owner, and this is one.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.counted().value
    }
}

impl<T> Clone for Shared<T> {
    /// The count cannot overflow: each owner comes with allocations of its own, even if it is leaked.
    fn clone(&self) -> Self {
        self.counted().owners.fetch_add(1, Relaxed);
        Self(self.0)
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        if self.counted().owners.fetch_sub(1, AcqRel) == 1 {
            // SAFETY: it came from a box, and this was its last owner.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}
