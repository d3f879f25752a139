//! All that `--threads` means. Threads share one search, or else take independent jobs, each with a bot of
//! its own.

use crate::search::{self, Options, Watch};
use anyhow::Result;
use gridrules_core::bots::Bot;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Carries the bot's search to its end on so many `threads`, and `report`s on it now and then.
pub(crate) fn finish(
    bot: &mut Bot,
    threads: usize,
    report: impl Fn(&Bot) -> Result<()>,
) -> Result<()> {
    let is_over = AtomicBool::new(false);
    let watch = Watch::until(|| is_over.load(Relaxed) || search::is_stopped());
    thread::scope(|scope| {
        let mut all = || {
            for _ in 1..threads {
                let (mut helper, watch) = (bot.helper()?, &watch);
                thread::Builder::new()
                    .spawn_scoped(scope, move || helper.step(Duration::MAX, watch))?;
            }
            search::run(bot, |bot| report(bot).map(|()| true))
        };
        all().inspect_err(|_| is_over.store(true, Relaxed))
    })
}

/// Does the `work` of each of the `jobs`, and gives `take` the results in order. Once the searches are
/// stopped, no further job is begun.
pub(crate) fn spread<T: Send>(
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
            let (mut early, mut due) = (BTreeMap::new(), jobs.start);
            for (job, result) in results {
                early.insert(job, result);
                while let Some(result) = early.remove(&due) {
                    take(result)?;
                    due += 1;
                }
            }
            Ok(())
        };
        all().inspect_err(|_| search::stop())
    })
}

/// Cuts `count` things into a run for each thread, and gives what `work` makes of each run.
pub(crate) fn share<T: Send>(
    options: &Options,
    count: usize,
    work: impl Fn(Bot, Range<usize>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let (runs, work) = (options.threads().min(count), &work);
    thread::scope(|scope| {
        let begin = |run: usize| {
            let things = run * count / runs..(run + 1) * count / runs;
            thread::Builder::new().spawn_scoped(scope, move || work(options.bot()?, things))
        };
        let threads = (0..runs).map(begin).collect::<Result<Vec<_>, _>>()?;
        threads
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}
