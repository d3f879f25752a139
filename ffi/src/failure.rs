//! Turning whatever goes wrong in a call into a status and a message.

use crate::status::{self, *};
use gridrules_core::Error;
use std::fmt::{self, Display, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[allow(clippy::large_enum_variant, reason = "a `Box` would abort if memory ran out")]
pub(crate) enum Failure {
    Core(Error),
    /// The pointer of this name is NULL.
    Null(&'static str),
    /// An argument is not what it must be.
    Argument {
        status: gridrules_status,
        name: &'static str,
        value: i64,
        expected: &'static str,
    },
    /// An item of the list of cells is not a cell.
    Cell {
        index: usize,
        value: u8,
    },
    NotUtf8 {
        status: gridrules_status,
        offset: usize,
    },
    ShortBuffer {
        needed: usize,
        capacity: usize,
    },
    OutOfMemory,
    Panic,
    Poisoned,
}

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    #[inline]
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Failure {
    pub(crate) fn argument(
        name: &'static str,
        value: impl TryInto<i64>,
        expected: &'static str,
    ) -> Self {
        let value = value.try_into().unwrap_or(i64::MAX);
        Self::Argument { status: GRIDRULES_BAD_ARGUMENT, name, value, expected }
    }

    fn status(&self) -> gridrules_status {
        match self {
            Self::Core(error) => status::of(error.kind()),
            Self::Null(_) => GRIDRULES_NULL_POINTER,
            Self::Argument { status, .. } | Self::NotUtf8 { status, .. } => *status,
            Self::Cell { .. } => GRIDRULES_BAD_ARGUMENT,
            Self::ShortBuffer { .. } => GRIDRULES_BUFFER_TOO_SMALL,
            Self::OutOfMemory => GRIDRULES_OUT_OF_MEMORY,
            Self::Panic | Self::Poisoned => GRIDRULES_INTERNAL_ERROR,
        }
    }

    fn position(&self) -> Option<usize> {
        match self {
            Self::Core(error) => error.position(),
            Self::Cell { index: at, .. } | Self::NotUtf8 { offset: at, .. } => Some(*at),
            _ => None,
        }
    }

    #[cold]
    #[inline(never)]
    fn report(&self, error: Option<&mut gridrules_error>) -> gridrules_status {
        if let Some(error) = error {
            let position = self.position().map_or(u32::MAX, |at| at as u32);
            *error = gridrules_error { status: self.status(), position, message: [0; _] };
            let [room @ .., _nul] = &mut error.message;
            // A message that does not fit is cut short, which is all that an error here means.
            let _ = write!(crate::buffer::Chars(room), "{self}");
        }
        self.status()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(error) => error.fmt(f),
            Self::Null(name) => write!(f, "{name} is NULL"),
            Self::Argument { name, value, expected, .. } => {
                write!(f, "{name} is {value}, but must be {expected}")
            }
            Self::Cell { index, value } => {
                write!(
                    f,
                    "cell {index} is {value}, but must be 0, 1 or 2, or 3 where the rules have a wall"
                )
            }
            Self::NotUtf8 { offset, .. } => write!(f, "the text is not UTF-8 at byte {offset}"),
            Self::ShortBuffer { needed, capacity } => {
                write!(f, "the buffer has room for {capacity}, but {needed} are needed")
            }
            Self::OutOfMemory => f.write_str("out of memory"),
            Self::Panic => f.write_str("internal error: this is a bug in gridrules"),
            Self::Poisoned => {
                f.write_str("this handle met an internal error earlier, and can only be freed")
            }
        }
    }
}

/// Runs the body of an exported function.
#[inline(always)]
pub(crate) fn guard(
    error: Option<&mut gridrules_error>,
    work: impl FnOnce() -> Result<()>,
) -> gridrules_status {
    let mut error = error;
    let reported = || work().map_or_else(|failure| failure.report(error.take()), |()| GRIDRULES_OK);
    catch_unwind(AssertUnwindSafe(reported)).unwrap_or_else(|_| Failure::Panic.report(error))
}

/// Refuses the pointer called `name` if it is NULL.
#[inline(always)]
pub(crate) fn required<T>(pointer: Option<T>, name: &'static str) -> Result<T> {
    match pointer {
        Some(pointer) => Ok(pointer),
        None => Err(Failure::Null(name)),
    }
}
