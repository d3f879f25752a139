//! Whole games: turns, history and one interface over the engines.

mod legality;
mod line_game;
mod line_playouts;
mod play;
mod query;
mod rules;
mod setup;
mod winning;

pub(crate) use play::Batch;
pub use rules::{Kind, Rules};

use crate::base::error::Result;
use crate::base::memory;
use crate::simd::Path;
use crate::{Move, Outcome, Player, reversi};
use alloc::vec::Vec;
use core::fmt;
use line_game::LineGame;

/// A whole game of any [`Kind`], with unlimited undo and redo.
///
/// ```
/// use gridrules_core::{Game, Move, Player};
///
/// let mut game = Game::new("reversi".parse()?)?;
/// assert!(game.legal_moves().eq([19, 26, 37, 44].map(Move::at)));
/// game.place(2, 3, Player::First)?;
/// assert_eq!(game.pieces(), [4, 1]);
/// game.undo()?;
/// assert_eq!(game.pieces(), [2, 2]);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
///
/// `clone` panics if memory runs out; [`try_clone`](Self::try_clone) returns an error instead.
pub struct Game {
    rules: Rules,
    #[cfg_attr(not(feature = "bots"), allow(dead_code))]
    pub(crate) path: Path,
    engine: Engine,
    /// The moves played, then the ones undone.
    moves: Vec<Move>,
    /// How many of `moves` are played.
    ply: usize,
    /// Whose turn it is, or would be if the game went on.
    turn: Player,
    outcome: Option<Outcome>,
    /// The winning cells of a position that was set up already won.
    settled: Vec<u32>,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a game has one, and a box could not fail gently")]
enum Engine {
    Line(LineGame),
    Reversi(reversi::Position),
}

/// Room for a whole game on the usual boards, so that their history never grows.
fn history_capacity(rules: &Rules) -> usize {
    (2 * rules.shape.cells()).min(512)
}

impl Game {
    /// A game at its starting position.
    pub fn new(rules: Rules) -> Result<Self> {
        Self::on_path(rules, Path::Native)
    }

    fn on_path(rules: Rules, path: Path) -> Result<Self> {
        let engine = match rules.kind() {
            Kind::Reversi => Engine::Reversi(reversi::Position::new(rules.shape, path)?),
            Kind::TicTacToe | Kind::Connect => Engine::Line(LineGame::new(&rules, path)?),
        };
        let moves = memory::with_capacity(history_capacity(&rules))?;
        let mut game = Self {
            rules,
            path,
            engine,
            moves,
            ply: 0,
            turn: Player::First,
            outcome: None,
            settled: Vec::new(),
        };
        game.reset();
        Ok(game)
    }

    /// An independent copy, with the history and the moves that can be redone.
    pub fn try_clone(&self) -> Result<Self> {
        let engine = match &self.engine {
            Engine::Line(line) => Engine::Line(line.try_clone()?),
            Engine::Reversi(position) => Engine::Reversi(position.try_clone()?),
        };
        let mut moves = memory::with_capacity(self.moves.len().max(history_capacity(&self.rules)))?;
        moves.extend_from_slice(&self.moves);
        Ok(Self { engine, moves, settled: memory::copied(&self.settled)?, ..*self })
    }
}

#[cfg(feature = "testing")]
#[doc(hidden)]
impl Game {
    pub fn with_path(rules: Rules, path: Path) -> Result<Self> {
        Self::on_path(rules, path)
    }

    pub fn path_name(&self) -> &'static str {
        match &self.engine {
            Engine::Line(line) => line.path_name(),
            Engine::Reversi(position) => position.path_name(),
        }
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        self.try_clone().expect("memory for a copy of the game")
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("to_move", &self.to_move())
            .field("outcome", &self.outcome)
            .field("history", &self.history())
            .finish_non_exhaustive()
    }
}
