//! A game tree, for `_tree.py`.

use crate::arguments::{Exact, Int, Text};
use crate::game::Game;
use crate::pace;
use crate::refusal::{BUG, Result, collected, guard, try_collected, written};
use crate::values::PyPlayer;
use gridrules_constants::{of_mark, to_format, to_mark};
use gridrules_core as core;
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::sync::Mutex;

/// A node's parent, move, player, comment, mark, time left and time spent.
type Fields = (Option<u32>, Option<i32>, PyPlayer, String, i32, Option<u32>, Option<u32>);

#[pyclass(frozen, module = "gridrules._native")]
pub(crate) struct Tree(Mutex<core::Tree>);

impl From<core::Tree> for Tree {
    fn from(tree: core::Tree) -> Self {
        Self(Mutex::new(tree))
    }
}

impl Tree {
    /// The lock is only taken while the GIL is held, by work that runs no Python.
    fn with<R>(&self, work: impl FnOnce(&mut core::Tree) -> Result<R>) -> Result<R> {
        guard(|| work(&mut *self.0.lock().map_err(|_| BUG)?))
    }
}

#[pymethods]
impl Tree {
    #[new]
    fn new(game: &Game) -> Result<Self> {
        game.0.read(|game| Ok(core::Tree::new(game)?.into()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, text: Text) -> Result<Self> {
        pace::run(py, text.0.len(), move |_| Ok(core::Tree::load(&text.0)?.into()))
    }

    fn last(&self) -> Result<u32> {
        self.with(|tree| Ok(tree.last()))
    }

    fn game<'py>(&self, kind: &Bound<'py, PyType>, node: Int<u32>) -> Result<Bound<'py, Game>> {
        Game::of_class(kind, self.with(|tree| Ok(tree.game(node.0)?))?)
    }

    fn node(&self, node: Int<u32>) -> Result<Fields> {
        self.with(|tree| {
            let it = tree.node(node.0)?;
            let (mv, comment, mark) =
                (it.mv.map(i32::from), written(it.comment)?, of_mark(it.mark));
            Ok((it.parent, mv, it.player.into(), comment, mark, it.left_ms, it.spent_ms))
        })
    }

    fn children(&self, node: Int<u32>) -> Result<Vec<u32>> {
        self.with(|tree| collected(tree.children(node.0)?))
    }

    fn skipped(&self) -> Result<Vec<String>> {
        self.with(|tree| try_collected(tree.skipped().iter().map(written)))
    }

    fn add(&self, parent: Int<u32>, mv: Int) -> Result<u32> {
        self.with(|tree| Ok(tree.add(parent.0, mv.0.into())?))
    }

    fn promote(&self, node: Int<u32>) -> Result<()> {
        self.with(|tree| Ok(tree.promote(node.0)?))
    }

    fn remove(&self, node: Int<u32>) -> Result<()> {
        self.with(|tree| Ok(tree.remove(node.0)?))
    }

    fn set_game(&self, game: &Game) -> Result<()> {
        game.0.read(|game| self.with(|tree| Ok(tree.set_game(game)?)))
    }

    fn set_comment(&self, node: Int<u32>, comment: Exact<'_>) -> Result<()> {
        let comment = comment.text()?;
        self.with(|tree| Ok(tree.set_comment(node.0, comment)?))
    }

    fn set_mark(&self, node: Int<u32>, mark: Int) -> Result<()> {
        let mark = mark.convert(to_mark, "mark", "from 0 to 6")?;
        self.with(|tree| Ok(tree.set_mark(node.0, mark)?))
    }

    fn set_clock(
        &self,
        node: Int<u32>,
        left: Option<Int<u32>>,
        spent: Option<Int<u32>>,
    ) -> Result<()> {
        self.with(|tree| Ok(tree.set_clock(node.0, left.map(|it| it.0), spent.map(|it| it.0))?))
    }

    fn save(&self) -> Result<String> {
        self.with(|tree| written(tree.save()?))
    }

    fn write_record(&self, format: Int) -> Result<String> {
        let format = format.convert(to_format, "format", "from 1 to 4")?;
        self.with(|tree| written(tree.write_record(format)?))
    }
}
