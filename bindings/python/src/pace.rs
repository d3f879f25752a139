//! Decides where work runs. Brief work keeps the GIL, longer work releases it, and the longest runs on
//! another thread while this one checks for Ctrl-C.

use crate::refusal::{BUG, Refusal, Result, guard};
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Work is sized in cells, moves or bytes. Up to this many take about 1 ms, and keep the GIL.
pub(crate) const BRIEF: usize = 20_000;
/// Larger work runs on another thread, so that Ctrl-C can interrupt it.
pub(crate) const LONG: usize = 300_000;

/// The time between checks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);

/// Work under way on another thread.
pub(crate) struct BackgroundTask<R> {
    answer: Receiver<R>,
    process: u32,
}

impl<R: Send + 'static> BackgroundTask<R> {
    pub(crate) fn start(work: impl FnOnce() -> R + Send + 'static) -> Result<Self> {
        let (sender, answer) = channel();
        let thread = std::thread::Builder::new()
            .name("gridrules".into())
            .spawn(move || drop(sender.send(work())));
        thread.map_err(PyErr::from)?;
        Ok(Self { answer, process: std::process::id() })
    }

    /// Whether its thread was left behind by a fork.
    pub(crate) fn is_lost(&self) -> bool {
        self.process != std::process::id()
    }

    /// Waits for the answer, or for a signal's handler to raise.
    pub(crate) fn wait(&mut self, py: Python<'_>) -> Result<R> {
        loop {
            let answer = &mut self.answer;
            match py.detach(move || answer.recv_timeout(POLL)) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => return Err(BUG),
            }
        }
    }
}

/// Does `work` of this `size` without the GIL, unless it is brief. After Ctrl-C its flag is set and
/// its answer is dropped, so it must either watch the flag or be sure to end.
pub(crate) fn run<R: Send + 'static>(
    py: Python<'_>,
    size: usize,
    work: impl FnOnce(&AtomicBool) -> Result<R> + Send + 'static,
) -> Result<R> {
    if size <= LONG {
        let work = || guard(|| work(&AtomicBool::new(false)));
        return if size <= BRIEF { work() } else { py.detach(work) };
    }
    let stop = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&stop);
    let answer = BackgroundTask::start(move || work(&seen))?.wait(py);
    answer.inspect_err(|_: &Refusal| stop.store(true, Ordering::Relaxed))?
}
