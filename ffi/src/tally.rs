//! The tally: tic-tac-toe by counting the pieces in each line.

use crate::failure::required;
use crate::handle::{self, Guarded, change, create, handle};
use crate::status::{gridrules_error, gridrules_status};
use crate::value::{self, index};
use gridrules_core::tictactoe::Tally;

/// A tally detects the winner of n x n tic-tac-toe in O(1) time per move, using 16n bytes. It
/// counts the pieces in each row, column and diagonal, and stores no cells. So it cannot tell if
/// you play a cell twice; use a gridrules_game if you need that check.
pub struct gridrules_tally(Guarded<Tally>);
handle!(gridrules_tally, Tally, "tally");

/// Creates an empty tally for an n x n board, with n from 2 to 1,000,000. Free it with
/// gridrules_tally_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tally_new(
    n: i32,
    out: Option<&mut *mut gridrules_tally>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(Tally::new(index(n))?))
}

/// Frees a tally.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tally_free(tally: *mut gridrules_tally) {
    // SAFETY: the header's contract.
    unsafe { handle::free(tally) }
}

/// Records a move by player 1 or 2. Sets *winner to that player if the move completes a line, else
/// to 0. Players need not alternate, and moves are still accepted after a win.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tally_move(
    tally: Option<&mut gridrules_tally>,
    row: i32,
    col: i32,
    player: i32,
    winner: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tally, error, |tally| {
        let winner = required(winner, "winner")?;
        *winner = value::of_player(tally.play(index(row), index(col), value::player(player)?)?);
        Ok(())
    })
}

/// Takes back a move, which need not be the last.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tally_undo(
    tally: Option<&mut gridrules_tally>,
    row: i32,
    col: i32,
    player: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tally, error, |tally| Ok(tally.undo(index(row), index(col), value::player(player)?)?))
}

/// Clears the tally.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tally_reset(
    tally: Option<&mut gridrules_tally>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tally, error, |tally| {
        tally.reset();
        Ok(())
    })
}
