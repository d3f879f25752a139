//! Stopping a search from another thread.

use crate::failure::{guard, required};
use crate::handle::boxed;
use crate::status::{gridrules_error, gridrules_status};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{AcqRel, Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// A flag that ends the searches of the bots that it is attached to. Any thread may use it at any
/// time. Once triggered it stays so until it is reset, so a search that starts late still ends.
pub struct gridrules_cancel {
    triggered: AtomicBool,
    /// The caller, until they free it, and each bot and helper. `Arc` would end the process if memory ran out.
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

/// Makes a token that is not triggered. Free it with gridrules_cancel_free.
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

/// Gives up your hold on a token. It lives on while a bot has it attached.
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

/// Ends the searches of the token's bots as a limit would: each succeeds, with its best move so far.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_cancel_trigger(
    cancel: Option<&gridrules_cancel>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    set(cancel, true, error)
}

/// Lets searches run again.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_cancel_reset(
    cancel: Option<&gridrules_cancel>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    set(cancel, false, error)
}
