//! The members of the enums in `_values.py`. They are looked up once, since calling an enum is slow.

use gridrules_core::{Move, Outcome, Player};
use pyo3::prelude::*;
use std::sync::OnceLock;

static PLAYERS: OnceLock<Vec<Py<PyAny>>> = OnceLock::new();
static OUTCOMES: OnceLock<Vec<Py<PyAny>>> = OnceLock::new();

/// A cell that is not part of the board.
pub(crate) const WALL: u8 = 3;

pub(crate) fn prepare(py: Python<'_>) -> PyResult<()> {
    let values = py.import("gridrules._values")?;
    for (name, members) in [("Player", &PLAYERS), ("Outcome", &OUTCOMES)] {
        let all = values.getattr(name)?.try_iter()?.map(|member| Ok(member?.unbind()));
        let all = all.collect::<PyResult<_>>()?;
        members.get_or_init(|| all);
    }
    Ok(())
}

/// One of those members, by its value.
pub(crate) struct Member(&'static OnceLock<Vec<Py<PyAny>>>, u8);

impl Member {
    pub(crate) fn cell(number: u8) -> Self {
        Self(&PLAYERS, number)
    }
}

pub(crate) fn of_player(player: Option<Player>) -> u8 {
    player.map_or(0, |player| 1 + player.index() as u8)
}

impl From<Option<Player>> for Member {
    fn from(player: Option<Player>) -> Self {
        Self::cell(of_player(player))
    }
}

impl From<Option<Outcome>> for Member {
    fn from(outcome: Option<Outcome>) -> Self {
        let value = match outcome {
            None => 0,
            Some(Outcome::Won(player)) => of_player(Some(player)),
            Some(Outcome::Draw) => 3,
        };
        Self(&OUTCOMES, value)
    }
}

impl<'py> IntoPyObject<'py> for Member {
    type Target = PyAny;
    type Output = Borrowed<'static, 'py, PyAny>;
    type Error = std::convert::Infallible;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        Ok(self.0.wait()[usize::from(self.1)].bind_borrowed(py))
    }
}

pub(crate) fn numbers(moves: impl IntoIterator<Item = Move>) -> crate::refusal::Result<Vec<i32>> {
    crate::refusal::collected(moves.into_iter().map(i32::from))
}
