//! Rules for n × n tic-tac-toe, Reversi and k-in-a-row (Connect Four, Gomoku).
//!
//! [`Game`] plays any of them from start to finish:
//!
//! ```
//! use gridrules_core::{ErrorKind, Game, Outcome, Player};
//!
//! let mut game = Game::new("connect4".parse()?)?;
//! for col in [3, 4, 3, 4, 3, 4, 3] {
//!     game.drop_piece(col)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won(Player::First)));
//! assert_eq!(game.drop_piece(0).unwrap_err().kind(), ErrorKind::GameOver);
//! # Ok::<(), gridrules_core::Error>(())
//! ```
//!
//! A program that keeps its own board can ask single questions instead, with
//! [`tictactoe::Tally`], [`reversi::check_move`] and [`connect::check_win`].
//!
//! Rows and columns count from 0, with row 0 at the top. A call that returns an [`Error`] has
//! changed nothing, and running out of memory is such an error. The crate is `no_std` and needs
//! only `alloc`.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod base;
mod game;
mod line;
mod simd;
mod text;

#[cfg(feature = "bots")]
pub mod bots;
pub mod connect;
pub mod reversi;
pub mod tictactoe;

pub use base::error::{Error, ErrorKind};
pub use base::grid::{Grid, Layout};
pub use base::value::{Move, Outcome, Player, Totals};
pub use game::{Game, Kind, Rules};
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use simd::Path;
