//! Converts errors to the exceptions of `_errors.py`.

use gridrules_constants::{GRIDRULES_INTERNAL_ERROR, GRIDRULES_OUT_OF_MEMORY, of_error};
use gridrules_core::{Error, ErrorKind};
use pyo3::prelude::*;
use std::collections::TryReserveError;
use std::fmt::{Display, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// An error that can be made without the GIL.
#[allow(clippy::large_enum_variant, reason = "a `Box` would abort if memory ran out")]
pub(crate) enum Refusal {
    Core(Error),
    Ours(ErrorKind, String, Option<usize>),
    OutOfMemory,
    Internal(&'static str),
    Python(PyErr),
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub(crate) fn argument(message: String) -> Self {
        Self::Ours(ErrorKind::BadArgument, message, None)
    }

    /// Whether the cause is the caller's input, and not a lack of memory or a bug.
    pub(crate) fn is_of_input(&self) -> bool {
        match self {
            Self::Core(error) => error.kind() != ErrorKind::OutOfMemory,
            Self::Ours(..) => true,
            Self::OutOfMemory | Self::Internal(_) | Self::Python(_) => false,
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<TryReserveError> for Refusal {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Refusal> for PyErr {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        let arguments = match refusal {
            Refusal::Core(error) => (error.to_string(), of_error(error.kind()), error.position()),
            Refusal::Ours(kind, message, position) => (message, of_error(kind), position),
            Refusal::OutOfMemory => ("out of memory".into(), GRIDRULES_OUT_OF_MEMORY, None),
            Refusal::Internal(message) => (message.into(), GRIDRULES_INTERNAL_ERROR, None),
            Refusal::Python(error) => return error,
        };
        Python::attach(|py| {
            let errors = py.import("gridrules._errors");
            let made = errors.and_then(|errors| errors.call_method1("refusal", arguments));
            made.map_or_else(|failure| failure, PyErr::from_value)
        })
    }
}

pub(crate) const BUG: Refusal = Refusal::Internal("internal error: this is a bug in gridrules");

/// Turns a panic into a refusal.
#[inline(always)]
pub(crate) fn guard<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(BUG))
}

/// `collect`, except that it does not end the process if memory runs out.
#[inline]
pub(crate) fn collected<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    try_collected(items.map(Ok))
}

/// As `collected`, but stops at the first error.
#[inline]
pub(crate) fn try_collected<T>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve(items.size_hint().0)?;
    for item in items {
        all.try_reserve(1)?;
        all.push(item?);
    }
    Ok(all)
}

/// `to_string`, except that it does not end the process if memory runs out.
pub(crate) fn written(text: impl Display) -> Result<String> {
    struct Fallible(String);
    impl Write for Fallible {
        fn write_str(&mut self, part: &str) -> std::fmt::Result {
            self.0.try_reserve(part.len()).map_err(|_| std::fmt::Error)?;
            self.0.write_str(part)
        }
    }
    let mut out = Fallible(String::new());
    write!(out, "{text}").map_err(|_| Refusal::OutOfMemory)?;
    Ok(out.0)
}
