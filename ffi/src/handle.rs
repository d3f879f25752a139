//! Making, using and freeing opaque handles.

use crate::failure::{Failure, Result, guard, required};
use crate::status::{gridrules_error, gridrules_status};
use std::alloc::{Layout, alloc};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A value that is poisoned, like a `Mutex`'s, if a panic may have left it half changed. The alignment
/// prevents false sharing between handles on different threads.
#[repr(align(128))]
pub(crate) struct Guarded<T> {
    poisoned: AtomicBool,
    value: T,
}

/// An opaque type of the header.
pub(crate) trait Handle: Sized {
    type Value;
    /// The parameter's name in error messages.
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

/// Runs `work`, and poisons the handle if it panics.
#[inline(always)]
fn poison_on_panic<R>(poisoned: &AtomicBool, work: impl FnOnce() -> Result<R>) -> Result<R> {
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

/// Borrows a call's second handle. A panic poisons only the call's main handle.
pub(crate) fn lend<H: Handle>(handle: Option<&H>) -> Result<&H::Value> {
    let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded();
    if poisoned.load(Relaxed) { Err(Failure::Poisoned) } else { Ok(value) }
}

/// Changes one handle while another is being created. It is poisoned if `work` panics.
#[cfg(feature = "search")]
pub(crate) fn lend_mut<H: Handle, R>(
    handle: Option<&mut H>,
    work: impl FnOnce(&mut H::Value) -> Result<R>,
) -> Result<R> {
    let Guarded { poisoned, value } = required(handle, H::NAME)?.guarded_mut();
    poison_on_panic(poisoned, || work(value))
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
        poison_on_panic(poisoned, || work(value))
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
        poison_on_panic(poisoned, || work(value))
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
