//! Reversi, also sold as Othello.

mod batch;
mod bitboard;
mod board;
mod check;
mod kernel;
mod mirrored;
mod plain;
mod shifts;
mod state;
mod walk;

pub(crate) use bitboard::Kernel;
pub(crate) use board::outcome;
pub(super) use board::starting_discs;
pub use check::check_move;
pub(crate) use kernel::Standard;
pub(super) use state::start;
#[cfg(feature = "search")]
pub(crate) use {board::margin, kernel::RAYS};
