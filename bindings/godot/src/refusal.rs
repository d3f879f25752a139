//! Why a call was refused. GDScript has no exceptions, so an object keeps that for a script to ask.

use godot::prelude::*;
use gridrules_constants::{GRIDRULES_BAD_ARGUMENT, GRIDRULES_INTERNAL_ERROR, of_error};

/// The default one stands for success.
#[derive(Default)]
pub(crate) struct Refusal {
    pub(crate) status: i32,
    pub(crate) message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self { status: GRIDRULES_BAD_ARGUMENT, message: message.into() }
    }

    pub(crate) fn bug() -> Self {
        let message = "internal error: this is a bug in gridrules".into();
        Self { status: GRIDRULES_INTERNAL_ERROR, message }
    }

    /// Stores a call's status, and returns its answer if it succeeded.
    pub(crate) fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        *self = Self::default();
        result.map_err(|refusal| *self = refusal).ok()
    }

    /// Shows the cause in the debugger, for a call that has no object to keep it.
    pub(crate) fn report(self) {
        godot_error!("gridrules: {}", self.message);
    }
}

impl From<gridrules_core::Error> for Refusal {
    fn from(error: gridrules_core::Error) -> Self {
        Self { status: of_error(error.kind()), message: error.to_string() }
    }
}
