//! Computer opponents.

use crate::buffer::{Output, items, string};
use crate::cancel::{Token, gridrules_cancel};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::sized::{self, Answer, Growable};
use crate::status::{GRIDRULES_BAD_OPTIONS, gridrules_error, gridrules_status};
use crate::value;
use gridrules_constants::{GRIDRULES_CHOOSE, GRIDRULES_HINTS, GRIDRULES_SOLVE};
use gridrules_core::bots::{Bot, Choice, Host, Limits, Task};
use gridrules_core::{Error, Game, Move};
use libc::{c_char, size_t};
use std::time::{Duration, Instant};

/// A computer player for any game. It has one current search, and starting another replaces it. Its
/// transposition table carries over from one search to the next.
pub struct gridrules_bot(Guarded<Hosted>);
handle!(gridrules_bot, Hosted, "bot");

pub(crate) struct Hosted {
    pub(crate) bot: Bot,
    pub(crate) host: Clock,
}

/// The library's only clock, and the bot's token.
#[derive(Clone)]
pub(crate) struct Clock {
    origin: Instant,
    token: Option<Token>,
}

impl Host for Clock {
    fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.token.as_ref().is_some_and(Token::is_triggered)
    }
}

/// Limits for a search, which stops at the first one that it reaches. A field of 0 sets no limit,
/// and a NULL pointer sets none at all. Reaching a limit is not an error: the search returns the
/// best move found so far.
///
/// Level 10 and hints stop after about a second by default. Setting max_ms, max_nodes or max_depth
/// replaces that default.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_limits {
    /// Set this to sizeof(gridrules_limits).
    pub struct_size: u32,
    /// The search time in milliseconds. Time between calls to gridrules_bot_step does not count.
    pub max_ms: u32,
    /// The number of positions to search, which may be exceeded by a few. Unlike a time limit, this
    /// gives the same result on every machine.
    pub max_nodes: u64,
    /// The search depth in plies, up to 60. Forced sequences are searched deeper. Setting this also
    /// turns the opening book off.
    pub max_depth: u32,
    /// If 1, the search stops as soon as it has proven a win, draw or loss. That is often much
    /// faster than finding the exact score.
    pub outcome_only: u32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_limits {
    const NAME: &str = "limits";
    const MIN_SIZE: usize = 16;
    const EXPECTED: &str = "sizeof(gridrules_limits), from 16 to 4096";
}

/// The result of a search: a move, and the value of the position. A proof holds for the move too, but
/// below level 10 the move may be worse than an estimate says.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_choice {
    /// Set this to sizeof(gridrules_choice).
    pub struct_size: u32,
    /// A legal move.
    pub r#move: i32,
    /// The score for the side to move; higher is better.
    ///
    /// In Reversi it is the final disc difference, and is an estimate unless exact is 1.
    ///
    /// In a line game with a proven outcome, it is 0 for a draw, 1 + (cells - m) / 2 for a win, and
    /// minus that for a loss, where the winning piece is the m-th on the board. So faster wins
    /// score higher. Without a proven outcome, it is an estimate from -99 to 99. The two ranges
    /// overlap, so use chance to compare moves.
    pub score: i32,
    /// 1 if the score is the result of perfect play, else 0.
    pub exact: i32,
    /// The number of positions searched, including those searched by helpers.
    pub nodes: u64,
    /// The proven outcome under perfect play: the winner or GRIDRULES_DRAW. It is GRIDRULES_IN_PLAY
    /// if nothing is proven.
    pub outcome: i32,
    /// In a line game that is proven won or lost, the number of plies until the game ends, counting
    /// this move. A win in N moves is 2N - 1 plies. If exact is 0, this is an upper bound. In all
    /// other cases it is 0.
    pub plies: i32,
    /// The expected result for the side to move, from 0 (loss) through 5,000 (even) to 10,000
    /// (win). The scale is the same in every game. Only a proven loss or win gets 0 or 10,000, and
    /// a proven draw gets 5,000.
    pub chance: i32,
    /// The depth of the search in plies, or 0 if the move has not been searched yet.
    pub depth: i32,
    /// 1 if a person would resign here, as the loss is both plain and near. In a hint it is 0.
    pub resign: i32,
    /// Always 0.
    pub reserved: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_choice {
    const NAME: &str = "choice";
    const MIN_SIZE: usize = 24;
    const EXPECTED: &str = "sizeof(gridrules_choice), from 24 to 4096";
}

