//! The bot as its users see it.

use super::analysis::Analysis;
use super::line_search::LineSearch;
use super::options::{Options, Strength};
use super::request::{Purpose, Request};
use super::series::{Pv, SeriesRunner};
use super::skill::{Skill, levels};
use super::{Choice, Helper, Host, Limits, Task};
use crate::base::{Error, ErrorKind, Random, Result, bail, error, memory};
use crate::search::{Budget, Score, Table};
use crate::{Game, Move, Phase, Rules};
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

/// Levels 1 to 9 get half of a bot's memory, but have no use for more than this.
const MAX_LEVEL_TABLE_BYTES: usize = 2 << 20;

/// A computer player for any game. It keeps its tables from one search to the next.
pub struct Bot {
    pub(crate) options: Options,
    table: Table,
    /// Levels 1 to 9 search for their moves in a separate table, so that hints do not change their play.
    level_table: Option<Table>,
    /// How many moves, openings and puzzles it has been asked for since it was made or reset. Each gets its own
    /// random numbers.
    moves_chosen: u64,
    pub(crate) openings_made: u64,
    pub(crate) puzzles_made: u64,
    job: Option<Job>,
}

// A bot has only one job, so a box would save nothing.
#[allow(clippy::large_enum_variant)]
enum Job {
    Search { analysis: Analysis, line: Option<SeriesRunner> },
    Series(SeriesRunner),
}

