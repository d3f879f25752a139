//! The patterns of a line game, for any board and any k, and the search of the usual games on them.

mod board;
mod changes;
mod classes;
mod forced;
mod pattern;
mod position;
mod potential;
mod sets;
mod setup;
mod vast;

pub(super) use board::{PatternBoard, remoteness};
pub(super) use classes::Class;
pub(super) use position::LinePosition;
pub(super) use sets::Sets;

use crate::Rules;

/// Whether the patterns' proofs hold: turns alternate, any free cell may be played, and any line wins.
pub(super) fn fits(rules: &Rules) -> bool {
    let Rules {
        game: _,
        shape: _,
        k: _,
        gravity: _,
        overlines: _,
        misere,
        tournament: _,
        walls: _,
    } = *rules;
    matches!(rules.name(), "tictactoe" | "connect") && !misere
}
