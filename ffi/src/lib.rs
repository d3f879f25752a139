//! The C ABI. It converts pointers, catches panics and formats errors, and holds no game logic.
//!
//! The doc comments of exported items are the header's, so they are written for C. The contract that
//! makes the `unsafe` functions sound is stated once, in `header.toml`.

#![allow(non_camel_case_types, clippy::missing_safety_doc, missing_debug_implementations)]

// WebAssembly outside Emscripten cannot unwind, so there is no choice to make there.
#[cfg(not(any(panic = "unwind", all(target_family = "wasm", not(target_os = "emscripten")))))]
compile_error!(
    "gridrules needs panic=unwind, or a bug in it would end its host. Take panic=abort out of \
     RUSTFLAGS, CARGO_PROFILE_*_PANIC and any .cargo/config.toml above this folder."
);

mod buffer;
mod failure;
mod handle;
mod sized;

// In the order of the header.
pub mod status;

pub mod allocator;

pub mod value;

pub mod tally;

pub mod grid;

pub mod game;

pub mod query;

pub mod tags;

pub mod text;

#[cfg(feature = "records")]
pub mod archive;

#[cfg(feature = "records")]
pub mod tree;

#[cfg(feature = "search")]
pub mod bot;

#[cfg(feature = "search")]
pub mod tutor;

#[cfg(feature = "search")]
pub mod cancel;

#[cfg(feature = "search")]
pub mod helper;

#[cfg(feature = "batch")]
pub mod batch;

pub mod bitboard;

#[cfg(test)]
mod tests;
#[cfg(test)]
use tests::support;
