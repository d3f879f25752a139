//! Runs a bot's search, on the caller's thread or on one of its own.

use crate::constants::GridRulesError;
use crate::values::{Result, lock};
use futures_channel::oneshot;
use gridrules_core::bots::{Bot, Host};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

type CoreResult<T> = std::result::Result<T, gridrules_core::Error>;
type Start = Box<dyn FnOnce(&mut Bot) -> CoreResult<()> + Send>;

/// What a bot's searches share.
pub(crate) struct Shared {
    pub(crate) bot: Mutex<Bot>,
    /// How often it has been told to stop. A search ends once this differs from when it was asked for.
    pub(crate) stops: AtomicU64,
}

/// A search that has been asked for.
pub(crate) struct Search<T> {
    shared: Arc<Shared>,
    stops: u64,
    start: Start,
    read: fn(&Bot) -> CoreResult<T>,
}

struct Clock<F> {
    began: Instant,
    is_cancelled: F,
}

impl<F: Fn() -> bool> Host for Clock<F> {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }
}

impl<T: Send + 'static> Search<T> {
    pub(crate) fn new(
        shared: &Arc<Shared>,
        start: impl FnOnce(&mut Bot) -> CoreResult<()> + Send + 'static,
        read: fn(&Bot) -> CoreResult<T>,
    ) -> Self {
        let (stops, start) = (shared.stops.load(Relaxed), Box::new(start));
        Self { shared: Arc::clone(shared), stops, start, read }
    }

    /// Waits for the bot's other searches, and then runs until it is done, stopped or `is_abandoned`.
    pub(crate) fn run(self, is_abandoned: impl Fn() -> bool) -> Result<T> {
        let Self { shared, stops, start, read } = self;
        let bot = &mut *lock(&shared.bot);
        let is_cancelled = || is_abandoned() || shared.stops.load(Relaxed) != stops;
        let clock = Clock { began: Instant::now(), is_cancelled };
        start(bot)?;
        while !bot.step(Duration::MAX, &clock)? {}
        Ok(read(bot)?)
    }

    /// Runs it on a new thread. Dropping the future, as a cancelled coroutine does, ends the search.
    pub(crate) async fn spawn(self) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        let think = move || {
            let answer = self.run(|| sender.is_canceled());
            drop(sender.send(answer));
        };
        let thread = thread::Builder::new().name("gridrules".into()).spawn(think);
        thread
            .map_err(|why| GridRulesError::OutOfMemory(format!("cannot start a thread: {why}")))?;
        receiver
            .await
            .map_err(|_| GridRulesError::InternalError("this is a bug in gridrules".into()))?
    }
}