impl Bot {
    /// A bot with `options` such as `"level=7,seed=42"`; case and spaces don't matter.
    ///
    /// | Key | Values | Default |
    /// |---|---|---|
    /// | `level` | 1 to 10, with tenths such as 4.5 between 1 and 9 | 5 |
    /// | `rating` | In place of a level, a [rating](Self::rating) from 0 to 5,000: each game gets its nearest level | |
    /// | `seed` | Any `u64` | 0 |
    /// | `memory_mb` | The size of its tables, which are allocated now: 1 to 65,536 MiB | 16 |
    /// | `book` | 0 turns the opening books off | 1 |
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::read(options)?;
        let bytes = options.memory_mb.saturating_mul(1 << 20);
        let level_bytes = if options.strength != Strength::Level(100) {
            MAX_LEVEL_TABLE_BYTES.min(bytes / 2)
        } else {
            0
        };
        Ok(Self {
            options,
            table: Table::new(bytes - level_bytes)?,
            level_table: (level_bytes > 0).then(|| Table::new(level_bytes)).transpose()?,
            moves_chosen: 0,
            openings_made: 0,
            puzzles_made: 0,
            job: None,
        })
    }

    /// The bot's Elo rating under these `rules`. It is measured against programs, not people, in Connect
    /// Four, Reversi and Gomoku. Any other game borrows the scale of the one that is most like it.
    pub fn rating(&self, rules: &Rules) -> i32 {
        levels::rating(self.options.strength.tenths(rules), rules)
    }

    /// Makes the bot as it was when new, so that it plays the same moves again.
    pub fn reset(&mut self) {
        // The job goes first, so that its helpers stop writing to the table.
        (self.job, self.moves_chosen, self.openings_made, self.puzzles_made) = (None, 0, 0, 0);
        self.table.clear();
        if let Some(table) = &mut self.level_table {
            table.clear();
        }
    }

    /// For JavaScript's workers, which go on after a rest: how far the bot's random numbers have gone.
    #[doc(hidden)]
    pub fn counters(&mut self) -> [&mut u64; 3] {
        [&mut self.moves_chosen, &mut self.openings_made, &mut self.puzzles_made]
    }

    /// Searches for a move at the bot's level.
    pub fn choose(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.run(Task::Choose, game, limits, host)
    }

    /// Searches for the exact score and a best move. [`Choice::exact`] is false if a limit came first.
    pub fn solve(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.run(Task::Solve, game, limits, host)
    }

    /// The latest search is replaced only once nothing can fail.
    fn run(&mut self, task: Task, game: &Game, limits: Limits, host: &dyn Host) -> Result<Choice> {
        let mut analysis = self.begin(game, &self.request(task, game, limits))?;
        let table = self.level_table.as_mut().filter(|_| analysis.is_weakened());
        analysis.step(table.unwrap_or(&mut self.table), Duration::MAX, host)?;
        self.keep(analysis);
        self.result()
    }

    fn request(&self, task: Task, game: &Game, limits: Limits) -> Request<'static> {
        let purpose = match task {
            Task::Choose => {
                let random = Random::new(self.options.seed, self.moves_chosen);
                Purpose::Play(Skill::new(
                    self.options.strength.tenths(&game.rules),
                    &game.rules,
                    random,
                ))
            }
            Task::Solve => Purpose::Solve,
            Task::Hints => Purpose::Hints,
        };
        Request::new(purpose, limits, self.options.book)
    }

    fn begin(&mut self, game: &Game, request: &Request<'_>) -> Result<Analysis> {
        let is_for_proof = matches!(request.purpose, Purpose::Solve | Purpose::Puzzle(_));
        if is_for_proof && game.outcome().is_none() && game.phase() != Phase::Play {
            bail!(
                BadArgument,
                "only a position after the opening can be solved; hints work before that"
            );
        }
        let analysis = Analysis::new(game.try_clone()?, request)?;
        if let Some(Job::Search { analysis: latest, .. }) = &mut self.job {
            latest.worker.stop_helpers();
        }
        let table = self.level_table.as_mut().filter(|_| analysis.is_weakened());
        table.unwrap_or(&mut self.table).new_search(analysis.engine.compact_format);
        Ok(analysis)
    }

    fn keep(&mut self, analysis: Analysis) {
        self.moves_chosen += u64::from(analysis.purpose.skill().is_some());
        self.job = Some(Job::Search { analysis, line: None });
    }

    fn start_request(&mut self, game: &Game, request: &Request<'_>) -> Result<()> {
        let analysis = self.begin(game, request)?;
        self.keep(analysis);
        Ok(())
    }

    pub(crate) fn start_series(&mut self, runner: SeriesRunner) {
        self.job = Some(Job::Series(runner));
    }

    /// Starts a search that [`step`](Self::step) carries on, in place of any other. Starting copies the
    /// position. That takes time linear in the board, and counts towards no limit.
    pub fn start(&mut self, task: Task, game: &Game, limits: Limits) -> Result<()> {
        self.start_request(game, &self.request(task, game, limits))
    }

    /// Starts a search as if these `moves` were the only legal ones.
    pub fn start_among(
        &mut self,
        task: Task,
        game: &Game,
        moves: impl IntoIterator<Item = Move>,
        limits: Limits,
    ) -> Result<()> {
        let mut search_moves = Vec::new();
        for (index, mv) in moves.into_iter().enumerate() {
            game.check_move(mv).map_err(|error| error.at_index(index))?;
            memory::push(&mut search_moves, mv)?;
        }
        if search_moves.is_empty() {
            bail!(BadArgument, "there are no moves to search among");
        }
        search_moves.sort_unstable();
        search_moves.dedup();
        let request =
            Request { search_moves: Some(&search_moves), ..self.request(task, game, limits) };
        self.start_request(game, &request)
    }

    /// Starts a search for the moves that win within `plies`, from 1 to 60. For a win in N moves, pass
    /// 2N − 1. Without limits it runs until it knows. It gives hints, and [`solutions`](Self::solutions).
    pub fn start_puzzle(&mut self, game: &Game, plies: usize, limits: Limits) -> Result<()> {
        self.start_request(game, &Request::new(Purpose::Puzzle(plies), limits, self.options.book))
    }

    /// Ends the latest search, and starts to find its [`line`](Self::line) in slices. The search's other
    /// answers stay as they are. Once [`step`](Self::step) is done, `line` takes no time.
    pub fn start_line(&mut self) -> Result<()> {
        let proven = self.proven_line(Budget::UNLIMITED)?;
        if let Some(Job::Search { analysis, line, .. }) = &mut self.job {
            analysis.worker.stop();
            *line = proven;
        }
        Ok(())
    }

    /// Works for about `slice`, and returns whether the search is done. No work is repeated.
    pub fn step(&mut self, slice: Duration, host: &impl Host) -> Result<bool> {
        match self.job.as_mut().ok_or_else(no_search)? {
            Job::Search { line: Some(runner), .. } | Job::Series(runner) => {
                runner.step(&mut self.table, slice, host)
            }
            Job::Search { analysis, .. } => {
                let table = self.level_table.as_mut().filter(|_| analysis.is_weakened());
                analysis.step(table.unwrap_or(&mut self.table), slice, host)
            }
        }
    }

    /// A share in the latest search, for another thread to [step](Helper::step) while this one steps the
    /// bot. Making it takes as long as starting the search did, and it serves only that search.
    ///
    /// An exact score is the same with any number of helpers. Evaluations, nodes and the choice among
    /// equal moves vary from run to run. Each thread has the search's limits to itself. A move at a level
    /// below 10 takes no help, and a review, an opening or the making of a puzzle is refused.
    pub fn helper(&mut self) -> Result<Helper> {
        let Job::Search { analysis, .. } = self.job.as_mut().ok_or_else(no_search)? else {
            return Err(not_for("one position"));
        };
        Helper::new(analysis, &self.table)
    }

    fn analysis(&self) -> Result<&Analysis> {
        match self.job.as_ref().ok_or_else(no_search)? {
            Job::Search { analysis, .. } => Ok(analysis),
            Job::Series(_) => Err(not_for("one position")),
        }
    }

    /// The latest series, if it is an `S`. Otherwise the error says that it was not for `what`.
    pub(crate) fn series<S: 'static>(&self, what: &str) -> Result<&S> {
        let series: Option<&dyn core::any::Any> = match self.job.as_ref().ok_or_else(no_search)? {
            Job::Series(runner) => Some(&*runner.series),
            Job::Search { .. } => None,
        };
        series.and_then(|series| series.downcast_ref()).ok_or_else(|| not_for(what))
    }

    fn hints(&self) -> Result<&Analysis> {
        let analysis = self.analysis()?;
        if analysis.purpose.is_for_every_move() { Ok(analysis) } else { Err(not_for("hints")) }
    }

    /// The best move that the latest search has found so far.
    pub fn result(&self) -> Result<Choice> {
        Ok(self.analysis()?.result())
    }

    /// What the latest search, which must be for [`Task::Hints`], has found so far about a legal move.
    pub fn hint(&self, mv: Move) -> Result<Choice> {
        self.hints()?.hint(mv)
    }

    /// The moves of the latest search for hints, best first. The first is the [`result`](Self::result)'s.
    pub fn ranking(&self) -> Result<Vec<Move>> {
        self.hints()?.ranking(Score(i32::MIN))
    }

    /// Every move that solves the latest [puzzle](Self::start_puzzle), best first. It is refused unless
    /// the search has decided each move.
    pub fn solutions(&self) -> Result<Vec<Move>> {
        let analysis = self.analysis()?;
        if !matches!(analysis.purpose, Purpose::Puzzle(_)) {
            return Err(not_for("a puzzle"));
        }
        let undecided = "the search has not decided every move of the puzzle";
        analysis.winning_moves()?.ok_or_else(|| error!(ErrorKind::NoSearch, "{undecided}"))
    }

    /// The play that the latest search expects, beginning with its best move: at most 128 moves.
    ///
    /// If the result is proven, every move keeps it, and the line runs to the end of the game. Finding it
    /// is a search of its own, which is usually quick. It gets the first search's limits again, or about
    /// 0.1 s if that is more, and the line is cut short if they run out. To keep to slices instead, call
    /// [`start_line`](Self::start_line) first.
    pub fn line(&self) -> Result<impl Iterator<Item = Move> + Clone + use<>> {
        Ok(self.find_line(&|| Duration::ZERO)?.into_iter())
    }

    /// [`line`](Self::line), cut short when the `host` cancels it.
    #[doc(hidden)]
    pub fn cancellable_line(
        &self,
        host: &dyn Host,
    ) -> Result<impl Iterator<Item = Move> + Clone + use<>> {
        Ok(self.find_line(host)?.into_iter())
    }

    fn find_line(&self, host: &dyn Host) -> Result<Pv> {
        let of_series = |runner: &SeriesRunner| {
            runner.series.line(runner.progress).ok_or_else(|| not_for("one position"))?
        };
        Ok(match self.job.as_ref().ok_or_else(no_search)? {
            Job::Search { line: Some(runner), .. } | Job::Series(runner) => of_series(runner)?,
            Job::Search { analysis, line: None } => {
                match self.proven_line(analysis.worker.plan().budget)? {
                    Some(mut line) => {
                        line.step(&mut self.table.share(), Duration::MAX, host)?;
                        of_series(&line)?
                    }
                    None => analysis.principal_variation(self.table_of(analysis))?,
                }
            }
        })
    }

    fn table_of(&self, analysis: &Analysis) -> &Table {
        self.level_table.as_ref().filter(|_| analysis.is_weakened()).unwrap_or(&self.table)
    }

    fn proven_line(&self, budget: Budget) -> Result<Option<SeriesRunner>> {
        let analysis = self.analysis()?;
        let start =
            |_| LineSearch::start(analysis, self.table_of(analysis), self.options.book, budget);
        analysis.result().outcome.map(start).transpose()
    }
}

#[cfg(feature = "testing")]
#[doc(hidden)]
impl Bot {
    /// A bot whose tables have this many `bytes` each, which may be too few for even a small board.
    pub fn with_tables(options: &str, bytes: usize) -> Result<Self> {
        let bot = Self::new(options)?;
        let level_table = bot.level_table.as_ref().map(|_| Table::new(bytes)).transpose()?;
        Ok(Self { table: Table::new(bytes)?, level_table, ..bot })
    }

    /// The latest search's lead in Reversi, in discs, before rounding.
    pub fn reversi_value(&self) -> Result<f64> {
        Ok(self.analysis()?.points())
    }
}

fn no_search() -> Error {
    error!(ErrorKind::NoSearch, "the bot has no search: start one first")
}

fn not_for(what: &str) -> Error {
    error!(ErrorKind::NoSearch, "the bot's latest search was not for {what}")
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("options", &self.options).finish_non_exhaustive()
    }
}
