//! Starts a search, steps it and reads its results. `_bot.py` has the loop that runs it to the end.

use crate::arguments::{AnyMove, Int, each};
use crate::game::Game;
use crate::lent::{Lent, Loan};
use crate::pace::{self, BRIEF, LONG};
use crate::refusal::{Result, collected, try_collected};
use crate::shared::size;
use crate::values::{PyOutcome, PyPlayer, numbers};
use gridrules_constants::{of_fault, of_grade};
use gridrules_core::bots::{self, Choice, Task};
use gridrules_core::{self as core, Move};
use pyo3::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// Work is sized in cells. Clearing this many bytes of a table counts as one.
const BYTES_A_CELL: usize = 256;

struct Searcher {
    bot: bots::Bot,
    /// The position of the latest search, in which names of moves are read.
    position: Option<core::Game>,
    /// The helpers of that search. They have threads only during a step, so a fork loses none.
    helpers: Vec<bots::Helper>,
}

impl Searcher {
    fn step(&mut self, slice: Duration, threads: usize) -> Result<bool> {
        self.helpers.truncate(threads.saturating_sub(1));
        while self.helpers.len() + 1 < threads {
            self.helpers.push(self.bot.helper()?);
        }
        let began = Instant::now();
        let clock = || began.elapsed();
        let is_done = thread::scope(|scope| {
            for helper in &mut self.helpers {
                let help = || helper.step(slice.saturating_sub(clock()), &clock);
                thread::Builder::new().spawn_scoped(scope, help).map_err(PyErr::from)?;
            }
            Result::Ok(self.bot.step(slice, &clock)?)
        })?;
        if is_done {
            self.helpers.clear();
        }
        Ok(is_done)
    }
}

#[pyclass(frozen, module = "gridrules._native")]
pub(crate) struct Bot {
    options: String,
    table_size: usize,
    /// The size of the latest search's game.
    game_size: AtomicUsize,
    searcher: Lent<Searcher>,
}

/// `_bot.py`'s `Limits`.
#[derive(FromPyObject)]
struct Limits(Option<u64>, Option<u64>, Option<Int>, bool);

impl From<Limits> for bots::Limits {
    fn from(Limits(milliseconds, nodes, depth, outcome_only): Limits) -> Self {
        let mut all = Self::default();
        all = milliseconds.map_or(all, |time| all.time(Duration::from_millis(time)));
        all = nodes.map_or(all, |nodes| all.nodes(nodes));
        all = depth.map_or(all, |depth| all.depth(depth.index()));
        if outcome_only { all.outcome_only() } else { all }
    }
}

/// The fields of `_choice.py`'s `Choice`.
type Found = (i32, i32, bool, u64, PyOutcome, usize, u32, usize, bool);
/// The fields of `_choice.py`'s `Review`: the verdict, the reason with its numbers, and the lists.
type Review = ((usize, PyPlayer, i32, i32, u32, u32, i32), (i32, usize, usize, usize), Lists);
type Lists = (Vec<i32>, Vec<i32>, Vec<usize>);

fn found(it: Choice) -> Found {
    (
        it.mv.into(),
        it.score,
        it.exact,
        it.nodes,
        it.outcome.into(),
        it.plies.unwrap_or(0),
        it.chance,
        it.depth,
        it.resign,
    )
}

fn reviewed(bot: &bots::Bot, ply: usize, it: bots::Review) -> Result<Review> {
    let (player, grade, lists) =
        (Some(it.player).into(), of_grade(it.grade), bot.explanation(ply)?);
    let [refutation, better_line] =
        [&lists.refutation, &lists.better_line].map(|line| numbers(line.iter().copied()));
    Ok((
        (ply, player, it.played.into(), it.best.into(), it.before, it.after, grade),
        (of_fault(it.reason), it.count, it.best_plies.unwrap_or(0), it.played_plies.unwrap_or(0)),
        (refutation?, better_line?, collected(lists.cells.iter().copied())?),
    ))
}

fn searcher(py: Python<'_>, options: String, size: usize) -> Result<Searcher> {
    pace::run(py, size, move |_| {
        Ok(Searcher { bot: bots::Bot::new(&options)?, position: None, helpers: Vec::new() })
    })
}

impl Bot {
    /// A bot that another thread was using at a fork is replaced by a new one in the child.
    fn loan(&self, py: Python<'_>) -> Result<Loan<'_, Searcher>> {
        self.searcher.take(py, || searcher(py, self.options.clone(), self.table_size))
    }

    fn work<R: Send + 'static>(
        &self,
        py: Python<'_>,
        size: usize,
        work: impl FnOnce(&mut Searcher) -> Result<R> + Send + 'static,
    ) -> Result<R> {
        let loan = self.loan(py)?;
        if size > LONG {
            loan.work_in_background(py, work)
        } else {
            loan.work(py, size > BRIEF, work)
        }
    }

