//! The plain values that cross to Kotlin and Swift.

use crate::constants::{Fault, Grade, GridRulesError, Outcome, Player};
use gridrules_constants::{of_fault, of_grade, of_outcome, of_player, to_player};
use gridrules_core::{Move, bots};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

pub(crate) type Result<T> = std::result::Result<T, GridRulesError>;

pub(crate) fn bad_argument(message: &str) -> GridRulesError {
    GridRulesError::BadArgument(message.into())
}

/// An object whose lock is poisoned has met a bug, and stays out of use.
pub(crate) fn lock<T>(object: &Mutex<T>) -> MutexGuard<'_, T> {
    object.lock().expect("this object met an internal error earlier")
}

pub(crate) fn side(player: Player) -> Result<gridrules_core::Player> {
    to_player(player as i32)
        .ok_or_else(|| bad_argument("the player must be the first or the second"))
}

pub(crate) fn moves(moves: impl IntoIterator<Item = Move>) -> Vec<i32> {
    moves.into_iter().map(i32::from).collect()
}

pub(crate) fn indices(cells: impl IntoIterator<Item = usize>) -> Vec<i32> {
    cells.into_iter().map(|cell| cell as i32).collect()
}

/// When a search stops. Reaching a limit is success: it gives its best move so far. 0 is no limit.
#[derive(Clone, Copy, Default, uniffi::Record)]
pub struct Limits {
    /// The time to search, in milliseconds.
    #[uniffi(default = 0)]
    ms: i64,
    /// The number of positions to visit. This stops at the same point on every machine.
    #[uniffi(default = 0)]
    nodes: i64,
}

impl Limits {
    pub(crate) fn checked(self) -> Result<bots::Limits> {
        let (Ok(ms), Ok(nodes)) = (u64::try_from(self.ms), u64::try_from(self.nodes)) else {
            return Err(bad_argument("a limit must not be negative"));
        };
        let none = bots::Limits::default();
        let limits = if ms > 0 { none.time(Duration::from_millis(ms)) } else { none };
        Ok(if nodes > 0 { limits.nodes(nodes) } else { limits })
    }
}

/// A move, and what is known of it.
#[derive(uniffi::Record)]
pub struct Choice {
    /// A legal move.
    r#move: i32,
    /// The mover's expected share of the point, in 10,000ths. Only a proof gives 10,000 or 0.
    chance: i32,
    /// How perfect play ends, if that is proven.
    outcome: Outcome,
    /// In a line game that is proven won or lost, the moves of both sides up to the winning one. Otherwise 0.
    plies: i32,
    /// For the mover. Its unit depends on the game, so compare moves by their chance.
    score: i32,
    /// Whether the score is the result of perfect play.
    exact: bool,
    /// Whether a person would resign here.
    resign: bool,
}

impl From<bots::Choice> for Choice {
    fn from(it: bots::Choice) -> Self {
        Self {
            r#move: it.mv.into(),
            chance: it.chance as i32,
            outcome: Outcome::of(of_outcome(it.outcome)),
            plies: it.plies.unwrap_or(0) as i32,
            score: it.score,
            exact: it.exact,
            resign: it.resign,
        }
    }
}

/// The review of one move of a game.
#[derive(uniffi::Record)]
pub struct Review {
    /// Its index in the history.
    ply: i32,
    /// Who made it.
    player: Player,
    /// The move that was played.
    played: i32,
    /// The best move, which is the one played if none was better.
    best: i32,
    /// The player's chance with the best move, in 10,000ths.
    before: i32,
    /// Their chance with the move that they played.
    after: i32,
    /// How good it was.
    grade: Grade,
    /// What was wrong with it, if the board shows that.
    reason: Fault,
    /// The number N of that reason.
    count: i32,
    /// The plies to the end of the game with the best move, if that is proven, and else 0.
    best_plies: i32,
    /// The same with the move that was played.
    played_plies: i32,
    /// For a bad move, the best play after it. It begins with the reply.
    refutation: Vec<i32>,
    /// The best play instead. It begins with the best move.
    better_line: Vec<i32>,
    /// The cells that the reason is about.
    cells: Vec<i32>,
}

impl Review {
    pub(crate) fn new(ply: usize, it: bots::Review, why: &bots::Explanation) -> Self {
        Self {
            ply: ply as i32,
            player: Player::of(of_player(Some(it.player))),
            played: it.played.into(),
            best: it.best.into(),
            before: it.before as i32,
            after: it.after as i32,
            grade: Grade::of(of_grade(it.grade)),
            reason: Fault::of(of_fault(it.reason)),
            count: it.count as i32,
            best_plies: it.best_plies.unwrap_or(0) as i32,
            played_plies: it.played_plies.unwrap_or(0) as i32,
            refutation: moves(why.refutation.iter().copied()),
            better_line: moves(why.better_line.iter().copied()),
            cells: indices(why.cells.iter().copied()),
        }
    }
}

/// A position that is won, by one move only.
#[derive(uniffi::Record)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub(crate) moves: Vec<i32>,
    /// The only move that wins in time.
    pub(crate) solution: i32,
    /// The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0.
    pub(crate) plies: i32,
}
