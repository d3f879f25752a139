//! Why a call was refused. GDScript has no exceptions, so an object keeps that for a script to ask.

use crate::constants::{GridRules, of_error};
use godot::prelude::*;

/// The default one stands for success.
#[derive(Default)]
pub(crate) struct Refusal {
    pub(crate) status: i32,
    pub(crate) message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self { status: GridRules::BAD_ARGUMENT, message: message.into() }
    }

    pub(crate) fn bug() -> Self {
        let message = "internal error: this is a bug in gridrules".into();
        Self { status: GridRules::INTERNAL_ERROR, message }
    }

    /// Keeps how a call went, and gives its answer if it has one.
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
