//! The C ABI. It converts pointers, catches panics and formats errors, and holds no game logic.
//!
//! The doc comments of exported items are the header's, so they are written for C. The contract that
//! makes the `unsafe` functions sound is stated once, in `header.toml`.

#![allow(non_camel_case_types, clippy::missing_safety_doc, missing_debug_implementations)]

mod buffer;
mod failure;
mod handle;
mod sized;

// In the order of the header.
pub mod status;

pub mod value;

pub mod tally;

pub mod grid;

pub mod game;

pub mod query;

pub mod text;

#[cfg(feature = "bots")]
pub mod bot;

#[cfg(feature = "bots")]
pub mod cancel;

#[cfg(test)]
mod tests;
