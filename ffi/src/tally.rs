//! The line counter.

use crate::failure::required;
use crate::handle::{self, Guarded, change, create, handle};
use crate::status::{gridrules_error, gridrules_status};
use crate::value::{self, index};
use gridrules_core::tictactoe::Tally;

/// Finds the winner of n x n tic-tac-toe in O(1) time a move and 16n bytes. That is too little to
/// know the cells, so it trusts you not to play one twice; a gridrules_game checks that too.
pub struct gridrules_tally(Guarded<Tally>);
handle!(gridrules_tally, Tally, "tally");

/// Makes an empty tally, for n from 2 to 1,000,000. Free it with gridrules_tally_free.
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

/// Counts a piece of player 1 or 2. *winner is that player if this move completes a line, else 0.
/// Turns need not alternate, and counting goes on after a win.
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

/// Forgets every move.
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
