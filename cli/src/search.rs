//! What all searches share: the options, the clock and Ctrl-C.

use anyhow::{Result, ensure};
use gridrules_core::bots::{Bot, Host, Limits};
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

/// How long a search runs between progress reports.
const SLICE: Duration = Duration::from_millis(50);

static STOPPED: AtomicBool = AtomicBool::new(false);

/// Stops every search. Each returns its best move so far.
pub(crate) fn stop() {
    STOPPED.store(true, Relaxed);
}

pub(crate) fn is_stopped() -> bool {
    STOPPED.load(Relaxed)
}

/// From now on, Ctrl-C ends the searches and not the program.
pub(crate) fn catch_interrupts() -> Result<()> {
    Ok(ctrlc::set_handler(stop)?)
}

/// Gives a search the system clock, and a function that says when to stop.
pub(crate) struct SystemHost<F> {
    began: Instant,
    is_cancelled: F,
}

impl<F: Fn() -> bool> SystemHost<F> {
    pub(crate) fn until(is_cancelled: F) -> Self {
        Self { began: Instant::now(), is_cancelled }
    }
}

impl<F: Fn() -> bool> Host for SystemHost<F> {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }
}

/// Runs the bot's search until it finishes or is stopped, or `wants_more` returns false after a slice.
pub(crate) fn run(bot: &mut Bot, mut wants_more: impl FnMut(&Bot) -> Result<bool>) -> Result<()> {
    let host = SystemHost::until(is_stopped);
    while !bot.step(SLICE, &host)? && wants_more(bot)? {}
    Ok(())
}

/// Parses `500ms`, `2m` or a number of seconds.
pub(crate) fn duration(text: &str) -> Result<Duration> {
    let time = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    };
    ensure!(!time.is_zero(), "the time must be more than zero");
    Ok(time)
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The time limit per position, such as 500ms or 2m; a bare number is seconds
    #[arg(short, long, value_parser = duration)]
    pub(crate) time: Option<Duration>,
    /// Stop a search when one of its threads has searched N nodes
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// The depth limit, in plies (moves by either side)
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// The number of threads [default: one per core, but with --nodes at most one per position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of each search's transposition table
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    memory: usize,
    /// Do not use an opening book
    #[arg(long)]
    no_book: bool,
    /// Print JSON, one object per line
    #[arg(long)]
    pub(crate) json: bool,
}

impl Options {
    pub(crate) fn threads(&self) -> usize {
        self.threads
            .map_or_else(|| available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }

    /// How many threads each search gets when this many `searches` share them. With `--nodes` the default
    /// is one, so that the result is reproducible.
    pub(crate) fn threads_for_each(&self, searches: usize) -> usize {
        match (self.threads, self.nodes) {
            (None, Some(_)) => 1,
            _ => (self.threads() / searches).max(1),
        }
    }

    /// How many threads share a game's moves. That changes a review, so without a time limit the default is one.
    pub(crate) fn threads_for_chunks(&self) -> usize {
        if self.threads.is_none() && self.time.is_none() { 1 } else { self.threads() }
    }

    pub(crate) fn bot(&self) -> Result<Bot> {
        Ok(Bot::new(&format!(
            "level=10,memory_mb={},book={}",
            self.memory,
            u8::from(!self.no_book)
        ))?)
    }

    pub(crate) fn limits(&self) -> Limits {
        limits(self.time, self.nodes.map(NonZeroU64::get), self.depth.map(usize::from))
    }
}

pub(crate) fn limits(time: Option<Duration>, nodes: Option<u64>, depth: Option<usize>) -> Limits {
    let mut limits = Limits::default();
    if let Some(time) = time {
        limits = limits.time(time);
    }
    if let Some(nodes) = nodes {
        limits = limits.nodes(nodes);
    }
    if let Some(depth) = depth {
        limits = limits.depth(depth);
    }
    limits
}
