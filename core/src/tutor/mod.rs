//! What a tutor builds from a bot's searches: reviews of a game, and balanced openings.

mod candidates;
mod opening;
mod review;
mod stable_discs;

pub use review::{Grade, Review};
