//! Computer opponents.

use crate::buffer::{Output, items, string};
use crate::cancel::{Token, gridrules_cancel};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::sized::{self, Answer, Growable};
use crate::status::{GRIDRULES_BAD_OPTIONS, gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::bots::{Bot, Choice, Host, Limits, Task};
use gridrules_core::{Error, Game, Move};
use libc::{c_char, size_t};
use std::time::{Duration, Instant};

/// A computer player for any game. It keeps its tables from one search to the next.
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

/// When a search must stop; 0 is no limit, and a NULL gridrules_limits has none. Reaching a limit is
/// success: there is always a legal move to give.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_limits {
    /// Set this to sizeof(gridrules_limits).
    pub struct_size: u32,
    /// Milliseconds of thinking. The time between two steps does not count.
    pub max_ms: u32,
    /// Positions searched in all, give or take the last few. This stops at the same point on every
    /// machine. Any of the three limits replaces the second that level 10 and hints take without one.
    pub max_nodes: u64,
    /// Plies to look ahead, up to 60, with no book. Forced moves go deeper.
    pub max_depth: u32,
    /// 1 stops once win, draw or loss is proven, which is often much sooner than the exact score.
    pub outcome_only: u32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_limits {
    const NAME: &str = "limits";
    const LEAST: usize = 16;
    const EXPECTED: &str = "sizeof(gridrules_limits), from 16 to 4096";
}

/// A move, and what is known of the position that it was chosen in; for a hint, of that move.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_choice {
    /// Set this to sizeof(gridrules_choice).
    pub struct_size: u32,
    /// A legal move.
    pub r#move: i32,
    /// For the side to move; more is better. In Reversi, the final difference in discs, estimated
    /// unless exact. In a line game with a proven outcome, 0 for a draw, else +-(1 + (cells - m) / 2),
    /// where the winning piece is the m-th on the board; with no proof, an estimate from -99 to 99.
    /// Those two overlap, so compare moves by chance.
    pub score: i32,
    /// 1 if the score is the result of perfect play, else 0.
    pub exact: i32,
    /// The positions that the search has visited, with its helpers.
    pub nodes: u64,
    /// The winner under perfect play or GRIDRULES_DRAW if that is proven, else GRIDRULES_IN_PLAY.
    pub outcome: i32,
    /// In a line game that is proven won or lost, the moves of both sides up to the winning one, this
    /// one included, so that a win in N is 2N - 1. Unless exact, the end may come sooner. Otherwise 0.
    pub plies: i32,
    /// The mover's expected share of the point, in 10,000ths, on one scale for every game. It is 10,000
    /// and 0 only for a proven win and loss, and 5,000 for a proven draw.
    pub chance: i32,
    /// How many plies it was searched to. It is 0 only if nothing is known of the move yet.
    pub depth: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_choice {
    const NAME: &str = "choice";
    const LEAST: usize = 24;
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

/// Makes a bot. Free it with gridrules_bot_free. The options are NULL, or any of
///
///     level=5        1 to 10. Up to 9 they take tenths, as in 4.5, and play alike on every machine
///     seed=0         varies play, and reproduces it from a new or reset bot
///     memory_mb=16   the size of its tables, which are taken now: 1 to 65,536
///     book=1         0 turns the Connect Four opening book off
///
/// with commas between them.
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

/// Empties a bot's tables and ends its search, so that it plays as it did when new.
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

/// Attaches a cancel token to a bot in place of any other, or with NULL takes it off.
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

/// Searches for a move at the bot's level. Without limits it stops at the level's own budget, which
/// for level 10 is about a second. Every search of a finished game is GRIDRULES_GAME_OVER.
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

/// Searches for the exact score and a best move, whatever the bot's level. Without limits it runs until
/// it has them; exact is 0 if a limit came first.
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

/// Begins gridrules_bot_choose in place of any other search, for gridrules_bot_step to carry on. It
/// copies the position, in time linear in the board that counts towards no limit.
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

/// Begins gridrules_bot_solve likewise.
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

/// Begins likewise to score every legal move, at full strength whatever the bot's level, for
/// gridrules_bot_hint. Without limits it takes up to a second. To wait for it, step by UINT32_MAX.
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

/// For gridrules_bot_start_among: search as gridrules_bot_start does.
pub const GRIDRULES_CHOOSE: i32 = 1;
/// Search as gridrules_bot_start_solve does.
pub const GRIDRULES_SOLVE: i32 = 2;
/// Search as gridrules_bot_start_hints does.
pub const GRIDRULES_HINTS: i32 = 3;

/// Begins one of those three tasks as if these moves, at least one, were the only legal ones. An illegal
/// one gets the status that playing it would give, and its index as the position.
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

/// Thinks for about so many microseconds, on your thread. *done is 1 once the search is over, else 0.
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

/// The best move of the latest search, so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_result(
    bot: Option<&gridrules_bot>,
    choice: *mut gridrules_choice,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    read(bot, error, |hosted| unsafe { answer(choice, || Ok(hosted.bot.result()?)) })
}

/// What the latest search, begun by gridrules_bot_start_hints, makes of a legal move so far. Moves
/// that a symmetry of the position makes equal get equal hints.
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

/// The legal moves of the latest search for hints, best first. The first is gridrules_bot_result's.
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

/// The play that the latest search expects, in order from its best move: 128 moves at most. If the
/// result has an outcome, every move keeps it and the line runs to the end of the game. That takes a
/// search of its own, which is usually quick; it gives up, and ends the line there, after twice the work
/// of the first and a second or two. Otherwise the line is what the bot's tables remember.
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
    read(bot, error, |hosted| output.list(hosted.bot.line()?.map(i32::from)))
}
