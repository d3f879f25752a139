//! The numbers that stand for players, outcomes and moves.

use crate::failure::{Failure, Result};
use gridrules_core::{Kind, Move, Outcome, Player, Reason, Rules};

/// An empty cell, or no player.
pub const GRIDRULES_NOBODY: i32 = 0;
/// X, or Black in Reversi. As an outcome, this player won.
pub const GRIDRULES_FIRST: i32 = 1;
/// O, or White in Reversi. As an outcome, this player won.
pub const GRIDRULES_SECOND: i32 = 2;
/// A cell that is not part of the board, only under rules that have walls.
pub const GRIDRULES_WALL: i32 = 3;

/// The outcome of a game that goes on.
pub const GRIDRULES_IN_PLAY: i32 = 0;
/// The outcome of a game that nobody won.
pub const GRIDRULES_DRAW: i32 = 3;

/// The reason for an ending: the loser gave up.
pub const GRIDRULES_RESIGNED: i32 = 1;
/// A clock ran out.
pub const GRIDRULES_OUT_OF_TIME: i32 = 2;
/// The players settled the result.
pub const GRIDRULES_AGREED: i32 = 3;
/// The loser broke a rule, or left.
pub const GRIDRULES_FORFEITED: i32 = 4;
/// Only from an archive: the record stops early, and gives the result but not why.
pub const GRIDRULES_UNSTATED: i32 = 5;

/// Stands where there is no move.
pub const GRIDRULES_NO_MOVE: i32 = -1;
/// The only move of a player who has no other, as happens in Reversi.
pub const GRIDRULES_PASS: i32 = -2;

/// The kind of game in which a whole row, column or long diagonal wins. A variant has the kind of
/// the game that it varies, and gridrules_game_rules begins with its name.
pub const GRIDRULES_TICTACTOE: i32 = 1;
/// The kind of game in which placements flip discs.
pub const GRIDRULES_REVERSI: i32 = 2;
/// The kind of game in which k in a row wins, Connect Four and Gomoku among them.
pub const GRIDRULES_CONNECT: i32 = 3;

#[inline(always)]
pub(crate) fn player(number: i32) -> Result<Player> {
    match number {
        GRIDRULES_FIRST => Ok(Player::First),
        GRIDRULES_SECOND => Ok(Player::Second),
        _ => Err(Failure::argument("player", number, "1 or 2")),
    }
}

/// A side to move that may be left open.
pub(crate) fn side(number: i32) -> Result<Option<Player>> {
    match number {
        GRIDRULES_NOBODY => Ok(None),
        _ => {
            player(number).map(Some).map_err(|_| Failure::argument("to_move", number, "0, 1 or 2"))
        }
    }
}

pub(crate) fn outcome(number: i32) -> Result<Outcome> {
    match number {
        GRIDRULES_FIRST => Ok(Outcome::Won(Player::First)),
        GRIDRULES_SECOND => Ok(Outcome::Won(Player::Second)),
        GRIDRULES_DRAW => Ok(Outcome::Draw),
        _ => Err(Failure::argument("outcome", number, "1, 2 or 3")),
    }
}

pub(crate) fn reason(number: i32) -> Result<Reason> {
    match number {
        GRIDRULES_RESIGNED => Ok(Reason::Resigned),
        GRIDRULES_OUT_OF_TIME => Ok(Reason::OutOfTime),
        GRIDRULES_AGREED => Ok(Reason::Agreed),
        GRIDRULES_FORFEITED => Ok(Reason::Forfeited),
        _ => Err(Failure::argument("reason", number, "from 1 to 4")),
    }
}

/// A row, a column or a size. A negative one becomes too large for any board, and core's messages
/// show it as it was given.
#[inline(always)]
pub(crate) fn index(number: i32) -> usize {
    number as usize
}

#[inline(always)]
pub(crate) fn of_player(player: Option<Player>) -> i32 {
    player.map_or(GRIDRULES_NOBODY, |player| GRIDRULES_FIRST + player.index() as i32)
}

/// What stands on `cell`, given its `piece`.
#[inline(always)]
pub(crate) fn of_cell(rules: &Rules, cell: usize, piece: Option<Player>) -> i32 {
    if rules.is_wall(cell) { GRIDRULES_WALL } else { of_player(piece) }
}

#[inline(always)]
pub(crate) fn of_outcome(outcome: Option<Outcome>) -> i32 {
    match outcome {
        None => GRIDRULES_IN_PLAY,
        Some(Outcome::Won(player)) => of_player(Some(player)),
        Some(Outcome::Draw) => GRIDRULES_DRAW,
    }
}

pub(crate) fn of_move(mv: Option<Move>) -> i32 {
    mv.map_or(GRIDRULES_NO_MOVE, i32::from)
}

pub(crate) fn of_kind(kind: Kind) -> i32 {
    match kind {
        Kind::TicTacToe => GRIDRULES_TICTACTOE,
        Kind::Reversi => GRIDRULES_REVERSI,
        _ => GRIDRULES_CONNECT,
    }
}
