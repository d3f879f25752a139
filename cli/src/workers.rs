//! The three ways to use `--threads`: on one search, on a queue of jobs, or on chunks of a range.

use crate::search::{self, Options, SystemHost};
use anyhow::Result;
use gridrules_core::bots::Bot;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Runs the bot's search to its end on this many `threads`, and calls `report` after each slice.
pub(crate) fn search_with_helpers(
    bot: &mut Bot,
    threads: usize,
    report: impl Fn(&Bot) -> Result<()>,
) -> Result<()> {
    let has_failed = AtomicBool::new(false);
    let host = SystemHost::until(|| has_failed.load(Relaxed) || search::is_stopped());
    thread::scope(|scope| {
        let mut all = || {
            for _ in 1..threads {
                let (mut helper, host) = (bot.helper()?, &host);
                thread::Builder::new()
                    .spawn_scoped(scope, move || helper.step(Duration::MAX, host))?;
            }
            search::run(bot, |bot| report(bot).map(|()| true))
        };
        all().inspect_err(|_| has_failed.store(true, Relaxed))
    })
}

/// Runs `work` on each of the `jobs`, with one bot per thread, and passes the results to `take` in
/// order. After Ctrl-C no new job starts.
pub(crate) fn map_in_order<T: Send>(
    options: &Options,
    jobs: Range<usize>,
    work: impl Fn(&mut Bot, usize) -> T + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let bots = (0..options.threads().min(jobs.len())).map(|_| options.bot());
    let bots = bots.collect::<Result<Vec<_>>>()?;
    let (next, (sender, results)) = (AtomicUsize::new(jobs.start + bots.len()), mpsc::channel());
    let (next, work, end) = (&next, &work, jobs.end);
    thread::scope(|scope| {
        let all = || {
            for (mut bot, mut job) in bots.into_iter().zip(jobs.clone()) {
                let sender = sender.clone();
                thread::Builder::new().spawn_scoped(scope, move || {
                    while job < end && sender.send((job, work(&mut bot, job))).is_ok() {
                        job = if search::is_stopped() { end } else { next.fetch_add(1, Relaxed) };
                    }
                })?;
            }
            drop(sender);
            let (mut pending, mut due) = (BTreeMap::new(), jobs.start);
            for (job, result) in results {
                pending.insert(job, result);
                while let Some(result) = pending.remove(&due) {
                    take(result)?;
                    due += 1;
                }
            }
            Ok(())
        };
        all().inspect_err(|_| search::stop())
    })
}

/// Splits `0..count` into one chunk per thread, and returns the result of `work` for each chunk.
pub(crate) fn map_chunks<T: Send>(
    options: &Options,
    count: usize,
    work: impl Fn(Bot, Range<usize>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let (chunks, work) = (options.threads_for_chunks().min(count), &work);
    thread::scope(|scope| {
        let begin = |chunk: usize| {
            let range = chunk * count / chunks..(chunk + 1) * count / chunks;
            thread::Builder::new().spawn_scoped(scope, move || work(options.bot()?, range))
        };
        let threads = (0..chunks).map(begin).collect::<Result<Vec<_>, _>>()?;
        threads
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}
