//! The general search's view of a line game, for any board and any k.

mod board;
mod changes;
mod pattern;
mod position;
mod potential;
mod sets;
mod threats;
mod traits;

pub(super) use position::LinePosition;
