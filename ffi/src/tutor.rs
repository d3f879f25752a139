//! Reviews, puzzles, openings and threats.

use crate::bot::{gridrules_bot, gridrules_limits, read_limits};
use crate::buffer::Output;
use crate::game::gridrules_game;
use crate::handle::{change, lend, read};
use crate::sized::{Answer, Growable};
use crate::status::{gridrules_error, gridrules_status};
use crate::value;
use libc::{c_char, size_t};

/// The review of one move of a game, filled in by gridrules_bot_review.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_review {
    /// Set this to sizeof(gridrules_review).
    pub struct_size: u32,
    /// The player who moved. Under an opening rule, it is the colour that this person has at the end.
    pub player: i32,
    /// The move that they played.
    pub played: i32,
    /// The best move found. It equals played if no better move was found.
    pub best: i32,
    /// The player's chance with the best move, on the scale of gridrules_choice.chance.
    pub before: i32,
    /// The player's chance with the move that they played.
    pub after: i32,
    /// The move's grade, from GRIDRULES_BEST to GRIDRULES_BLUNDER.
    pub grade: i32,
    /// What was wrong with an inaccuracy, a mistake or a blunder, such as GRIDRULES_FAULT_MISSED_WIN. It
    /// is 0 for any other move, and if only the evaluation shows it.
    pub reason: i32,
    /// The number N of that reason, or 0 if it has none.
    pub count: i32,
    /// The plies to the end of the game with the best move, as in gridrules_choice.plies.
    pub best_plies: i32,
    /// The same with the move that was played.
    pub played_plies: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_review {
    const NAME: &str = "review";
    const MIN_SIZE: usize = 28;
    const EXPECTED: &str = "sizeof(gridrules_review), from 28 to 4096";
}

/// Starts a review, which grades each move of a game's history, from the last to the first. The
/// game may be over. The limits apply to each move. Without limits, the review is the same every
/// time and on every machine, and takes a few seconds. Run it with gridrules_bot_step, and read the
/// grades with gridrules_bot_review.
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

/// Gets the review of the move at index ply in the history. Returns GRIDRULES_NO_SEARCH if the
/// review has not reached that move yet.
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
            grade: value::of_grade(found.grade),
            reason: value::of_fault(found.reason),
            count: found.count as i32,
            best_plies: found.best_plies.unwrap_or(0) as i32,
            played_plies: found.played_plies.unwrap_or(0) as i32,
        });
        Ok(())
    })
}

/// Lists the best play after the reviewed move at index ply, beginning with the reply. This list and
/// the next two are empty unless the move is an inaccuracy, a mistake or a blunder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_refutation(
    bot: Option<&gridrules_bot>,
    ply: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| output.moves(&hosted.bot.explanation(value::index(ply))?.refutation))
}

/// Lists the best play in place of that move, beginning with the best move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_better_line(
    bot: Option<&gridrules_bot>,
    ply: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| output.moves(&hosted.bot.explanation(value::index(ply))?.better_line))
}

/// Lists the cells that the reason for that move's grade is about, for a game to highlight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_review_cells(
    bot: Option<&gridrules_bot>,
    ply: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(bot, error, |hosted| {
        output
            .list(hosted.bot.explanation(value::index(ply))?.cells.iter().map(|&cell| cell as i32))
    })
}

/// Starts a search for the moves that force a win within plies, from 1 to 60. For a win in N moves,
/// pass 2N - 1. Without limits, it runs until every move is decided. Run it with
/// gridrules_bot_step.
///
/// Then gridrules_bot_solutions lists the winning moves, and gridrules_bot_line shows how the first
/// of them wins. The functions that read hints work too. Reversi is won on points, so it returns
/// GRIDRULES_BAD_ARGUMENT.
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

/// Lists every move that solves the current puzzle, best first. Returns GRIDRULES_NO_SEARCH if the
/// search has not decided every move.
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

/// A puzzle that a bot has made, filled in by gridrules_bot_made_puzzle.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_puzzle {
    /// Set this to sizeof(gridrules_puzzle).
    pub struct_size: u32,
    /// In a line game, the only move that wins within plies. In Reversi, the only move that wins.
    pub solution: i32,
    /// The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0.
    pub plies: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_puzzle {
    const NAME: &str = "puzzle";
    const MIN_SIZE: usize = 12;
    const EXPECTED: &str = "sizeof(gridrules_puzzle), from 12 to 4096";
}

/// Starts to make a puzzle of a difficulty from 1 to 5, by playing on from the game's position. The
/// bot's seed decides the puzzle, and the board may have up to 1,024 cells. Run it with
/// gridrules_bot_step. Then gridrules_bot_line lists the moves that lead to the puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_start_making_puzzle(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    difficulty: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| {
        Ok(hosted.bot.start_making_puzzle(lend(game)?, value::index(difficulty))?)
    })
}

/// Gets the solution of the puzzle that was made. Returns GRIDRULES_NO_SEARCH if none was found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_bot_made_puzzle(
    bot: Option<&gridrules_bot>,
    puzzle: *mut gridrules_puzzle,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(bot, error, |hosted| {
        // SAFETY: the header's contract.
        let answer = unsafe { Answer::new(puzzle) }?;
        let made = hosted.bot.made_puzzle()?;
        let (solution, plies) = (made.solution.into(), made.plies as i32);
        answer.fill(gridrules_puzzle { struct_size: 0, solution, plies });
        Ok(())
    })
}

/// Starts a search for a random balanced start: a sequence of plies moves, from 1 to 128, after
/// which neither side is far ahead. Use it to vary the games of a match. The moves continue from
/// the game's position and depend on the bot's seed; they are not named openings, and come from no
/// list. Run it with gridrules_bot_step, and read the moves with gridrules_bot_line.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_bot_start_opening(
    bot: Option<&mut gridrules_bot>,
    game: Option<&gridrules_game>,
    plies: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(bot, error, |hosted| Ok(hosted.bot.start_opening(lend(game)?, value::index(plies))?))
}

/// Writes the name of the last named opening that the game has been in, such as "Tiger", or else an
/// empty text. Reversi, Renju and Gomoku have such names, for any move order and orientation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_opening_name(
    game: Option<&gridrules_game>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.text(&game.opening_name()?.unwrap_or_default()))
}

/// Lists the moves with which player would win at once if it were their turn. In Reversi the list
/// is empty.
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

/// Lists player's forks, as if it were their turn. A fork is a move after which they have at least
/// two winning moves, and at least one of those is new.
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

/// In Reversi, lists the cells of discs that can never be flipped. A disc is listed if, along each
/// of the four lines through it, either the line is full or the disc is next to an edge, a wall or
/// a stable disc of its own colour.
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
