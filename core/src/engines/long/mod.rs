//! Line games whose k is so large that only whole lines matter, such as tic-tac-toe on 1,000 × 1,000.
//!
//! The patterns of [`line`](super::line) would change in 8k cells with each move. Here a move changes
//! four lines at most, and of each only its best window for either player is known.

mod lines;
mod position;
mod strip;

pub(super) use position::LongPosition;

use crate::Rules;

/// Up to this k, patterns are quick enough, and they see more.
const MOST_FOR_PATTERNS: usize = 32;

pub(super) fn fits(rules: &Rules) -> bool {
    let Rules { game: _, shape: _, k, gravity, overlines: _, misere, tournament: _, walls } =
        *rules;
    let is_usual = matches!(rules.name(), "tictactoe" | "connect") && !misere && walls.is_empty();
    is_usual && !gravity && k > MOST_FOR_PATTERNS
}
