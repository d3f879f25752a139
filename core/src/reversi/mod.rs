//! Reversi, also sold as Othello.

mod batch;
mod bitboard;
mod board;
mod check;
mod kernel;
mod plain;
mod position;
mod shifts;
mod walk;

pub(crate) use board::{Cells, MAX_SIDE, score};
pub use check::check_move;
pub(crate) use position::{Position, starting_discs};
#[cfg(feature = "bots")]
pub(crate) use {bitboard::Kernel, kernel::Standard};
