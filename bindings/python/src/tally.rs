//! The line counter of n × n tic-tac-toe.

use crate::arguments::Int;
use crate::refusal::Result;
use crate::values::PyPlayer;
use gridrules_core::tictactoe;
use pyo3::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[pyclass(frozen, module = "gridrules._native")]
pub(crate) struct Tally(Mutex<tictactoe::Tally>);

impl Tally {
    /// The lock is only taken while the GIL is held.
    fn held(&self) -> MutexGuard<'_, tictactoe::Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Tally {
    #[new]
    fn new(n: Int) -> Result<Self> {
        Ok(Self(Mutex::new(tictactoe::Tally::new(n.index())?)))
    }

    fn play(&self, row: Int, col: Int, player: Int) -> Result<PyPlayer> {
        Ok(self.held().play(row.index(), col.index(), player.player()?)?.into())
    }

    fn undo(&self, row: Int, col: Int, player: Int) -> Result<()> {
        Ok(self.held().undo(row.index(), col.index(), player.player()?)?)
    }

    fn reset(&self) {
        self.held().reset();
    }
}
