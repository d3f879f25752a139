//! The numbers that the C ABI and every wrapper share, and their conversions from and to core's types.
//!
//! `constants.toml` lists the numbers. `of_x` gives the number of a value, and `to_x` gives the value
//! of a number, or `None` if a caller may not pass that number.

#![no_std]

mod generated;

pub use generated::*;
use gridrules_core::{Foul, Kind, Move, Outcome, Player, Reason, Rules};

/// `FIRST`, `SECOND` or `NOBODY`.
#[inline]
pub fn of_player(player: Option<Player>) -> i32 {
    match player {
        None => GRIDRULES_NOBODY,
        Some(Player::First) => GRIDRULES_FIRST,
        Some(Player::Second) => GRIDRULES_SECOND,
    }
}

/// Accepts `FIRST` and `SECOND`.
#[inline]
pub fn to_player(number: i32) -> Option<Player> {
    match number {
        GRIDRULES_FIRST => Some(Player::First),
        GRIDRULES_SECOND => Some(Player::Second),
        _ => None,
    }
}

/// `WALL` if the rules have a wall on `cell`, and otherwise the owner of its `piece`.
#[inline]
pub fn of_cell(rules: &Rules, cell: usize, piece: Option<Player>) -> i32 {
    if rules.is_wall(cell) { GRIDRULES_WALL } else { of_player(piece) }
}

/// `IN_PLAY`, the winner or `DRAW`.
#[inline]
pub fn of_outcome(outcome: Option<Outcome>) -> i32 {
    match outcome {
        None => GRIDRULES_IN_PLAY,
        Some(Outcome::Won(player)) => of_player(Some(player)),
        Some(Outcome::Draw) => GRIDRULES_DRAW,
    }
}

/// Accepts a winner and `DRAW`.
pub fn to_outcome(number: i32) -> Option<Outcome> {
    match number {
        GRIDRULES_DRAW => Some(Outcome::Draw),
        _ => to_player(number).map(Outcome::Won),
    }
}

/// 0 if the game was not ended early.
pub fn of_reason(reason: Option<Reason>) -> i32 {
    match reason {
        None => 0,
        Some(Reason::Resigned) => GRIDRULES_RESIGNED,
        Some(Reason::OutOfTime) => GRIDRULES_OUT_OF_TIME,
        Some(Reason::Agreed) => GRIDRULES_AGREED,
        Some(Reason::Forfeited) => GRIDRULES_FORFEITED,
        Some(_) => GRIDRULES_UNSTATED,
    }
}

/// Accepts every reason but `UNSTATED`, which only an archive gives.
pub fn to_reason(number: i32) -> Option<Reason> {
    match number {
        GRIDRULES_RESIGNED => Some(Reason::Resigned),
        GRIDRULES_OUT_OF_TIME => Some(Reason::OutOfTime),
        GRIDRULES_AGREED => Some(Reason::Agreed),
        GRIDRULES_FORFEITED => Some(Reason::Forfeited),
        _ => None,
    }
}

/// The move's number, or `NO_MOVE`.
#[inline]
pub fn of_move(mv: Option<Move>) -> i32 {
    mv.map_or(GRIDRULES_NO_MOVE, i32::from)
}

/// `TICTACTOE`, `REVERSI` or `CONNECT`.
#[inline]
pub fn of_kind(kind: Kind) -> i32 {
    match kind {
        Kind::TicTacToe => GRIDRULES_TICTACTOE,
        Kind::Reversi => GRIDRULES_REVERSI,
        _ => GRIDRULES_CONNECT,
    }
}

/// 0 for no foul.
#[inline]
pub fn of_foul(foul: Option<Foul>) -> i32 {
    foul.map_or(0, |foul| foul as i32)
}

/// Accepts every format.
#[cfg(feature = "records")]
pub fn to_format(number: i32) -> Option<gridrules_core::records::Format> {
    use gridrules_core::records::Format;
    match number {
        GRIDRULES_GGF => Some(Format::Ggf),
        GRIDRULES_PGN => Some(Format::Pgn),
        GRIDRULES_SGF => Some(Format::Sgf),
        GRIDRULES_PSQ => Some(Format::Psq),
        _ => None,
    }
}

/// 0 for no mark.
#[cfg(feature = "records")]
pub fn of_mark(mark: Option<gridrules_core::Mark>) -> i32 {
    mark.map_or(0, |mark| mark as i32)
}

/// Accepts every mark, and 0 for none.
#[cfg(feature = "records")]
pub fn to_mark(number: i32) -> Option<Option<gridrules_core::Mark>> {
    use gridrules_core::Mark;
    Some(match number {
        0 => None,
        GRIDRULES_MARK_GOOD => Some(Mark::Good),
        GRIDRULES_MARK_BAD => Some(Mark::Bad),
        GRIDRULES_MARK_VERY_GOOD => Some(Mark::VeryGood),
        GRIDRULES_MARK_VERY_BAD => Some(Mark::VeryBad),
        GRIDRULES_MARK_INTERESTING => Some(Mark::Interesting),
        GRIDRULES_MARK_DUBIOUS => Some(Mark::Dubious),
        _ => return None,
    })
}

/// From `BEST` to `BLUNDER`.
#[cfg(feature = "search")]
pub fn of_grade(grade: gridrules_core::bots::Grade) -> i32 {
    use gridrules_core::bots::Grade;
    match grade {
        Grade::Best => GRIDRULES_BEST,
        Grade::Good => GRIDRULES_GOOD,
        Grade::Inaccuracy => GRIDRULES_INACCURACY,
        Grade::Mistake => GRIDRULES_MISTAKE,
        Grade::Blunder => GRIDRULES_BLUNDER,
    }
}

/// 0 for no reason.
#[cfg(feature = "search")]
pub fn of_fault(fault: Option<gridrules_core::bots::Fault>) -> i32 {
    fault.map_or(0, |fault| fault as i32)
}
