//! The small value types that all games share.

use core::fmt;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// X, or Black in Reversi. Moves first from the usual start.
    First = 0,
    /// O, or White in Reversi.
    Second = 1,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1: this player's place in a pair such as [`Game::pieces`](crate::Game::pieces).
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as messages name the player.
    pub(crate) const fn number(self) -> usize {
        self.index() + 1
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Won(Player),
    /// Nobody did.
    Draw,
}

impl Outcome {
    /// Swaps the winner and the loser if `misere` is set.
    #[inline]
    pub(crate) fn reversed_if(self, misere: bool) -> Self {
        match self {
            Self::Won(player) if misere => Self::Won(player.opponent()),
            outcome => outcome,
        }
    }
}

/// A cell, numbered `row * cols + col` in every game, or a pass. In PopOut, a pop is the cell under
/// the board, `rows * cols + col`.
///
/// It converts to and from the `i32` of the C ABI. Any number makes a `Move`; whether it is on the
/// board is for the game to say.
///
/// ```
/// use gridrules_core::Move;
///
/// assert_eq!(Move::at(19).cell(), Some(19));
/// assert_eq!(Move::PASS.cell(), None);
/// assert_eq!(Move::from(-2), Move::PASS);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(i32);

impl Move {
    /// Giving up the turn, which a player with no other move must do.
    pub const PASS: Self = Self(-2);

    /// Placing a piece on `cell`.
    #[inline]
    pub const fn at(cell: usize) -> Self {
        Self(if cell > i32::MAX as usize { i32::MAX } else { cell as i32 })
    }

    /// The cell that this move takes, unless it is a pass.
    #[inline]
    pub const fn cell(self) -> Option<usize> {
        if self.0 < 0 { None } else { Some(self.0 as usize) }
    }

    /// The cell as an index. A negative move becomes a huge one, so one comparison checks both bounds.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<i32> for Move {
    #[inline]
    fn from(number: i32) -> Self {
        Self(number)
    }
}

impl From<Move> for i32 {
    #[inline]
    fn from(mv: Move) -> Self {
        mv.0
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::PASS { f.write_str("Move::PASS") } else { write!(f, "Move({})", self.0) }
    }
}

/// How a batch of games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The first player's wins, then the second's.
    pub wins: [u64; 2],
    /// The games that nobody won.
    pub draws: u64,
}

impl Totals {
    /// Swaps the two players' wins if `misere` is set.
    pub(crate) fn reversed_if(self, misere: bool) -> Self {
        if misere { Self { wins: [self.wins[1], self.wins[0]], ..self } } else { self }
    }

    #[inline]
    pub(crate) fn add(&mut self, outcome: Outcome, games: u64) {
        match outcome {
            Outcome::Won(player) => self.wins[player.index()] += games,
            Outcome::Draw => self.draws += games,
        }
    }
}
