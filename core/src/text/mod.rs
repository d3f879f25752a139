//! Positions, moves and saved games as text.

pub(crate) mod coordinates;
pub(crate) mod decode;
pub(crate) mod extra;
mod moves;
mod note;
pub(crate) mod position;
pub(crate) mod save;
pub(crate) mod signature;
mod table;
mod title;
pub(crate) mod token;
pub(crate) mod write;
