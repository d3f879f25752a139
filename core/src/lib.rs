//! Rules for n × n tic-tac-toe, Reversi and k-in-a-row (Connect Four, Gomoku), and their
//! variants. [`Rules`] lists them.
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
// Features switch whole modules, so a smaller build leaves some helpers of the lower layers unused.
#![cfg_attr(
    not(all(feature = "bots", feature = "batch", feature = "records", feature = "testing")),
    allow(dead_code, unused_imports, unreachable_pub)
)]

extern crate alloc;

mod base;
#[cfg(feature = "batch")]
pub mod batch;
#[cfg(feature = "search")]
pub mod bots;
#[cfg(feature = "search")]
mod engines;
mod game;
#[cfg(feature = "records")]
pub mod records;
mod rules;
#[cfg(feature = "search")]
mod search;
mod simd;
mod text;
#[cfg(feature = "search")]
mod tutor;

pub mod connect {
    //! k in a row on any board: Connect Four, Gomoku and their kin.
    #[cfg(feature = "search")]
    pub use crate::engines::connect4::raw::evaluate;
    pub use crate::game::position::connect::Position;
    pub use crate::rules::connect::check_win;
}

pub mod reversi {
    //! Reversi, also sold as Othello.
    #[cfg(feature = "reversi-weights")]
    pub use crate::engines::reversi::raw::evaluate;
    #[cfg(all(feature = "testing", feature = "search"))]
    #[doc(hidden)]
    pub use crate::engines::reversi::{book, network, probcut};
    pub use crate::game::position::reversi::Position;
    pub use crate::rules::reversi::check_move;
    #[doc(hidden)]
    pub use crate::rules::reversi::raw;
}

pub mod tictactoe {
    //! Tic-tac-toe on n × n, where a whole row, column or long diagonal wins.
    pub use crate::rules::tictactoe::Tally;
}

pub use base::{Error, ErrorKind, Grid, Layout, Move, Outcome, Player, Totals};
#[cfg(all(feature = "testing", feature = "search"))]
#[doc(hidden)]
pub use engines::connect4_features;
#[cfg(feature = "records")]
pub use game::tree::{Mark, Node, Skipped, Tree};
pub use game::{Game, Reason};
pub use rules::opening::Phase;
pub use rules::renju::Foul;
pub use rules::{Kind, Rules};
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use simd::Backend;
