//! The crate's tests, through its public interface. One program, so that it links once.

mod advice;
mod allocation;
mod answers;
#[cfg(feature = "batch")]
mod batches;
#[cfg(feature = "bots")]
mod book;
mod bots;
mod cases;
mod checks;
mod common;
mod conformance;
mod copies;
mod counts;
mod docs;
mod endings;
mod helpers;
mod large;
mod large_boards;
mod levels;
mod minimax;
mod misreadings;
mod model;
mod move_lists;
mod openings;
mod pictures;
mod positions;
#[cfg(feature = "bots")]
mod proofs;
mod records;
mod refusals;
mod reviews;
mod saves;
mod shared_data;
mod small_positions;
#[cfg(feature = "bots")]
mod solving;
mod support;
#[cfg(feature = "bots")]
mod threat_solver;
mod threats;
mod topologies;
mod tutor;
mod variants;
