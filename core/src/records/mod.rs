//! Other programs' files of games. An [`Archive`] reads them, and
//! [`Game::write_record`](crate::Game::write_record) and
//! [`Tree::write_record`](crate::Tree::write_record) write them.

// Each format's module has its parser, which passes what it finds to a `Replay`, and its writer.
// The replay checks the moves and builds the main line. Given a `Builder`, it builds the tree too.
mod archive;
mod builder;
mod charset;
mod csv;
mod format;
mod ggf;
mod list;
mod opening;
mod pgn;
mod properties;
mod psq;
mod renlib;
mod replay;
mod result;
mod rule_names;
mod sgf;
mod tags;
mod time;
mod wthor;

pub use archive::Archive;
pub use format::Format;
