//! The files of games that players have: an [`Archive`] reads them, and
//! [`Game::write_record`](crate::Game::write_record) writes them.

// Each format has a strict parser of its own, which hands what it finds to a `Replay`, and those that we
// write have a writer beside it.
mod archive;
mod format;
mod ggf;
mod list;
mod parts;
mod pgn;
mod properties;
mod psq;
mod replay;
mod sgf;
mod tags;
mod verdict;
mod wthor;

pub use archive::Archive;
pub use format::Format;
