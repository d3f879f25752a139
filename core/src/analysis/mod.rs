//! What programs ask of a search: moves, hints, proofs, reviews, puzzles and openings; and threats.

mod bot;
mod candidates;
mod choice;
mod helper;
mod job;
mod limits;
mod opening;
mod options;
mod plan;
mod proven_line;
mod review;
mod stability;
mod symmetry;
mod team;
mod thought;

pub use bot::Bot;
pub use choice::Choice;
pub use helper::Helper;
pub use limits::{Host, Limits, Task};
pub use review::{Grade, Review};
