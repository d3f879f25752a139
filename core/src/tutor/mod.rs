//! What a tutor shows: reviews of a game, puzzles, candidate moves, stable discs, and the names and random
//! starts of openings.

mod candidates;
mod opening_names;
mod puzzle;
mod random_start;
mod review;
mod stable_discs;

pub use puzzle::Puzzle;
pub use review::{Explanation, Fault, Grade, Review};
