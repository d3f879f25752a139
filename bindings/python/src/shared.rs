//! A game that threads share. It is only ever touched with the GIL held, by work that runs no Python,
//! so its lock is never contended, and never held across a fork. Long work is done on a copy.

use crate::pace::{self, BRIEF};
use crate::refusal::{BUG, Result, guard};
use gridrules_core::Game;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use std::sync::{Arc, Mutex};

#[derive(Default)]
struct Versioned {
    /// There is none until `__init__` has run.
    game: Option<Game>,
    changes: u64,
}

#[derive(Default)]
pub(crate) struct Shared(Mutex<Versioned>);

/// The size of work that goes through the whole game.
pub(crate) fn size(game: &Game) -> usize {
    game.cells().len() + game.history().len() + game.undone().len()
}

impl Shared {
    #[inline(always)]
    fn with<R>(&self, work: impl FnOnce(&mut Game, &mut u64) -> Result<R>) -> Result<R> {
        guard(|| {
            let Versioned { game, changes } = &mut *self.0.lock().map_err(|_| BUG)?;
            let unmade = || PyTypeError::new_err("Game.__init__ has not been called");
            work(game.as_mut().ok_or_else(unmade)?, changes)
        })
    }

    pub(crate) fn set(&self, game: Game) -> Result<()> {
        let mut held = self.0.lock().map_err(|_| BUG)?;
        *held = Versioned { game: Some(game), changes: held.changes + 1 };
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn read<R>(&self, work: impl FnOnce(&Game) -> Result<R>) -> Result<R> {
        self.with(|game, _| work(game))
    }

    /// As `read`, for work that cannot fail.
    #[inline(always)]
    pub(crate) fn get<R>(&self, work: impl FnOnce(&Game) -> R) -> Result<R> {
        self.read(|game| Ok(work(game)))
    }

    #[inline(always)]
    pub(crate) fn change<R>(&self, work: impl FnOnce(&mut Game) -> Result<R>) -> Result<R> {
        self.with(|game, changes| {
            *changes += 1;
            work(game)
        })
    }

    pub(crate) fn copy(&self) -> Result<Game> {
        self.read(|game| Ok(game.try_clone()?))
    }

    /// Runs work that reads the whole game. For a large game it uses a copy, and releases the GIL.
    pub(crate) fn read_whole<R: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Game) -> Result<R> + Send + 'static,
    ) -> Result<R> {
        match self.get(size)? {
            ..=BRIEF => self.read(work),
            size => self.copy().and_then(|copy| pace::run(py, size, move |_| work(&copy))),
        }
    }

    /// Applies an input of this `size`. A large one is applied to a copy, so Ctrl-C changes nothing.
    pub(crate) fn change_by<R: Send + 'static>(
        &self,
        py: Python<'_>,
        size: usize,
        work: impl Fn(&mut Game) -> Result<R> + Send + Sync + 'static,
    ) -> Result<R> {
        if size <= BRIEF {
            return self.change(work);
        }
        let (mut copy, seen) = self.with(|game, changes| Ok((game.try_clone()?, *changes)))?;
        let work = Arc::new(work);
        let sent = Arc::clone(&work);
        let (answer, copy) = pace::run(py, size, move |_| Ok((sent(&mut copy)?, copy)))?;
        self.with(|game, changes| {
            // If another thread changed the game meanwhile, redo the work on the changed game.
            *changes += 1;
            if *changes != seen + 1 {
                return work(game);
            }
            *game = copy;
            Ok(answer)
        })
    }
}
