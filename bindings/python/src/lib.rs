//! `gridrules._native`: what the Python package needs of core. `_native.pyi` has its types.

#![allow(clippy::unit_arg, reason = "`Ok(call())` says that a call cannot be refused")]

mod archive;
mod arguments;
mod arrays;
mod batch;
mod bot;
mod checks;
mod game;
mod lent;
mod pace;
mod refusal;
mod shared;
mod tally;
mod values;

use pyo3::prelude::*;

// A game relies on the GIL to make threads take turns.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        archive::Archive, batch::Batch, bot::Bot, checks::check_move, checks::check_win,
        game::Game, tally::Tally,
    };
    use pyo3::prelude::*;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::values::prepare(module.py())
    }
}
