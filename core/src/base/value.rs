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

    /// As messages about stones name the player.
    pub(crate) const fn colour(self) -> &'static str {
        ["Black", "White"][self.index()]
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

/// A cell, numbered `row * cols + col` in every game, a pass, or a choice of an opening rule. In PopOut, a
/// pop is the cell under the board, `rows * cols + col`.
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
    /// In an opening: exchanging the colours.
    pub const SWAP: Self = Self(-3);
    /// In an opening: keeping the colours.
    pub const STAY: Self = Self(-4);
    /// In Swap2: placing two more stones, and leaving the choice of colour to the opponent.
    pub const MORE: Self = Self(-5);

    /// In an opening: declaring that `count` fifth moves will be offered, from 1 to 10.
    pub const fn offer(count: usize) -> Self {
        if count > 100 { Self(i32::MIN) } else { Self(-10 - count as i32) }
    }

    /// The count of an [`offer`](Self::offer).
    pub(crate) fn offers(self) -> Option<usize> {
        (-20..=-11).contains(&self.0).then(|| (-10 - self.0) as usize)
    }

    /// Placing a piece on `cell`.
    #[inline]
    pub const fn at(cell: usize) -> Self {
        Self(if cell > i32::MAX as usize { i32::MAX } else { cell as i32 })
    }

    /// The cell that this move takes, unless it is a pass or a choice.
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

/// A set of the moves that are not cells: the choices of an opening, or a voluntary pass. Bit N is move −N.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choices(u32);

impl Choices {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const PASS: Self = Self(1 << -Move::PASS.0);
    /// Those that an opening can have: `swap`, `stay`, `more` and the ten offers.
    pub(crate) const OF_OPENINGS: Self = Self(0b111 << 3 | 0x3FF << 11);

    #[inline]
    pub(crate) fn contains(self, mv: Move) -> bool {
        (-31..0).contains(&mv.0) && self.0 >> -mv.0 & 1 == 1
    }

    /// In ascending order.
    #[inline]
    pub(crate) fn moves(mut self) -> impl Iterator<Item = Move> + Clone {
        core::iter::from_fn(move || self.pop())
    }

    /// Takes out the least.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Move> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(Move(-(bit as i32)))
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Move> for Choices {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |all, mv| all | 1 << -mv.0))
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
