//! Returns players and outcomes as members of the enums in `_constants.py`.

use crate::refusal::{self, collected};
use gridrules_constants::{of_outcome, of_player};
use gridrules_core::{Move, Outcome, Player};
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::type_hint_identifier;
use std::sync::OnceLock;

const ENUMS: [&str; 2] = ["Player", "Outcome"];
/// The members of each enum, by value. They are looked up once, since calling an enum is slow.
static MEMBERS: [OnceLock<Vec<Py<PyAny>>>; 2] = [const { OnceLock::new() }; 2];

/// The member of `ENUMS[ENUM]` that has this value.
pub(crate) struct Member<const ENUM: usize>(pub(crate) i32);
pub(crate) type PyPlayer = Member<0>;
pub(crate) type PyOutcome = Member<1>;

pub(crate) fn look_up_members(py: Python<'_>) -> PyResult<()> {
    let constants = py.import("gridrules._constants")?;
    for (name, members) in ENUMS.into_iter().zip(&MEMBERS) {
        let all = constants.getattr(name)?.try_iter()?.map(|member| Ok(member?.unbind()));
        let all = all.collect::<PyResult<_>>()?;
        members.get_or_init(|| all);
    }
    Ok(())
}

impl From<Option<Player>> for PyPlayer {
    fn from(player: Option<Player>) -> Self {
        Self(of_player(player))
    }
}

impl From<Option<Outcome>> for PyOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        Self(of_outcome(outcome))
    }
}

impl<'py, const ENUM: usize> IntoPyObject<'py> for Member<ENUM> {
    type Target = PyAny;
    type Output = Borrowed<'static, 'py, PyAny>;
    type Error = std::convert::Infallible;
    const OUTPUT_TYPE: PyStaticExpr = type_hint_identifier!("gridrules._constants", ENUMS[ENUM]);

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        Ok(MEMBERS[ENUM].wait()[self.0 as usize].bind_borrowed(py))
    }
}

pub(crate) fn numbers(moves: impl IntoIterator<Item = Move>) -> refusal::Result<Vec<i32>> {
    collected(moves.into_iter().map(i32::from))
}
