//! Checks the numbers that a caller passes as players, outcomes and reasons.

use crate::failure::{Failure, Result};
pub(crate) use gridrules_constants::*;
use gridrules_core::{Outcome, Player, Reason};

#[inline(always)]
pub(crate) fn player(number: i32) -> Result<Player> {
    to_player(number).ok_or_else(|| Failure::argument("player", number, "1 or 2"))
}

/// A side to move that may be left open.
pub(crate) fn side(number: i32) -> Result<Option<Player>> {
    match to_player(number) {
        None if number != GRIDRULES_NOBODY => {
            Err(Failure::argument("to_move", number, "0, 1 or 2"))
        }
        side => Ok(side),
    }
}

pub(crate) fn outcome(number: i32) -> Result<Outcome> {
    to_outcome(number).ok_or_else(|| Failure::argument("outcome", number, "1, 2 or 3"))
}

pub(crate) fn reason(number: i32) -> Result<Reason> {
    to_reason(number).ok_or_else(|| Failure::argument("reason", number, "from 1 to 4"))
}

/// A row, a column or a size. A negative one becomes too large for any board, and core's messages
/// show it as it was given.
#[inline(always)]
pub(crate) fn index(number: i32) -> usize {
    number as usize
}
