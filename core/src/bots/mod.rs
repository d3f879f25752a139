//! Computer opponents, hints and exact solving, for every game and board.
//!
//! ```
//! use gridrules_core::Game;
//! use gridrules_core::bots::{Bot, Limits};
//! use std::time::Instant;
//!
//! let began = Instant::now();
//! let clock = || began.elapsed();
//! let mut game = Game::new("connect4".parse()?)?;
//! game.read_moves("17171")?;
//! let mut bot = Bot::new("level=3")?;
//! let choice = bot.choose(&game, Limits::default(), &clock)?;
//! assert_eq!(game.write_move(choice.mv)?.to_string(), "1");
//! # Ok::<(), gridrules_core::Error>(())
//! ```

pub(crate) mod analysis;
mod bot;
pub(crate) mod choice;
mod helper;
mod limits;
pub(crate) mod line_search;
mod options;
pub(crate) mod request;
pub(crate) mod series;
pub(crate) mod skill;
mod symmetry;

pub use crate::search::Host;
// The tutor is built on the bots. Its public types are offered here, beside the methods that return them.
pub use crate::tutor::{Explanation, Fault, Grade, Puzzle, Review};
pub use bot::Bot;
pub use choice::Choice;
pub use helper::Helper;
pub use limits::{Limits, Task};
