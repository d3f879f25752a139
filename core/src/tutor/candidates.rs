//! The moves that are worth searching, for a program's own search.

use crate::base::{Result, memory};
use crate::engines::{self, Needs};
use crate::{Game, Kind, Move};
use alloc::vec::Vec;
use core::cmp::Reverse;

impl Game {
    /// Up to `most` legal moves, the most promising first, found without a search. In Gomoku, Renju and Caro
    /// the bots' network orders them. If a quick look shows that some moves win, only the quickest are listed.
    /// Moves that it shows to lose are left out, unless all lose; then the slowest are listed.
    ///
    /// The list is empty in Reversi, and once the game is over. It may change in a later release.
    ///
    /// ```
    /// let mut game = gridrules_core::Game::new("gomoku".parse()?)?;
    /// game.read_moves("h8 g8 i8 a1 j8 a2 k8")?;
    /// let moves = game.candidate_moves(10)?;
    /// assert_eq!(moves.len(), 1);
    /// assert_eq!(game.write_move(moves[0])?.to_string(), "l8");
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn candidate_moves(&self, most: usize) -> Result<Vec<Move>> {
        if self.outcome().is_some() || self.rules.kind() == Kind::Reversi {
            return Ok(Vec::new());
        }
        let mut moves = engines::start(self, Needs::default())?.1.moves;
        let best = moves.iter().map(|it| it.bounds.nearest_draw()).max();
        moves.retain(|it| Some(it.bounds.nearest_draw()) == best);
        moves.sort_unstable_by_key(|it| (Reverse(it.ordering), it.mv));
        memory::collected(moves.iter().take(most).map(|it| it.mv))
    }
}
