//! Other programs' files of games. An [`Archive`] reads them, and
//! [`Game::write_record`](crate::Game::write_record) writes them.

// Each format's module has its parser, which passes what it finds to a `Replay`, and its writer.
mod archive;
mod charset;
mod format;
mod ggf;
mod list;
mod pgn;
mod properties;
mod psq;
mod replay;
mod result;
mod rule_names;
mod sgf;
mod tags;
mod wthor;

pub use archive::Archive;
pub use format::Format;
