//! The usual line games, tic-tac-toe and Connect, on whichever board is quickest for their size.

mod board;
mod playouts;
mod state;
mod winning;

pub(crate) use board::{CELLS_PER_UNDO, Goal, LineBoard};
pub(super) use state::{start_connect, start_tictactoe};
pub(super) use winning::Runs;
