//! A search on a thread of its own, which knows nothing of Godot.

use crate::refusal::{Refusal, Result};
use gridrules_constants::GRIDRULES_OUT_OF_MEMORY;
use gridrules_core::bots::{Bot, Choice, Explanation, Host, Limits, Puzzle, Review, Task};
use gridrules_core::{Game, Move};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Each hint becomes an object within one frame, and a board may have a million moves.
const MOST_HINTS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Job {
    Search(Task),
    Review,
    MakePuzzle { difficulty: usize },
    SolvePuzzle { plies: usize },
}

pub(crate) enum Answer {
    Choice(Choice),
    /// The best comes first.
    Hints(Vec<Choice>),
    Reviews(Vec<(usize, Review, Explanation)>),
    /// It has the moves that lead to it.
    Puzzle(Puzzle, Vec<Move>),
    Solutions(Vec<Move>),
}

impl Job {
    fn run(self, bot: &mut Bot, game: &Game, limits: Limits, clock: &Clock) -> Result<Answer> {
        match self {
            Self::Search(task) => bot.start(task, game, limits),
            Self::Review => bot.start_review(game, limits),
            Self::MakePuzzle { difficulty } => bot.start_making_puzzle(game, difficulty),
            Self::SolvePuzzle { plies } => bot.start_puzzle(game, plies, limits),
        }?;
        while !bot.step(Duration::MAX, clock)? {}
        Ok(match self {
            Self::Search(Task::Hints) => {
                let hints = bot.ranking()?.into_iter().take(MOST_HINTS).map(|mv| Ok(bot.hint(mv)?));
                Answer::Hints(hints.collect::<Result<_>>()?)
            }
            Self::Search(_) => Answer::Choice(bot.result()?),
            Self::Review => {
                let explained = |(ply, review)| Ok((ply, review, bot.explanation(ply)?.clone()));
                Answer::Reviews(bot.reviews()?.map(explained).collect::<Result<_>>()?)
            }
            Self::MakePuzzle { .. } => Answer::Puzzle(bot.made_puzzle()?, bot.line()?.collect()),
            Self::SolvePuzzle { .. } => Answer::Solutions(bot.solutions()?),
        })
    }
}

/// Dropping it ends the thread, which must not outlive the library.
pub(crate) struct Search {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<Answer>>>,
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
        job: Job,
        game: Game,
        limits: Limits,
    ) -> Result<Self> {
        let stop = Arc::<AtomicBool>::default();
        let clock = Clock { began: Instant::now(), stop: Arc::clone(&stop) };
        let think =
            move || job.run(&mut *bot.lock().map_err(|_| Refusal::bug())?, &game, limits, &clock);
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

    /// Waits for the thread.
    pub(crate) fn answer(mut self) -> Result<Answer> {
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
