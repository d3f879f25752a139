//! A file of games. It never changes, so threads share it freely.

use crate::arguments::Text;
use crate::game::Game;
use crate::pace;
use crate::refusal::Result;
use crate::tree::Tree;
use gridrules_core::records;
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::sync::Arc;

#[pyclass(frozen, module = "gridrules._native")]
pub(crate) struct Archive {
    archive: Arc<records::Archive>,
    /// The bytes of an average game.
    size: usize,
}

#[pymethods]
impl Archive {
    #[new]
    fn new(py: Python<'_>, data: Text, rules: Option<Text>, names: Vec<Text>) -> Result<Self> {
        let (rules, bytes) = (rules.map(|text| text.rules()).transpose()?, data.0.len());
        let mut archive =
            pace::run(py, bytes, move |_| Ok(records::Archive::open(&data.0, rules)?))?;
        names.iter().try_for_each(|file| archive.add_names(&file.0))?;
        Ok(Self { size: bytes / archive.count().max(1), archive: Arc::new(archive) })
    }

    fn count(&self) -> usize {
        self.archive.count()
    }

    fn tree(&self, py: Python<'_>, index: usize) -> Result<Tree> {
        let archive = Arc::clone(&self.archive);
        pace::run(py, self.size, move |_| Ok(archive.tree(index)?.into()))
    }

    fn game<'py>(&self, kind: &Bound<'py, PyType>, index: usize) -> Result<Bound<'py, Game>> {
        let archive = Arc::clone(&self.archive);
        Game::of_class(kind, pace::run(kind.py(), self.size, move |_| Ok(archive.game(index)?))?)
    }
}