/// Fills in `choice`, a caller's struct, with what `find` gives.
unsafe fn answer(
    choice: *mut gridrules_choice,
    find: impl FnOnce() -> Result<Choice>,
) -> Result<()> {
    // SAFETY: the caller vouches for the struct.
    let (answer, found) = (unsafe { Answer::new(choice) }?, find()?);
    answer.fill(gridrules_choice {
        struct_size: 0,
        r#move: found.mv.into(),
        score: found.score,
        exact: found.exact.into(),
        nodes: found.nodes,
        outcome: value::of_outcome(found.outcome),
        plies: found.plies.unwrap_or(0) as i32,
        chance: found.chance as i32,
        depth: found.depth as i32,
        resign: found.resign.into(),
        reserved: 0,
    });
    Ok(())
}

/// `limits` is NULL, or a caller's struct.
pub(crate) unsafe fn read_limits(limits: *const gridrules_limits) -> Result<Limits> {
    let mut read = Limits::default();
    if limits.is_null() {
        return Ok(read);
    }
    // SAFETY: the caller vouches for the struct.
    let given = unsafe { sized::read(limits) }?;
    if given.max_ms > 0 {
        read = read.time(Duration::from_millis(given.max_ms.into()));
    }
    if given.max_nodes > 0 {
        read = read.nodes(given.max_nodes);
    }
    if given.max_depth > 0 {
        read = read.depth(given.max_depth as usize);
    }
    match given.outcome_only {
        0 => Ok(read),
        1 => Ok(read.outcome_only()),
        other => Err(Failure::argument("outcome_only", other, "0 or 1")),
    }
}

impl Hosted {
    /// `limits` is NULL, or a caller's struct.
    unsafe fn start(
        &mut self,
        task: Task,
        game: Option<&gridrules_game>,
        limits: *const gridrules_limits,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the struct.
        let limits = unsafe { read_limits(limits) }?;
        Ok(self.bot.start(task, lend(game)?, limits)?)
    }

    /// `limits` and `choice` are NULL, or a caller's structs.
    unsafe fn think(
        &mut self,
        search: fn(&mut Bot, &Game, Limits, &Clock) -> std::result::Result<Choice, Error>,
        game: Option<&gridrules_game>,
        limits: *const gridrules_limits,
        choice: *mut gridrules_choice,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the structs.
        unsafe {
            answer(choice, || {
                let (limits, game) = (read_limits(limits)?, lend(game)?);
                Ok(search(&mut self.bot, game, limits, &self.host)?)
            })
        }
    }
}

/// Creates a bot. Free it with gridrules_bot_free.
///
/// options is NULL, or a comma-separated list such as "level=7,seed=42". The defaults are:
///
///     level=5        Strength, from 1 to 10. Levels 1 to 9 may have a decimal, such as 4.5, and
///                    play the same moves on every machine.
///     rating=N       In place of a level, a rating from 0 to 5,000. In each game the bot plays at
///                    the level whose gridrules_bot_rating is nearest.
///     seed=0         Seeds the random choices. A new or reset bot with the same seed repeats them.
///     memory_mb=16   The size of the transposition tables in MiB, from 1 to 65,536. They are
///                    allocated by this call.
///     book=1         0 turns the opening books of Connect Four and Reversi off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_new(
    options: *const c_char,
    out: Option<&mut *mut gridrules_bot>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        // SAFETY: the header's contract.
        let options = unsafe { string(options, GRIDRULES_BAD_OPTIONS) }?.unwrap_or_default();
        Ok(Hosted { bot: Bot::new(options)?, host: Clock { origin: Instant::now(), token: None } })
    })
}

/// Frees a bot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_free(bot: *mut gridrules_bot) {
    // SAFETY: the header's contract.
    unsafe { handle::free(bot) }
}

/// Clears a bot's tables and discards its search, so that it plays as it did when new.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_reset(
    bot: Option<&mut gridrules_bot>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        hosted.bot.reset();
        Ok(())
    })
}

/// Gets the bot's Elo rating under the game's rules. It is measured against programs, not people, in
/// Connect Four, Reversi and Gomoku. Any other game borrows the scale of the one most like it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_rating(
    bot: Option<&gridrules_bot>,
    game: Option<&gridrules_game>,
    rating: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(bot, error, |hosted| {
        let (rules, rating) = (lend(game)?.rules(), required(rating, "rating")?);
        *rating = hosted.bot.rating(&rules);
        Ok(())
    })
}

/// Attaches a cancel token to a bot, replacing any other. NULL detaches the token.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_set_cancel(
    bot: Option<&mut gridrules_bot>,
    cancel: *const gridrules_cancel,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        // SAFETY: the header's contract.
        hosted.host.token = unsafe { Token::share(cancel) };
        Ok(())
    })
}

