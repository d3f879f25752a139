//! Reversi, also sold as Othello.

mod bitboard;
mod board;
mod check;
mod kernel;
mod mirrored;
mod plain;
#[doc(hidden)]
pub mod raw;
mod shifts;
mod state;
mod vector_counting;

pub(crate) use bitboard::Kernel;
pub(crate) use board::{margin, outcome, starting_discs};
pub use check::check_move;
pub(crate) use kernel::{RAYS, Standard};
pub(super) use state::start;
