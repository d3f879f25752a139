//! The Kotlin, Java and Swift binding, through UniFFI. Comments on exported items become those languages' own.
//!
//! Every number is an `i32` or an `i64`, because Java cannot call a Kotlin method that has unsigned types.

mod archive;
mod bot;
mod constants;
mod game;
mod search;
mod tree;
mod values;

uniffi::setup_scaffolding!();
