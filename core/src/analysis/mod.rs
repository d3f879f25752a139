//! What programs ask of a search: moves, hints and proofs.

mod bot;
mod choice;
mod options;
mod thought;

pub use bot::{Bot, Host, Limits, Task};
pub use choice::Choice;
