//! What a tutor needs: reviews, puzzles, openings and threats.

use crate::bot::{gridrules_bot, gridrules_limits, read_limits};
use crate::buffer::Output;
use crate::game::gridrules_game;
use crate::handle::{change, lend, read};
use crate::sized::{Answer, Growable};
use crate::status::{gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::bots::Grade;
use libc::size_t;

/// The grade of a move than which none was found better.
pub const GRIDRULES_BEST: i32 = 1;
/// The grade of a move that gave away less than 500 of its player's chance.
pub const GRIDRULES_GOOD: i32 = 2;
/// Less than 1,000.
pub const GRIDRULES_INACCURACY: i32 = 3;
/// Less than 2,000.
pub const GRIDRULES_MISTAKE: i32 = 4;
/// 2,000 or more.
pub const GRIDRULES_BLUNDER: i32 = 5;

/// What a review makes of one move of a game.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_review {
    /// Set this to sizeof(gridrules_review).
    pub struct_size: u32,
    /// Who moved.
    pub player: i32,
    /// What they played.
    pub played: i32,
    /// The best move, which is that one if none was better.
    pub best: i32,
    /// Their chance with the best move, as gridrules_choice has it.
    pub before: i32,
    /// Their chance with the move that they played.
    pub after: i32,
    /// From GRIDRULES_BEST to GRIDRULES_BLUNDER.
    pub grade: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_review {
    const NAME: &str = "review";
    const LEAST: usize = 28;
    const EXPECTED: &str = "sizeof(gridrules_review), from 28 to 4096";
}

/// Begins, in place of any other search, to review each move of a game's history, from the last to the
/// first, for gridrules_bot_step to carry on. The game may be over. The limits are for each move, which
/// without any takes up to 45 ms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start_review(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        // SAFETY: the header's contract.
        let limits = unsafe { read_limits(limits) }?;
        Ok(hosted.bot.start_review(lend(game)?, limits)?)
    })
}

/// What the latest review makes of the move at this index in the history. Until it has got back to that
/// move, this is GRIDRULES_NO_SEARCH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_review(
    bot: Option<&gridrules_bot>,
    ply: i32,
    review: *mut gridrules_review,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(bot, error, |hosted| {
        // SAFETY: the header's contract.
        let answer = unsafe { Answer::new(review) }?;
        let found = hosted.bot.review(value::index(ply))?;
        answer.fill(gridrules_review {
            struct_size: 0,
            player: value::of_player(Some(found.player)),
            played: found.played.into(),
            best: found.best.into(),
            before: found.before as i32,
            after: found.after as i32,
            grade: match found.grade {
                Grade::Best => GRIDRULES_BEST,
                Grade::Good => GRIDRULES_GOOD,
                Grade::Inaccuracy => GRIDRULES_INACCURACY,
                Grade::Mistake => GRIDRULES_MISTAKE,
                Grade::Blunder => GRIDRULES_BLUNDER,
            },
        });
        Ok(())
    })
}

/// Begins likewise to find out which moves win within so many plies, from 1 to 60: 2N - 1 for a win in N.
/// Without limits it runs until it knows. It counts as a search for hints, and gridrules_bot_line gives
/// the first solution's play. Reversi, which is won on points, is GRIDRULES_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_start_puzzle(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    plies: i32,
    limits: *const gridrules_limits,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        // SAFETY: the header's contract.
        let limits = unsafe { read_limits(limits) }?;
        Ok(hosted.bot.start_puzzle(lend(game)?, value::index(plies), limits)?)
    })
}

/// Every move that solves the latest puzzle, best first. Unless the search has decided each move, this
/// is GRIDRULES_NO_SEARCH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_solutions(
    bot: Option<&gridrules_bot>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| output.moves(&hosted.bot.solutions()?))
}

/// Begins likewise to make up so many plies from a game's position, from 1 to 128, at random by the bot's
/// seed, after which neither side is much ahead. Then gridrules_bot_line gives them.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_start_opening(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    plies: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| Ok(hosted.bot.start_opening(lend(game)?, value::index(plies))?))
}

/// The moves with which a player would win at once if it were their turn, in ascending order. Reversi
/// has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_winning_moves(
    game: Option<&gridrules_game>,
    player: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.moves(&game.winning_moves(value::player(player)?)?))
}

/// Likewise the moves after which a player would have two winning moves, one of them or both new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_forks(
    game: Option<&gridrules_game>,
    player: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.moves(&game.forks(value::player(player)?)?))
}

/// In Reversi, the cells of discs that can never be flipped: on each axis the line is full, or there is
/// an edge, a wall or another such disc of the same colour beside it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_stable_discs(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.stable_discs().map(|cell| cell as i32)))
}
