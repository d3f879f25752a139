//! A batch and its arrays. `_batch.py` checks the arguments, and holds the lock.

use crate::arguments::{Int, Text, each};
use crate::arrays::{self, Fresh, narrowed};
use crate::game::Game;
use crate::lent::{Lent, Loan};
use crate::pace;
use crate::refusal::{Refusal, Result, collected};
use gridrules_core::batch::{self, Arrays};
use gridrules_core::{Error, Rules};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A step over up to this many cells takes under a millisecond, and keeps the GIL.
const BRIEF_CELLS: usize = 300_000;
/// Making or copying a game costs about as much as this many steps of it.
const STEPS_A_COPY: usize = 8;

type Numbers<'py> = Bound<'py, PyArray1<i64>>;

#[pyclass(frozen, module = "gridrules._native")]
pub(crate) struct Batch {
    rules: Rules,
    planes: usize,
    #[pyo3(get)]
    games: usize,
    batch: Lent<batch::Batch>,
    /// A step sets these in the same call, so that Ctrl-C cannot leave them out of date. Other changes
    /// clear them, and they are filled on the next read: a batch that only stores positions skips that.
    arrays: Mutex<Option<Py<PyTuple>>>,
}

impl Batch {
    fn around(batch: batch::Batch) -> Self {
        let (rules, planes, games) = (batch.rules(), batch.planes(), batch.games().len());
        Self { rules, planes, games, batch: Lent::new(batch), arrays: Mutex::default() }
    }

    fn loan(&self, py: Python<'_>) -> Result<Loan<'_, batch::Batch>> {
        let message = "another thread was working on this batch when the process was forked";
        self.batch.take(py, || Err(Refusal::Internal(message)))
    }

    /// Does `work`, which costs about as much as this many `steps` of one game.
    fn work<R: Send>(
        &self,
        py: Python<'_>,
        steps: usize,
        work: impl FnOnce(&mut batch::Batch) -> Result<R> + Send,
    ) -> Result<R> {
        let cells = steps.saturating_mul(self.rules.rows() * self.rules.cols());
        self.loan(py)?.work(py, cells > BRIEF_CELLS, work)
    }

    fn held(&self) -> MutexGuard<'_, Option<Py<PyTuple>>> {
        self.arrays.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes new arrays, calls `fill` on them, and stores them.
    fn fill_arrays(
        &self,
        py: Python<'_>,
        fill: impl FnOnce(&mut batch::Batch, Arrays<'_>) -> std::result::Result<(), Error> + Send,
    ) -> Result<()> {
        let Self { rules, planes, games, .. } = *self;
        let planes = || Fresh::new(py, &[games, rules.rows(), rules.cols(), planes]);
        let (mut observation, mut last) = (planes()?, planes()?);
        let (mut mask, mut player) =
            (Fresh::new(py, &[games, rules.actions()])?, Fresh::new(py, &[games])?);
        let (mut rewards, mut terminated) =
            (Fresh::new(py, &[games, 2])?, Fresh::new(py, &[games])?);
        let arrays = Arrays {
            observation: Some(observation.bytes()),
            legal_action_mask: Some(mask.bytes()),
            current_player: Some(player.items()),
            rewards: Some(rewards.items()),
            terminated: Some(terminated.bytes()),
            final_observation: Some(last.bytes()),
        };
        self.work(py, games, |batch| Ok(fill(batch, arrays)?))?;
        let all = [
            observation.into_any(),
            mask.into_any(),
            player.into_any(),
            rewards.into_any(),
            terminated.into_any(),
            last.into_any(),
        ];
        self.set_arrays(Some(PyTuple::new(py, all)?.unbind()));
        Ok(())
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, rules: Text, games: Int) -> Result<Self> {
        let (rules, games) = (rules.rules()?, games.index());
        let size = games.saturating_mul(rules.rows() * rules.cols());
        pace::run(py, size, move |_| Ok(batch::Batch::new(rules, games)?)).map(Self::around)
    }

    #[staticmethod]
    fn from_games(games: &Bound<'_, PyAny>, steps: u64) -> Result<Self> {
        let copies = each(games, |game| game.cast::<Game>().map_err(PyErr::from)?.get().0.copy())?;
        let size = copies.iter().map(crate::shared::size).sum();
        let mut batch =
            pace::run(games.py(), size, move |_| Ok(batch::Batch::from_games(&copies)?))?;
        batch.set_steps(steps);
        Ok(Self::around(batch))
    }

    #[getter]
    fn rules(&self) -> String {
        self.rules.to_string()
    }

    #[pyo3(signature = () -> "tuple[object, ...] | None")]
    fn arrays(&self, py: Python<'_>) -> Option<Py<PyTuple>> {
        self.held().as_ref().map(|arrays| arrays.clone_ref(py))
    }

    #[pyo3(signature = (arrays: "tuple[object, ...] | None"))]
    fn set_arrays(&self, arrays: Option<Py<PyTuple>>) {
        // Freeing the old ones can run Python, so the lock is given up first.
        let old = std::mem::replace(&mut *self.held(), arrays);
        drop(old);
    }

    fn steps(&self, py: Python<'_>) -> Result<u64> {
        self.work(py, 0, |batch| Ok(batch.steps()))
    }

    fn step(&self, actions: &Numbers<'_>) -> Result<()> {
        let numbers = narrowed(actions)?;
        self.fill_arrays(actions.py(), |batch, arrays| batch.step(&numbers, arrays))
    }

    fn observe(&self, py: Python<'_>) -> Result<()> {
        self.fill_arrays(py, |batch, arrays| batch.observe(arrays))
    }

    fn reset(&self, py: Python<'_>) -> Result<()> {
        self.work(py, self.games, |batch| Ok(batch.reset())).map(|()| self.set_arrays(None))
    }

    fn copy_slots(
        &self,
        source: Option<&Self>,
        sources: &Numbers<'_>,
        targets: &Numbers<'_>,
    ) -> Result<()> {
        let (py, from, to) = (sources.py(), narrowed(sources)?, narrowed(targets)?);
        let source = source.map(|source| source.loan(py)).transpose()?;
        let source = source.as_ref().and_then(Loan::value);
        self.work(
            py,
            STEPS_A_COPY * from.len(),
            |batch| Ok(batch.copy_slots(source, &from, &to)?),
        )?;
        self.set_arrays(None);
        Ok(())
    }

    fn game<'py>(&self, kind: &Bound<'py, PyType>, slot: Int) -> Result<Bound<'py, Game>> {
        let game = self.work(kind.py(), 0, |batch| Ok(batch.game(slot.index())?.try_clone()?))?;
        Game::of_class(kind, game)
    }

    fn random_actions<'py>(&self, py: Python<'py>, seed: Int<u64>) -> Result<Fresh<'py, i32>> {
        let actions = self.work(py, self.games, |batch| collected(batch.random_actions(seed.0)))?;
        Ok(arrays::of(py, &[self.games], actions)?)
    }

    fn canonical_hashes<'py>(&self, py: Python<'py>) -> Result<Fresh<'py, u64>> {
        let hashes = self.work(py, STEPS_A_COPY * self.games, |batch| {
            collected(batch.games().iter().map(gridrules_core::Game::canonical_hash))
        })?;
        Ok(arrays::of(py, &[self.games], hashes)?)
    }
}
