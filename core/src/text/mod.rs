//! Positions, moves and saved games as text.

mod coordinates;
mod decode;
mod moves;
mod note;
mod position;
mod save;
mod table;
mod title;
mod token;
mod write;
