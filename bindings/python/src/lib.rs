//! `gridrules._native`: the part of the Python package that calls core.
//!
//! `_native.pyi` is generated from this crate: after changing a signature or a docstring, run
//! `maturin generate-stubs --out bindings/python` in the repository's root.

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
mod tree;
mod values;

use pyo3::prelude::*;

// Games and in-place NumPy boards rely on the GIL, so a free-threaded Python must turn it on.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        archive::Archive, batch::Batch, bot::Bot, checks::check_move, checks::check_win,
        game::Game, tally::Tally, tree::Tree,
    };
    use pyo3::prelude::*;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(py: Python<'_>) -> PyResult<()> {
        crate::values::look_up_members(py)
    }
}
