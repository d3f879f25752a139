//! The host's allocator.

use crate::failure::{Failure, guard};
use crate::status::{gridrules_error, gridrules_status};
use libc::{c_void, size_t};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Returns `size` bytes at a multiple of `alignment`, or NULL if there is no room. The size is never
/// 0, and the alignment is a power of two.
pub type gridrules_allocate_function = Option<
    unsafe extern "C" fn(size: size_t, alignment: size_t, context: *mut c_void) -> *mut c_void,
>;

/// Frees memory that was allocated with this `size` and `alignment`.
pub type gridrules_free_function = Option<
    unsafe extern "C" fn(
        memory: *mut c_void,
        size: size_t,
        alignment: size_t,
        context: *mut c_void,
    ),
>;

#[derive(Clone, Copy)]
struct Hooks {
    allocate: unsafe extern "C" fn(size_t, size_t, *mut c_void) -> *mut c_void,
    free: unsafe extern "C" fn(*mut c_void, size_t, size_t, *mut c_void),
    context: *mut c_void,
}

/// The host's functions if it has given any, and otherwise the system's.
struct Allocator {
    hooks: UnsafeCell<Option<Hooks>>,
    /// How many blocks are allocated. Each must be freed by the functions that made it.
    blocks: AtomicUsize,
}

// SAFETY: the hooks change only while no other thread is in the library, and may be called from any thread.
unsafe impl Sync for Allocator {}

// The unit tests have an allocator of their own, so ffi/tests/hosts/allocator.c tests this one.
#[cfg_attr(not(test), global_allocator)]
static ALLOCATOR: Allocator =
    Allocator { hooks: UnsafeCell::new(None), blocks: AtomicUsize::new(0) };

impl Allocator {
    fn hooks(&self) -> Option<Hooks> {
        // SAFETY: as for `Sync`.
        unsafe { *self.hooks.get() }
    }
}

// SAFETY: each call goes to the system's allocator, or to functions that promise the same.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is the same.
        let memory = unsafe {
            match self.hooks() {
                Some(it) => (it.allocate)(layout.size(), layout.align(), it.context).cast(),
                None => System.alloc(layout),
            }
        };
        self.blocks.fetch_add(usize::from(!memory.is_null()), Relaxed);
        memory
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        self.blocks.fetch_sub(1, Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe {
            match self.hooks() {
                Some(it) => (it.free)(memory.cast(), layout.size(), layout.align(), it.context),
                None => System.dealloc(memory, layout),
            }
        }
    }

    /// The system can often grow a block in place.
    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's contract is the same, and it says that the new layout is valid.
        unsafe {
            if self.hooks().is_none() {
                return System.realloc(memory, layout, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(memory, layout.size().min(size));
                self.dealloc(memory, layout);
            }
            moved
        }
    }
}

/// Makes the library get all of its memory from `allocate`, and give it back to `release`. Each is
/// passed your `context`, and is called on whichever thread called the library. Two NULLs restore
/// the system's allocator. Call this while no handle exists, or it is refused, and while no other
/// thread is in the library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_set_allocator(
    allocate: gridrules_allocate_function,
    release: gridrules_free_function,
    context: *mut c_void,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    guard(error, || {
        let hooks = match (allocate, release) {
            (Some(allocate), Some(free)) => Some(Hooks { allocate, free, context }),
            (None, None) => None,
            (None, _) => return Err(Failure::Null("allocate")),
            (_, None) => return Err(Failure::Null("release")),
        };
        let blocks = ALLOCATOR.blocks.load(Relaxed);
        if blocks > 0 {
            let expected = "0: free every handle before you change the allocator";
            return Err(Failure::argument("the number of blocks in use", blocks, expected));
        }
        // SAFETY: the caller says that no other thread is in the library.
        unsafe { *ALLOCATOR.hooks.get() = hooks };
        Ok(())
    })
}
