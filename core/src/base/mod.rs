//! The types that every layer uses: players, moves, shapes, sets of cells, errors and memory.

pub(crate) mod bits;
#[allow(unsafe_code)]
pub(crate) mod boxed;
pub(crate) mod error;
pub(crate) mod grid;
pub(crate) mod memory;
pub(crate) mod random;
pub(crate) mod settings;
pub(crate) mod shape;
#[cfg(feature = "search")]
pub(crate) mod shared;
pub(crate) mod span;
pub(crate) mod stop;
pub(crate) mod topology;
pub(crate) mod value;
