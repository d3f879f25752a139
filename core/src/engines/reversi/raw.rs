//! The trained evaluation, for a program's own search.

use super::evaluation::TRAINED;
use super::network::{Board, DISC};

/// Estimates the final lead of the side to move in 8 × 8 Reversi, in hundredths of a disc, without a search.
/// If the game is over the lead is exact, and the winner gets the empty cells.
///
/// `own` and `other` are the [bitboards](crate::Game::bitboards) of the side to move and of the opponent.
/// The values may change in a later release.
///
/// ```
/// use gridrules_core::reversi;
///
/// assert_eq!(reversi::evaluate(0b111, 0), 6400);
/// ```
pub fn evaluate(own: u64, other: u64) -> i32 {
    TRAINED.evaluate(&Board::new(own, other & !own)) * 100 / DISC
}