/// Searches for a move at the bot's level, and blocks until it is done. Without limits, it stops at
/// the level's own budget, which is about a second for level 10. If the game is over, this and the
/// other searches of a position return GRIDRULES_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_choose(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    choice: *mut gridrules_choice,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(bot, error, |hosted| unsafe { hosted.think(Bot::choose, game, limits, choice) })
}

/// Searches for the exact score and a best move, at full strength whatever the bot's level, and
/// blocks until it is done. Without limits, that can take arbitrarily long. If a limit stops it
/// first, choice->exact is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_solve(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    choice: *mut gridrules_choice,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(bot, error, |hosted| unsafe { hosted.think(Bot::solve, game, limits, choice) })
}

/// Starts the same search as gridrules_bot_choose, but returns without running it. Call
/// gridrules_bot_step until it is done, and then gridrules_bot_result.
///
/// Every gridrules_bot_start function replaces the bot's current search and copies the position, so
/// you may change or free the game afterwards. The copy takes time proportional to the board's
/// size, which does not count towards the limits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(bot, error, |hosted| unsafe { hosted.start(Task::Choose, game, limits) })
}

/// Starts the same search as gridrules_bot_solve. Run it with gridrules_bot_step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start_solve(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(bot, error, |hosted| unsafe { hosted.start(Task::Solve, game, limits) })
}

/// Starts a search that scores every legal move, at full strength whatever the bot's level. Without
/// limits, it takes up to a second. Run it with gridrules_bot_step, and read the scores with
/// gridrules_bot_hint and gridrules_bot_ranking.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start_hints(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    change(bot, error, |hosted| unsafe { hosted.start(Task::Hints, game, limits) })
}

/// Starts a search that considers only the given moves, of which there must be at least one. task
/// is GRIDRULES_CHOOSE, GRIDRULES_SOLVE or GRIDRULES_HINTS. If a move is illegal, returns the error
/// that playing it would, and error->position is its index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start_among(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    task: i32,
    moves: *const i32,
    len: size_t,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        let task = match task {
            GRIDRULES_CHOOSE => Task::Choose,
            GRIDRULES_SOLVE => Task::Solve,
            GRIDRULES_HINTS => Task::Hints,
            _ => return Err(Failure::argument("task", task, "GRIDRULES_CHOOSE, _SOLVE or _HINTS")),
        };
        // SAFETY: the header's contract.
        let (moves, limits) = unsafe { (items(moves, len, "moves")?, read_limits(limits)?) };
        Ok(hosted.bot.start_among(task, lend(game)?, moves.map(Move::from), limits)?)
    })
}

/// Runs the current search on the calling thread for about this many microseconds. Sets *done to 1
/// if the search has finished, else to 0. It returns as soon as the search finishes, so pass
/// UINT32_MAX to wait for that.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_step(
    bot: Option<&mut gridrules_bot>,
    microseconds: u32,
    done: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |Hosted { bot, host }| {
        let done = required(done, "done")?;
        *done = bot.step(Duration::from_micros(microseconds.into()), host)?.into();
        Ok(())
    })
}

/// Gets the best move that the current search has found so far. The search need not have finished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_result(
    bot: Option<&gridrules_bot>,
    choice: *mut gridrules_choice,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    read(bot, error, |hosted| unsafe { answer(choice, || Ok(hosted.bot.result()?)) })
}

/// Gets the value found so far for one legal move. The current search must be for hints. Moves that
/// are equivalent by symmetry get the same value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_hint(
    bot: Option<&gridrules_bot>,
    r#move: i32,
    choice: *mut gridrules_choice,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    read(bot, error, |hosted| unsafe { answer(choice, || Ok(hosted.bot.hint(r#move.into())?)) })
}

/// Lists the moves from best to worst, starting with the move of gridrules_bot_result. The current
/// search must be for hints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_ranking(
    bot: Option<&gridrules_bot>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| output.moves(&hosted.bot.ranking()?))
}

/// Lists the principal variation: the best move, and then the moves that the search expects from
/// both sides, up to 128 in all. If the outcome is not proven, the line comes from the
/// transposition table and may be short.
///
/// If the outcome is proven, every move preserves it and the line runs to the end of the game.
/// Finding those moves takes a further search, which is usually quick. It gets the original
/// search's limits again, or about 0.1 s if that is more, and it obeys the cancel token. If it is
/// stopped, the line ends early. To keep to slices, call gridrules_bot_start_line first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_line(
    bot: Option<&gridrules_bot>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| {
        output.list(hosted.bot.cancellable_line(&hosted.host)?.map(i32::from))
    })
}

/// Ends the latest search, and starts to find its line in slices: call gridrules_bot_step until it
/// is done, and gridrules_bot_line then returns at once. The search's other results do not change.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_start_line(
    bot: Option<&mut gridrules_bot>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| Ok(hosted.bot.start_line()?))
}
