//! Stopping a search from another thread.

use crate::failure::{guard, required};
use crate::handle::boxed;
use crate::status::{gridrules_error, gridrules_status};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{AcqRel, Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// A cancel token: a flag that stops the searches of every bot that it is attached to. Any thread
/// may trigger or reset it at any time. It stays triggered until you reset it, so it also stops a
/// search that starts later.
pub struct gridrules_cancel {
    triggered: AtomicBool,
    /// The reference count: the caller, and each bot and helper. `Arc` would abort if memory ran out.
    owners: AtomicUsize,
}

/// A counted reference to a token.
pub(crate) struct Token(NonNull<gridrules_cancel>);

impl Token {
    /// `cancel` is NULL, or a token that has not been freed.
    pub(crate) unsafe fn share(cancel: *const gridrules_cancel) -> Option<Self> {
        let token = Self(NonNull::new(cancel.cast_mut())?);
        token.get().owners.fetch_add(1, Relaxed);
        Some(token)
    }

    fn get(&self) -> &gridrules_cancel {
        // SAFETY: the token lives while it has an owner, and this is one.
        unsafe { self.0.as_ref() }
    }

    pub(crate) fn is_triggered(&self) -> bool {
        self.get().triggered.load(Relaxed)
    }
}

impl Clone for Token {
    fn clone(&self) -> Self {
        self.get().owners.fetch_add(1, Relaxed);
        Self(self.0)
    }
}

impl Drop for Token {
    fn drop(&mut self) {
        if self.get().owners.fetch_sub(1, AcqRel) == 1 {
            // SAFETY: `boxed` made it, and this was its last owner.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}

/// Creates a cancel token that is not triggered. Free it with gridrules_cancel_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_cancel_new(
    out: Option<&mut *mut gridrules_cancel>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    guard(error, || {
        let out = required(out, "out")?;
        *out = std::ptr::null_mut();
        *out = boxed(gridrules_cancel { triggered: false.into(), owners: 1.into() })?;
        Ok(())
    })
}

/// Frees a token. This is safe while it is attached, because each bot keeps its own reference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_cancel_free(cancel: *mut gridrules_cancel) {
    drop(NonNull::new(cancel).map(Token));
}

fn set(
    cancel: Option<&gridrules_cancel>,
    triggered: bool,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // A weaker store would be a plain write on x86, which helgrind takes for a race.
    guard(error, || {
        required(cancel, "cancel").map(|cancel| cancel.triggered.store(triggered, SeqCst))
    })
}

/// Stops the searches of every bot that has this token, as if they had reached a limit. Each search
/// succeeds, with the best move found so far.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_cancel_trigger(
    cancel: Option<&gridrules_cancel>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    set(cancel, true, error)
}

/// Clears the token, so that new searches can run.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_cancel_reset(
    cancel: Option<&gridrules_cancel>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    set(cancel, false, error)
}
