//! What the classes of `../src` call. They have checked each argument's type and range.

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
mod values;
