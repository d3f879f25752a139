//! What the classes of `../src` call. They have already checked each argument's type, and that each
//! player, outcome, reason, mark and format is valid, so this crate unwraps those.

#[cfg(feature = "rules")]
mod archive;
#[cfg(feature = "bots")]
mod batch;
#[cfg(feature = "bots")]
mod bot;
#[cfg(feature = "rules")]
mod checks;
#[cfg(feature = "rules")]
mod game;
#[cfg(feature = "rules")]
mod tree;
mod values;
