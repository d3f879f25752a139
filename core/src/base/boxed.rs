//! Fallible allocation of a `Box`. `Box::try_new` is not yet stable.

use super::{Result, memory::exhausted};
use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;

/// `Box::new(value)`, except that it does not end the process if memory runs out.
pub(crate) fn boxed<T>(value: T) -> Result<Box<T>> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the size is not zero.
    let memory = unsafe { alloc(Layout::new::<T>()) }.cast::<T>();
    if memory.is_null() {
        return Err(exhausted::<T>(1));
    }
    // SAFETY: `memory` is fresh from the global allocator, and laid out for a `T`.
    unsafe {
        memory.write(value);
        Ok(Box::from_raw(memory))
    }
}

/// The auto traits of `Game` and `Bot`, which every trait object inside them must have too.
pub(crate) trait AutoTraits:
    Send + Sync + core::panic::UnwindSafe + core::panic::RefUnwindSafe + 'static
{
}

impl<T> AutoTraits for T where
    T: Send + Sync + core::panic::UnwindSafe + core::panic::RefUnwindSafe + 'static
{
}
