//! Making, using and freeing opaque handles.

use crate::failure::{Failure, Result, guard, required};
use crate::status::{gridrules_error, gridrules_status};
use std::alloc::{Layout, alloc};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A value that a panic may have left half changed. It has cache lines to itself, so that threads
/// with neighbouring handles do not slow each other.
#[repr(align(128))]
pub(crate) struct Guarded<T> {
    poisoned: AtomicBool,
    value: T,
}

/// An opaque type of the header.
pub(crate) trait Handle: Sized {
    type Value;
    /// What messages call a pointer to it.
    const NAME: &'static str;

    fn wrap(guarded: Guarded<Self::Value>) -> Self;
    fn guarded(&self) -> &Guarded<Self::Value>;
    fn guarded_mut(&mut self) -> &mut Guarded<Self::Value>;
}

/// Declares that `$handle`, a struct around a [`Guarded`] `$value`, is a [`Handle`].
macro_rules! handle {
    ($handle:ident, $value:ty, $name:literal) => {
        impl $crate::handle::Handle for $handle {
            type Value = $value;
            const NAME: &'static str = $name;

            fn wrap(guarded: Guarded<$value>) -> Self {
                Self(guarded)
            }

            fn guarded(&self) -> &Guarded<$value> {
                &self.0
            }

            fn guarded_mut(&mut self) -> &mut Guarded<$value> {
                &mut self.0
            }
        }
    };
}
pub(crate) use handle;

/// Poisons a handle unless `work` returns.
#[inline(always)]
fn watched<R>(poisoned: &AtomicBool, work: impl FnOnce() -> Result<R>) -> Result<R> {
    struct Poison<'a>(&'a AtomicBool);
    impl Drop for Poison<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    if poisoned.load(Relaxed) {
        return Err(Failure::Poisoned);
    }
    let poison = Poison(poisoned);
    #[cfg(test)]
    crate::tests::faults::panic_if_asked();
    let result = work();
    std::mem::forget(poison);
    result
}

/// Reads a handle for the sake of another, which alone is poisoned if the call panics.
pub(crate) fn lend<H: Handle>(handle: Option<&H>) -> Result<&H::Value> {
    let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded();
    if poisoned.load(Relaxed) { Err(Failure::Poisoned) } else { Ok(value) }
}

/// Changes a handle in the making of another. It is poisoned if `work` panics.
#[cfg(feature = "search")]
pub(crate) fn lend_mut<H: Handle, R>(
    handle: Option<&mut H>,
    work: impl FnOnce(&mut H::Value) -> Result<R>,
) -> Result<R> {
    let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded_mut();
    watched(poisoned, || work(value))
}

/// The body of a function that reads a handle.
#[inline(always)]
pub(crate) fn read<H: Handle>(
    handle: Option<&H>,
    error: Option<&mut gridrules_error>,
    work: impl FnOnce(&H::Value) -> Result<()>,
) -> gridrules_status {
    guard(error, || {
        let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded();
        watched(poisoned, || work(value))
    })
}

/// The body of a function that changes a handle.
#[inline(always)]
pub(crate) fn change<H: Handle>(
    handle: Option<&mut H>,
    error: Option<&mut gridrules_error>,
    work: impl FnOnce(&mut H::Value) -> Result<()>,
) -> gridrules_status {
    guard(error, || {
        let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded_mut();
        watched(poisoned, || work(value))
    })
}

/// The body of a constructor.
pub(crate) fn create<H: Handle>(
    out: Option<&mut *mut H>,
    error: Option<&mut gridrules_error>,
    make: impl FnOnce() -> Result<H::Value>,
) -> gridrules_status {
    guard(error, || {
        let out = required(out, "out")?;
        *out = std::ptr::null_mut();
        #[cfg(test)]
        crate::tests::faults::panic_if_asked();
        let handle = H::wrap(Guarded { poisoned: AtomicBool::new(false), value: make()? });
        *out = boxed(handle)?;
        Ok(())
    })
}

/// `Box::into_raw(Box::new(value))`, except that it does not end the process if memory runs out.
pub(crate) fn boxed<T>(value: T) -> Result<*mut T> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the size is not zero.
    let memory = unsafe { alloc(Layout::new::<T>()) }.cast::<T>();
    if memory.is_null() {
        return Err(Failure::OutOfMemory);
    }
    // SAFETY: `memory` is fresh and laid out for a `T`.
    unsafe { memory.write(value) };
    Ok(memory)
}

/// The body of a destructor. `handle` is NULL, or came from [`create`] and is not used again.
pub(crate) unsafe fn free<H: Handle>(handle: *mut H) {
    if !handle.is_null() {
        // SAFETY: `create` allocated it as a `Box` would.
        drop(unsafe { Box::from_raw(handle) });
    }
}
