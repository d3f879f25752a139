//! The basic line games, tic-tac-toe and Connect, each on the fastest board for its size.

mod board;
mod playouts;
mod state;
mod winning;

pub(crate) use board::{CELLS_PER_UNDO, LineBoard, WinRule};
pub(super) use state::{start_connect, start_tictactoe};
pub(super) use winning::Runs;
