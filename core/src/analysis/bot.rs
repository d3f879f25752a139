//! The bot as its users see it.

use super::job::Job;
use super::opening::Opening;
use super::options::Options;
use super::plan::Question;
use super::proven_line::proven_line;
use super::review::{Review, Reviewing};
use super::thought::Thought;
use super::{Choice, Helper, Host, Limits, Task};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::memory;
use crate::base::random::Random;
use crate::search::Table;
use crate::{Game, Move};
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

/// Levels 1 to 9 get half of a bot's memory, but have no use for more than this.
const MOST_BYTES_FOR_PLAY: usize = 2 << 20;

/// A computer player for any game. It keeps its tables from one search to the next.
pub struct Bot {
    options: Options,
    table: Table,
    /// A table for the moves of levels 1 to 9 alone, so that no advice can change them.
    level_table: Option<Table>,
    /// How many moves and how many openings the bot has been asked for since it was made or reset.
    /// They vary its play from one game to the next.
    choices: u64,
    openings: u64,
    job: Option<Job>,
}

impl Bot {
    /// A bot with `options` such as `"level=7,seed=42"`; case and spaces don't matter.
    ///
    /// | Key | Values | Default |
    /// |---|---|---|
    /// | `level` | 1 to 10, with tenths such as 4.5 between 1 and 9 | 5 |
    /// | `seed` | Any `u64` | 0 |
    /// | `memory_mb` | The size of its tables, taken now: 1 to 65,536 MiB | 16 |
    /// | `book` | 0 turns the Connect Four opening book off | 1 |
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::read(options)?;
        let bytes = options.memory_mb.saturating_mul(1 << 20);
        let for_play =
            if options.is_full_strength() { 0 } else { MOST_BYTES_FOR_PLAY.min(bytes / 2) };
        Ok(Self {
            options,
            table: Table::new(bytes - for_play)?,
            level_table: (for_play > 0).then(|| Table::new(for_play)).transpose()?,
            choices: 0,
            openings: 0,
            job: None,
        })
    }

    /// Makes the bot as it was when new, so that it plays the same moves again.
    pub fn reset(&mut self) {
        // The job goes first, so that its helpers stop writing to the table.
        (self.choices, self.openings, self.job) = (0, 0, None);
        self.table.clear();
        self.level_table.iter_mut().for_each(Table::clear);
    }

    /// Searches for a move at the bot's level.
    pub fn choose(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.think(Task::Choose, game, limits, host)
    }

    /// Searches for the exact score and a best move. [`Choice::exact`] is false if a limit came first.
    pub fn solve(&mut self, game: &Game, limits: Limits, host: &impl Host) -> Result<Choice> {
        self.think(Task::Solve, game, limits, host)
    }

    fn think(
        &mut self,
        task: Task,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Choice> {
        let mut thought = self.begin(game, Question::new(task, limits))?;
        if let Some(Job::Search(latest)) = &mut self.job {
            latest.dismiss_helpers();
        }
        thought.step(self.table_for(thought.is_at_level()), Duration::MAX, host)?;
        self.keep(thought);
        self.result()
    }

    fn table_for(&mut self, is_at_level: bool) -> &mut Table {
        self.level_table.as_mut().filter(|_| is_at_level).unwrap_or(&mut self.table)
    }

    fn begin(&mut self, game: &Game, question: Question<'_>) -> Result<Thought> {
        let mut random = Random::new(self.options.seed, self.choices);
        let is_play = question.task == Task::Choose;
        let level = is_play.then(|| self.options.level(&game.rules, &mut random)).flatten();
        let takes_centre = is_play && self.options.takes_centre();
        let question = Question { level, takes_centre, uses_book: self.options.book, ..question };
        let thought = Thought::new(game, &question, random)?;
        self.table_for(level.is_some()).begin_search();
        Ok(thought)
    }

    /// The latest search gives way only once nothing can refuse the call.
    fn keep(&mut self, thought: Thought) {
        self.choices += u64::from(thought.task() == Task::Choose);
        self.job = Some(Job::Search(thought));
    }

    fn ask(&mut self, game: &Game, question: Question<'_>) -> Result<()> {
        self.begin(game, question).map(|thought| self.keep(thought))
    }

    /// Begins a search that [`step`](Self::step) carries on, in place of any other. It copies the
    /// position, in time linear in the board that counts towards no limit.
    pub fn start(&mut self, task: Task, game: &Game, limits: Limits) -> Result<()> {
        self.ask(game, Question::new(task, limits))
    }

    /// Begins likewise to search as if these `moves` were the only legal ones.
    pub fn start_among(
        &mut self,
        task: Task,
        game: &Game,
        moves: impl IntoIterator<Item = Move>,
        limits: Limits,
    ) -> Result<()> {
        let mut among = Vec::new();
        for (index, mv) in moves.into_iter().enumerate() {
            game.check_move(mv).map_err(|error| error.at_index(index))?;
            memory::push(&mut among, mv)?;
        }
        if among.is_empty() {
            return Err(Error::new(
                ErrorKind::BadArgument,
                "there are no moves to search among",
                [],
            ));
        }
        among.sort_unstable();
        self.ask(game, Question { among: Some(&among), ..Question::new(task, limits) })
    }

    /// Begins likewise to find out which moves win within so many `plies`, from 1 to 60: 2N − 1 for a win
    /// in N. Without limits it runs until it knows. It serves hints, and [`solutions`](Self::solutions).
    pub fn start_puzzle(&mut self, game: &Game, plies: usize, limits: Limits) -> Result<()> {
        self.ask(game, Question { win_within: Some(plies), ..Question::new(Task::Hints, limits) })
    }

    /// Begins likewise to [`review`](Self::review) each move of a game's history, from the last to the
    /// first. The `limits` are for each move, which without any takes up to 45 ms.
    pub fn start_review(&mut self, game: &Game, limits: Limits) -> Result<()> {
        self.job = Some(Job::Review(Reviewing::new(game, limits, self.options.book)?));
        Ok(())
    }

    /// Begins likewise to make up so many `plies` from `game`, from 1 to 128, at random by the seed, after
    /// which neither side is much ahead. They are then the [`line`](Self::line).
    pub fn start_opening(&mut self, game: &Game, plies: usize) -> Result<()> {
        let random = Random::new(!self.options.seed, self.openings);
        self.job = Some(Job::Opening(Opening::new(game, plies, self.options.book, random)?));
        self.openings += 1;
        Ok(())
    }

    /// Thinks for about `slice`, and says whether the search is done. No work is redone.
    pub fn step(&mut self, slice: Duration, host: &impl Host) -> Result<bool> {
        let job = self.job.as_mut().ok_or_else(no_search)?;
        let table = self.level_table.as_mut().filter(|_| job.is_at_level());
        job.step(table.unwrap_or(&mut self.table), slice, host)
    }

    /// A share in the latest search, for another thread to [step](Helper::step) while this one steps the
    /// bot. It takes as long to make as the search took to begin, and serves that search alone.
    ///
    /// An exact score is the same with any number of helpers, but estimates, nodes and the choice among
    /// equal moves vary from run to run. Each thread has the search's limits to itself. A move at a level
    /// below 10 takes no help, and a review or an opening is refused.
    pub fn helper(&mut self) -> Result<Helper> {
        let Job::Search(thought) = self.job.as_mut().ok_or_else(no_search)? else {
            return Err(not_for("one position"));
        };
        let Some(table) = self.table.share() else { return Ok(Helper(None)) };
        Ok(Helper(thought.helper()?.map(|thought| (thought, table))))
    }

    fn thought(&self) -> Result<&Thought> {
        match self.job.as_ref().ok_or_else(no_search)? {
            Job::Search(thought) => Ok(thought),
            Job::Review(_) | Job::Opening(_) => Err(not_for("one position")),
        }
    }

    fn hints(&self) -> Result<&Thought> {
        Some(self.thought()?).filter(|it| it.task() == Task::Hints).ok_or_else(|| not_for("hints"))
    }

    /// The best move of the latest search, so far.
    pub fn result(&self) -> Result<Choice> {
        Ok(self.thought()?.result())
    }

    /// What the latest search, which must be for [`Task::Hints`], makes of a legal move so far.
    pub fn hint(&self, mv: Move) -> Result<Choice> {
        self.hints()?.hint(mv)
    }

    /// The moves of the latest search for hints, best first. The first is the [`result`](Self::result)'s.
    pub fn ranking(&self) -> Result<Vec<Move>> {
        self.hints()?.ranking()
    }

    /// Every move that solves the latest [puzzle](Self::start_puzzle), best first. It is refused unless
    /// the search has decided each move.
    pub fn solutions(&self) -> Result<Vec<Move>> {
        self.thought()?.solutions()?.ok_or_else(|| not_for("a puzzle"))
    }

    /// What the latest review makes of the move at `ply`, from 0, once it has got there.
    pub fn review(&self, ply: usize) -> Result<Review> {
        match self.job.as_ref().ok_or_else(no_search)? {
            Job::Review(reviewing) => reviewing.of(ply),
            Job::Search(_) | Job::Opening(_) => Err(not_for("a review")),
        }
    }

    /// The play that the latest search expects, beginning with its best move: 128 moves at most.
    ///
    /// If the result has an outcome, every move keeps it, and the line runs to the end of the game. That
    /// takes a search of its own, which is usually quick; it gives up, and ends the line there, after
    /// twice the work of the first and a second or two. Otherwise it is what the tables remember.
    pub fn line(&self) -> Result<impl Iterator<Item = Move> + Clone + use<>> {
        if let Some(Job::Opening(opening)) = &self.job {
            return Ok(opening.line()?.into_moves());
        }
        let thought = self.thought()?;
        let table =
            self.level_table.as_ref().filter(|_| thought.is_at_level()).unwrap_or(&self.table);
        let line = match thought.result().outcome {
            Some(_) => proven_line(thought, table, self.options.book)?,
            None => thought.expected_line(table)?,
        };
        Ok(line.into_moves())
    }
}

#[cfg(feature = "testing")]
#[doc(hidden)]
impl Bot {
    /// A bot whose tables have so many `bytes` each, which may be too few for even a small board.
    pub fn with_tables(options: &str, bytes: usize) -> Result<Self> {
        let bot = Self::new(options)?;
        let level_table = bot.level_table.as_ref().map(|_| Table::new(bytes)).transpose()?;
        Ok(Self { table: Table::new(bytes)?, level_table, ..bot })
    }
}

fn no_search() -> Error {
    Error::new(ErrorKind::NoSearch, "the bot has no search: start one first", [])
}

fn not_for(what: &str) -> Error {
    Error::new(ErrorKind::NoSearch, "the bot's latest search was not for ~", []).quoting(what)
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("options", &self.options).finish_non_exhaustive()
    }
}
