//! Making an allocation fail, or the library panic, on this thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Fault {
    #[default]
    None,
    /// The allocation that comes after so many others fails.
    Allocation(usize),
    Panic,
}

thread_local! {
    static PENDING: Cell<Fault> = const { Cell::new(Fault::None) };
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Faulty;

// SAFETY: it passes every call on to the system's allocator, or fails it.
unsafe impl GlobalAlloc for Faulty {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if let Fault::Allocation(later) = PENDING.get() {
            PENDING.set(later.checked_sub(1).map_or(Fault::None, Fault::Allocation));
            if later == 0 {
                return std::ptr::null_mut();
            }
        }
        LIVE_BYTES.set(LIVE_BYTES.get() + layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get() - layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Faulty = Faulty;

/// Called wherever the library begins work on a handle.
pub(crate) fn panic_if_asked() {
    if PENDING.get() == Fault::Panic {
        PENDING.set(Fault::None);
        // No hook runs, so no message is captured and taken for a leak.
        std::panic::resume_unwind(Box::new("an injected bug"));
    }
}

/// Runs `work` with `fault` pending, and says whether it struck.
pub(super) fn with<R>(fault: Fault, work: impl FnOnce() -> R) -> (R, bool) {
    PENDING.set(fault);
    let result = work();
    (result, PENDING.replace(Fault::None) == Fault::None && fault != Fault::None)
}

pub(super) fn assert_no_leak<R>(work: impl FnOnce() -> R) -> R {
    let before = LIVE_BYTES.get();
    let result = work();
    assert_eq!(LIVE_BYTES.get(), before, "leaked");
    result
}
