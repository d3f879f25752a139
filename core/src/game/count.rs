//! Perft and random playouts.

use super::Game;
use crate::Totals;
use crate::base::{Result, Stop, bail};
use crate::rules::connect::four;
use crate::rules::counting::leaves_of_finished_game;
use crate::simd::dispatch;
use core::sync::atomic::AtomicBool;

const MAX_PERFT_DEPTH: usize = 64;

impl Game {
    /// The number of move sequences of `depth` plies, from 0 to 64. A pass is a ply. A game that
    /// ends sooner counts 1 in Reversi and 0 in the line games, as their published tables do.
    ///
    /// The time grows exponentially with `depth`.
    pub fn perft(&self, depth: usize) -> Result<u64> {
        self.perft_until(depth, &AtomicBool::new(false)).map(Option::unwrap_or_default)
    }

    /// For Python's Ctrl-C: the same, or `None` soon after another thread sets `stop`.
    #[doc(hidden)]
    pub fn perft_until(&self, depth: usize, stop: &AtomicBool) -> Result<Option<u64>> {
        if depth > MAX_PERFT_DEPTH {
            let depth = depth as isize;
            bail!(BadArgument, "depth is {depth}, but must be from 0 to {MAX_PERFT_DEPTH}");
        }
        let leaves = match self.outcome {
            _ if depth == 0 => 1,
            Some(_) => leaves_of_finished_game(&self.rules),
            None => self.state.perft(&self.rules, depth, Stop(stop))?,
        };
        Ok((!Stop(stop).is_set()).then_some(leaves))
    }

    /// Plays `games` games from here with uniformly random moves. A `seed` gives the same totals on
    /// every platform, but they may change in a later release. From a finished game, all of them end as it did.
    /// Under `keep`, a game counts as drawn after 10,000 moves.
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let totals = Game::new("tictactoe".parse()?)?.playouts(1000, 7)?;
    /// assert_eq!(totals.wins[0] + totals.wins[1] + totals.draws, 1000);
    /// assert!(totals.wins[0] > totals.wins[1]);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn playouts(&self, games: u64, seed: u64) -> Result<Totals> {
        self.playouts_until(games, seed, &AtomicBool::new(false)).map(Option::unwrap_or_default)
    }

    /// For Python's Ctrl-C: the same, or `None` soon after another thread sets `stop`.
    #[doc(hidden)]
    pub fn playouts_until(
        &self,
        games: u64,
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<Option<Totals>> {
        let mut totals = Totals::default();
        match self.outcome {
            Some(outcome) => totals.add(outcome, games),
            None if four::is_standard(&self.rules) => {
                let (pieces, player) = (self.state.piece_bits(0), self.state.to_move());
                totals = dispatch!(self.backend, |cpu| {
                    four::playouts(cpu, pieces, player, games, seed, Stop(stop))
                })
                .reversed_if(self.rules.misere);
            }
            None => totals = self.state.playouts(&self.rules, games, seed, Stop(stop))?,
        }
        Ok((!Stop(stop).is_set()).then_some(totals))
    }
}
