//! What the commands that search share: their options, the clock, and Ctrl-C.

use anyhow::{Result, ensure};
use gridrules_core::bots::{Bot, Host, Limits};
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

/// How long a bot thinks between two reports of its progress.
const SLICE: Duration = Duration::from_millis(50);

static STOPPED: AtomicBool = AtomicBool::new(false);

/// Ends every search with its best so far.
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

/// A clock, and a function that says when a search is no longer wanted.
pub(crate) struct Watch<F> {
    began: Instant,
    is_cancelled: F,
}

impl<F: Fn() -> bool> Watch<F> {
    pub(crate) fn until(is_cancelled: F) -> Self {
        Self { began: Instant::now(), is_cancelled }
    }
}

impl<F: Fn() -> bool> Host for Watch<F> {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }
}

/// Carries on the bot's search until it is done or stopped, or `wants_more` says no after a slice.
pub(crate) fn run(bot: &mut Bot, mut wants_more: impl FnMut(&Bot) -> Result<bool>) -> Result<()> {
    let watch = Watch::until(is_stopped);
    while !bot.step(SLICE, &watch)? && wants_more(bot)? {}
    Ok(())
}

/// Reads `500ms` or `2m`, or a number of seconds.
pub(crate) fn duration(text: &str) -> Result<Duration> {
    let time = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    };
    ensure!(!time.is_zero(), "there must be some time to think");
    Ok(time)
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Think no longer than this about each position, such as 500ms or 2m; a bare number is seconds
    #[arg(short, long, value_parser = duration)]
    pub(crate) time: Option<Duration>,
    /// Stop each search after so many nodes on one of its threads
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// Look no further than so many plies
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// How many threads share the work [default: one for each core, but with --nodes one for each position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of each search's table
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    memory: usize,
    /// Do not use the Connect Four opening book
    #[arg(long)]
    no_book: bool,
    /// Print JSON, an object on a line
    #[arg(long)]
    pub(crate) json: bool,
}

impl Options {
    pub(crate) fn threads(&self) -> usize {
        self.threads
            .map_or_else(|| available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }

    /// The threads for each of so many `searches`. A limit on nodes asks for an answer that can be repeated.
    pub(crate) fn threads_for_each(&self, searches: usize) -> usize {
        match (self.threads, self.nodes) {
            (None, Some(_)) => 1,
            _ => (self.threads() / searches).max(1),
        }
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
    let limits = time.into_iter().fold(Limits::default(), Limits::time);
    depth.into_iter().fold(nodes.into_iter().fold(limits, Limits::nodes), Limits::depth)
}
