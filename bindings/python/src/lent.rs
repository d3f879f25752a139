//! A value that is taken out of its object while it is worked on without the GIL. No lock is held
//! meanwhile, so the child of a fork finds the value missing, and never waits for it.

use crate::pace::BackgroundTask;
use crate::refusal::{BUG, Result, guard};
use pyo3::prelude::*;
use std::sync::mpsc::channel;
use std::sync::{Mutex, PoisonError};

enum Place<T> {
    Here(Box<T>),
    /// A background task has it, and Ctrl-C interrupted the wait for that task.
    Away(BackgroundTask<Box<T>>),
    Missing,
}

/// The Python class that owns it must hold its lock (`_locks.py`) during each call.
pub(crate) struct Lent<T>(Mutex<Place<T>>);

impl<T: Send + 'static> Lent<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Mutex::new(Place::Here(Box::new(value))))
    }

    fn replace(&self, place: Place<T>) -> Place<T> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), place)
    }

    fn collect(&self, py: Python<'_>, mut task: BackgroundTask<Box<T>>) -> Result<Box<T>> {
        task.wait(py).inspect_err(|_| drop(self.replace(Place::Away(task))))
    }

    /// Takes the value, or else a `spare` one.
    pub(crate) fn take(
        &self,
        py: Python<'_>,
        spare: impl FnOnce() -> Result<T>,
    ) -> Result<Loan<'_, T>> {
        let value = match self.replace(Place::Missing) {
            Place::Here(value) => value,
            Place::Away(task) if !task.is_lost() => self.collect(py, task)?,
            Place::Away(_) | Place::Missing => Box::new(spare()?),
        };
        Ok(Loan { from: self, value: Some(value) })
    }
}

/// The value, which goes back when this is dropped.
pub(crate) struct Loan<'a, T: Send + 'static> {
    from: &'a Lent<T>,
    value: Option<Box<T>>,
}

impl<T: Send + 'static> Loan<'_, T> {
    pub(crate) fn value(&self) -> Option<&T> {
        self.value.as_deref()
    }

    /// Works on this thread, with the GIL or without.
    pub(crate) fn work<R: Send>(
        mut self,
        py: Python<'_>,
        detaches: bool,
        work: impl FnOnce(&mut T) -> Result<R> + Send,
    ) -> Result<R> {
        let value = self.value.as_deref_mut().ok_or(BUG)?;
        let work = || guard(|| work(value));
        if detaches { py.detach(work) } else { work() }
    }

    /// Works on another thread. After Ctrl-C that goes on, and the next loan waits for it.
    pub(crate) fn work_in_background<R: Send + 'static>(
        mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut T) -> Result<R> + Send + 'static,
    ) -> Result<R> {
        let (mut value, (sender, answer)) = (self.value.take().ok_or(BUG)?, channel());
        let task = BackgroundTask::start(move || {
            drop(sender.send(guard(|| work(&mut value))));
            value
        });
        self.value = Some(self.from.collect(py, task?)?);
        answer.recv().unwrap_or(Err(BUG))
    }
}

impl<T: Send + 'static> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        if let Some(value) = self.value.take() {
            self.from.replace(Place::Here(value));
        }
    }
}