    fn ask<R: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&bots::Bot) -> Result<R> + Send + 'static,
    ) -> Result<R> {
        self.work(py, self.game_size.load(Relaxed), |searcher| question(&searcher.bot))
    }

    fn begin(
        &self,
        game: &Bound<'_, Game>,
        start: impl FnOnce(&mut bots::Bot, &core::Game) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let position = game.get().0.copy()?;
        let size = size(&position);
        self.work(game.py(), size, |searcher| {
            start(&mut searcher.bot, &position)?;
            searcher.position = Some(position);
            searcher.helpers.clear();
            Ok(())
        })?;
        self.game_size.store(size, Relaxed);
        Ok(())
    }
}

#[pymethods]
impl Bot {
    #[new]
    fn new(py: Python<'_>, options: String, memory_mb: usize) -> Result<Self> {
        let table_size = memory_mb.saturating_mul((1 << 20) / BYTES_A_CELL);
        let searcher = Lent::new(searcher(py, options.clone(), table_size)?);
        Ok(Self { options, table_size, game_size: 0.into(), searcher })
    }

    fn reset(&self, py: Python<'_>) -> Result<()> {
        self.work(py, self.table_size, |searcher| Ok(searcher.bot.reset()))
    }

    fn rating(&self, game: &Bound<'_, Game>) -> Result<i32> {
        let rules = game.get().0.get(core::Game::rules)?;
        self.work(game.py(), 0, move |searcher| Ok(searcher.bot.rating(&rules)))
    }

    fn start(
        &self,
        task: &str,
        game: &Bound<'_, Game>,
        limits: Limits,
        among: Option<Bound<'_, PyAny>>,
    ) -> Result<()> {
        let task = match task {
            "choose" => Task::Choose,
            "solve" => Task::Solve,
            _ => Task::Hints,
        };
        let among = among.map(|moves| each(&moves, AnyMove::read)).transpose()?;
        self.begin(game, move |bot, game| {
            let Some(among) = among else { return Ok(bot.start(task, game, limits.into())?) };
            let moves = try_collected(among.iter().map(|mv| mv.in_game(game)))?;
            Ok(bot.start_among(task, game, moves, limits.into())?)
        })
    }

    fn start_puzzle(&self, game: &Bound<'_, Game>, plies: Int, limits: Limits) -> Result<()> {
        self.begin(game, move |bot, game| {
            Ok(bot.start_puzzle(game, plies.index(), limits.into())?)
        })
    }

    fn start_review(&self, game: &Bound<'_, Game>, limits: Limits) -> Result<()> {
        self.begin(game, |bot, game| Ok(bot.start_review(game, limits.into())?))
    }

    fn start_making_puzzle(&self, game: &Bound<'_, Game>, difficulty: Int) -> Result<()> {
        self.begin(game, move |bot, game| Ok(bot.start_making_puzzle(game, difficulty.index())?))
    }

    /// The moves that lead to it, its solution and its plies.
    fn made_puzzle(&self, py: Python<'_>) -> Result<(Vec<i32>, i32, usize)> {
        self.work(py, 0, |Searcher { bot, .. }| {
            let made = bot.made_puzzle()?;
            Ok((numbers(bot.line()?)?, made.solution.into(), made.plies))
        })
    }

    fn start_opening(&self, game: &Bound<'_, Game>, plies: Int) -> Result<()> {
        self.begin(game, move |bot, game| Ok(bot.start_opening(game, plies.index())?))
    }

    fn step(&self, py: Python<'_>, microseconds: u64, threads: usize) -> Result<bool> {
        let size = self.game_size.load(Relaxed).saturating_mul(threads).max(BRIEF + 1);
        self.work(py, size, move |searcher| {
            searcher.step(Duration::from_micros(microseconds), threads)
        })
    }

    fn result(&self, py: Python<'_>) -> Result<Found> {
        self.ask(py, |bot| Ok(found(bot.result()?)))
    }

    fn hint(&self, py: Python<'_>, r#move: AnyMove) -> Result<Found> {
        self.work(py, 0, move |Searcher { bot, position, .. }| {
            // With no position there is no search, so core refuses whichever move it gets.
            let mv = position.as_ref().map_or(Ok(Move::PASS), |game| r#move.in_game(game))?;
            Ok(found(bot.hint(mv)?))
        })
    }

    fn ranking(&self, py: Python<'_>) -> Result<Vec<i32>> {
        self.ask(py, |bot| numbers(bot.ranking()?))
    }

    fn solutions(&self, py: Python<'_>) -> Result<Vec<i32>> {
        self.ask(py, |bot| numbers(bot.solutions()?))
    }

    /// A proven line takes a search of its own.
    fn line(&self, py: Python<'_>) -> Result<Vec<i32>> {
        self.work(py, usize::MAX, |searcher| numbers(searcher.bot.line()?))
    }

    /// The moves reviewed so far, in the order of play.
    fn reviews(&self, py: Python<'_>) -> Result<Vec<Review>> {
        self.work(py, 0, |Searcher { bot, .. }| {
            try_collected(bot.reviews()?.map(|(ply, review)| reviewed(bot, ply, review)))
        })
    }
}
