//! Whole games: a position of any rules, with its history.

mod bitboards;
mod count;
mod ending;
mod legality;
mod opening;
mod play;
pub(crate) mod position;
mod query;
mod setup;
mod tags;
mod threats;
#[cfg(feature = "records")]
pub(crate) mod tree;

pub use ending::Reason;
pub(crate) use play::Draft;

use crate::base::{Result, memory};
use crate::rules::state::State;
use crate::simd::Backend;
use crate::{Move, Outcome, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

/// A whole game of any [`Rules`], with unlimited undo and redo.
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
    pub(crate) rules: Rules,
    pub(crate) backend: Backend,
    pub(crate) state: Box<dyn State>,
    /// The hash of the rules and the turn: for a finished game, the first player and the second.
    turn_hashes: [u64; 3],
    outcome: Option<Outcome>,
    /// Why the game was ended, if it did not end on the board.
    reason: Option<Reason>,
    /// The moves played, then the ones undone.
    moves: Vec<Move>,
    /// How many of `moves` are played.
    ply: usize,
    /// How many moves fit in both `moves` and `state` without allocating.
    capacity: usize,
    /// Whether the first position differs from the standard start.
    pub(crate) is_set_up: bool,
    /// In the order of their keys in lower case.
    tags: Vec<tags::Tag>,
}

impl Game {
    /// A game at its starting position.
    pub fn new(rules: Rules) -> Result<Self> {
        Self::with_backend(rules, Backend::Native)
    }

    /// For tests: a game on a chosen implementation of the rules.
    #[doc(hidden)]
    pub fn with_backend(rules: Rules, backend: Backend) -> Result<Self> {
        let mut state = rules.game.new_state(&rules, backend)?;
        let outcome = state.reset();
        let mut game = Self {
            rules,
            backend,
            state,
            turn_hashes: [0, 1, 2].map(|turn| rules.hash_with(turn)),
            outcome,
            reason: None,
            moves: Vec::new(),
            ply: 0,
            capacity: 0,
            is_set_up: false,
            tags: Vec::new(),
        };
        // Enough for a whole game on the usual boards, so that their history never grows.
        game.reserve((2 * rules.shape.cells()).min(512))?;
        Ok(game)
    }

    /// An independent copy, with the history, the moves that can be redone, and the tags.
    pub fn try_clone(&self) -> Result<Self> {
        let mut moves = memory::with_capacity(self.capacity)?;
        moves.extend_from_slice(&self.moves);
        Ok(Self { state: self.state.try_clone()?, moves, tags: self.copy_tags()?, ..*self })
    }

    /// Makes this game a copy of `source`. It allocates nothing if the two have the same rules and tags, and
    /// this game has ever had as many moves.
    #[inline]
    pub fn try_clone_from(&mut self, source: &Self) -> Result<()> {
        if self.rules != source.rules || self.backend != source.backend || self.tags != source.tags
        {
            return self.replace_by(source);
        }
        if self.capacity < source.moves.len() {
            self.reserve(source.capacity)?;
        }
        self.state.copy_from(&*source.state)?;
        self.moves.clone_from(&source.moves);
        (self.outcome, self.reason) = (source.outcome, source.reason);
        (self.ply, self.is_set_up) = (source.ply, source.is_set_up);
        Ok(())
    }

    #[cold]
    fn replace_by(&mut self, source: &Self) -> Result<()> {
        source.try_clone().map(|copy| *self = copy)
    }

    /// A copy with every move undone.
    pub(crate) fn rewound(&self) -> Result<Self> {
        let mut start = self.try_clone()?;
        while start.undo().is_ok() {}
        Ok(start)
    }

    /// Makes room for a history of this many `plies`.
    #[cold]
    pub(crate) fn reserve(&mut self, plies: usize) -> Result<()> {
        let plies = plies.max(self.capacity);
        memory::reserve(&mut self.moves, plies)?;
        self.state.reserve(plies)?;
        self.capacity = plies;
        Ok(())
    }

    /// For tests: the type that implements this game's rules.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn state_type_name(&self) -> &'static str {
        self.state.type_name()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        self.try_clone().expect("memory for a copy of the game")
    }

    fn clone_from(&mut self, source: &Self) {
        self.try_clone_from(source).expect("memory for a copy of the game");
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("to_move", &self.to_move())
            .field("outcome", &self.outcome)
            .field("reason", &self.reason)
            .field("history", &self.history())
            .finish_non_exhaustive()
    }
}
