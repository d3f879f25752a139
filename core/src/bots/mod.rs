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

mod bot;
mod choice;
mod engine;
mod four;
mod line;
mod options;
mod reversi;
mod root;
mod search;
mod thought;

pub use bot::{Bot, Host, Limits, Task};
pub use choice::Choice;
