//! What a search found.

use crate::{Move, Outcome};

/// A move, and what is known of the position that it was chosen in; for a hint, of that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal move.
    pub mv: Move,
    /// For the side to move; more is better.
    ///
    /// In Reversi it is the final difference in discs, estimated unless `exact`.
    ///
    /// In a line game with a proven `outcome` it is 0 for a draw, else ±(1 + (cells − m) / 2), where
    /// the winning piece is the m-th on the board; unless it is `exact`, the win may come sooner.
    /// With no proof it is an estimate from −99 to 99.
    pub score: i32,
    /// Whether `score` is the result of perfect play.
    pub exact: bool,
    /// How perfect play ends, if that is proven.
    pub outcome: Option<Outcome>,
    /// In a line game that is proven won or lost, the moves of both sides up to the winning one,
    /// `mv` included: at most so many, unless `exact`.
    pub plies: Option<usize>,
    /// The positions that the search has visited.
    pub nodes: u64,
}
