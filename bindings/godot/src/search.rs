//! A search on a thread of its own, which knows nothing of Godot.

use crate::refusal::{Refusal, Result};
use gridrules_constants::GRIDRULES_OUT_OF_MEMORY;
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Choice, Host, Limits, Task};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Each hint becomes an object within one frame, and a board may have a million moves.
const MOST_HINTS: usize = 1000;

/// Dropping it ends the thread, which must not outlive the library.
pub(crate) struct Search {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<Vec<Choice>>>>,
}

struct Clock {
    began: Instant,
    stop: Arc<AtomicBool>,
}

impl Host for Clock {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.stop.load(Relaxed)
    }
}

impl Search {
    pub(crate) fn start(
        bot: Arc<Mutex<Bot>>,
        task: Task,
        game: Game,
        limits: Limits,
    ) -> Result<Self> {
        let stop = Arc::<AtomicBool>::default();
        let clock = Clock { began: Instant::now(), stop: Arc::clone(&stop) };
        let think = move || {
            let mut bot = bot.lock().map_err(|_| Refusal::bug())?;
            bot.start(task, &game, limits)?;
            while !bot.step(Duration::MAX, &clock)? {}
            if task != Task::Hints {
                return Ok(vec![bot.result()?]);
            }
            bot.ranking()?.into_iter().take(MOST_HINTS).map(|mv| Ok(bot.hint(mv)?)).collect()
        };
        let thread = thread::Builder::new().name("gridrules".into()).spawn(think);
        let thread = thread.map_err(|why| Refusal {
            status: GRIDRULES_OUT_OF_MEMORY,
            message: format!("cannot start a thread: {why}"),
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }

    pub(crate) fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub(crate) fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the one choice, or for the hints, best first.
    pub(crate) fn answer(mut self) -> Result<Vec<Choice>> {
        self.thread.take().and_then(|thread| thread.join().ok()).ok_or_else(Refusal::bug)?
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop();
        if let Some(thread) = self.thread.take() {
            drop(thread.join());
        }
    }
}
