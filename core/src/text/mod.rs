//! Positions, moves and saved games as text.

mod coordinates;
mod moves;
mod position;
mod save;
mod text;
mod title;
mod token;
mod write;
