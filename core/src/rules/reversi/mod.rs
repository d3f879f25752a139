//! Reversi, also sold as Othello.

mod batch;
mod bitboard;
mod board;
mod check;
mod kernel;
mod plain;
mod shifts;
mod state;
mod walk;

pub(super) use board::starting_discs;
pub use check::check_move;
pub(super) use state::start;
#[cfg(feature = "search")]
pub(crate) use {bitboard::Kernel, board::margin, kernel::Standard};
