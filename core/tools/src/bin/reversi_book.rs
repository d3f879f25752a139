//! Computes the Reversi opening book: `reversi_book core/src/engines/reversi/book.bin`.
//!
//! Each position of the last ply gets a shallow search, and deeper ones if it is near enough to even. The
//! earlier positions get their values from those, by negamax.

use gridrules_core::Game;
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::reversi::book::{DISC, Discs, PLIES};
use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

/// The depth of each search, and the lead in discs beyond which the next is not worth while.
const SEARCHES: [(usize, i32); 3] = [(4, 10), (8, 4), (12, 0)];
/// The greatest lead that an entry holds.
const MAX_VALUE: i32 = 63;

struct Book {
    bot: Bot,
    game: Game,
    /// By key, a position and its value.
    values: BTreeMap<u64, (Discs, i32)>,
}

impl Book {
    fn search(&mut self) -> Result<i32, Box<dyn Error>> {
        let mut value = 0;
        for (depth, max_lead) in SEARCHES {
            self.bot.start(Task::Solve, &self.game, Limits::default().depth(depth))?;
            self.bot.step(Duration::MAX, &|| Duration::ZERO)?;
            value = (self.bot.reversi_value()? * f64::from(DISC)).round() as i32;
            if value.abs() > max_lead * DISC {
                break;
            }
        }
        Ok(value)
    }

    fn value(&mut self, discs: Discs) -> Result<i32, Box<dyn Error>> {
        if let Some(&(known, value)) = self.values.get(&discs.key()) {
            let counts = |it: Discs| (it.0.count_ones(), it.1.count_ones());
            assert_eq!(counts(known), counts(discs), "two positions have one key");
            return Ok(value);
        }
        let mut value = i32::MIN;
        if self.game.history().len() == PLIES {
            value = self.search()?;
        } else {
            for (mv, child) in discs.children() {
                self.game.play(mv)?;
                value = value.max(-self.value(child)?);
                self.game.undo()?;
            }
        }
        self.values.insert(discs.key(), (discs, value));
        Ok(value)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: reversi_book FILE")?;
    let (bot, game) = (Bot::new("level=10,book=0")?, Game::new("reversi".parse()?)?);
    let [own, other] = game.bitboards()?;
    let mut book = Book { bot, game, values: BTreeMap::new() };
    let value = book.value(Discs(own, other))?;

    let kept = book.values.iter().filter(|(_, (_, value))| value.abs() <= MAX_VALUE);
    let entries = kept.map(|(key, (_, value))| (key << 7 | (value + 64) as u64).to_le_bytes());
    let bytes: Vec<u8> = entries.flat_map(|entry| entry.into_iter().take(5)).collect();
    let (count, discs) = (book.values.len(), f64::from(value) / f64::from(DISC));
    println!(
        "{} of {count} positions are kept. The start is worth {discs} discs.",
        bytes.len() / 5
    );
    Ok(std::fs::write(path, bytes)?)
}
