//! Who can play a match.

use crate::mcts::Mcts;
use crate::peers::{Egaroucid, Gomocup, Gtp, Lines, NBoard};
use crate::pool::{self, Script};
use crate::process::Silence;
use gridrules_benches::Dice;
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A player of one game, who remembers nothing of any other.
pub(crate) trait Player {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence>;

    /// Waits, off the clock, until it is listening.
    fn get_ready(&mut self) -> Result<(), Silence> {
        Ok(())
    }

    /// Whether it said that the position of its last move was far from level.
    fn saw_a_lead(&self) -> bool {
        false
    }
}

/// | Text | Player |
/// |---|---|
/// | `OPTIONS` or `OPTIONS@MS` | Our bot, with no limit or N milliseconds a move |
/// | `OPTIONS/NODES` | Our bot, with N nodes a move |
/// | `mcts@MS` or `mcts/PLAYOUTS` | A plain Monte Carlo tree search |
/// | `random`, `greedy` or `tactician` | A script of the [pool] |
/// | `gomocup@MS:COMMAND` or `gomocup/NODES:COMMAND` | A program that speaks the Gomocup protocol |
/// | `gtp:COMMAND` | A Reversi program that speaks GTP |
/// | `nboard@DEPTH:COMMAND` | A Reversi program that speaks NBoard |
/// | `egaroucid:COMMAND` | Egaroucid Light, at the level that it was built with |
/// | `lines:COMMAND` | A program that answers a line of move numbers with a move number |
pub(crate) fn start(text: &str, game: &Game) -> Result<Box<dyn Player>, Silence> {
    let (head, command) = text.split_once(':').unwrap_or((text, ""));
    let (head, ms) = split_number(head, '@');
    let (name, nodes) = split_number(head, '/');
    Ok(match name {
        "mcts" => Box::new(Mcts::new(ms.map(Duration::from_millis), nodes, new_dice())),
        "random" => Box::new(Script { liking: pool::random, dice: new_dice() }),
        "greedy" => Box::new(Script { liking: pool::greedy, dice: new_dice() }),
        "tactician" => Box::new(Script { liking: pool::tactician, dice: new_dice() }),
        "gomocup" => Box::new(Gomocup::start(command, game, ms, nodes)?),
        "gtp" => Box::new(Gtp::start(command)?),
        "nboard" => Box::new(NBoard::start(command, ms.expect("a depth"))?),
        "egaroucid" => Box::new(Egaroucid::start(command, game)?),
        "lines" => Box::new(Lines::start(command)?),
        options => {
            let limits = Limits::default();
            let limits = ms.map_or(limits, |ms| limits.time(Duration::from_millis(ms)));
            let limits = nodes.map_or(limits, |nodes| limits.nodes(nodes));
            Box::new(Ours { bot: Bot::new(options).expect("good options"), limits })
        }
    })
}

/// Each player gets other random numbers than the last, and the same on every run.
fn new_dice() -> Dice {
    static PLAYERS: AtomicU64 = AtomicU64::new(1);
    Dice(PLAYERS.fetch_add(1, Relaxed).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

fn split_number(text: &str, sign: char) -> (&str, Option<u64>) {
    let parts = text.split_once(sign);
    parts.map_or((text, None), |(text, number)| (text, Some(number.parse().expect("a number"))))
}

struct Ours {
    bot: Bot,
    limits: Limits,
}

impl Player for Ours {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        let start = Instant::now();
        Ok(self.bot.choose(game, self.limits, &|| start.elapsed()).expect("a game in play").mv)
    }
}
