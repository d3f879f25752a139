//! A position of 8 × 8 Reversi in 32 bytes.

use super::{FewMoves, bitboards, contains, refusal};
use crate::base::{Error, Result};
use crate::rules::reversi::{Kernel, Standard, outcome};
use crate::simd::{Backend, Portable, dispatch};
use crate::{Game, Move, Outcome, Player};

const RULES: &str = "reversi";

/// A position of 8 × 8 Reversi, with no history: a move gives a new one. In a bitboard, bit `i` is cell `i`,
/// which is `row * 8 + col`.
///
/// ```
/// use gridrules_core::{Error, Game, reversi::Position};
///
/// fn perft(position: Position, depth: usize) -> Result<usize, Error> {
///     if depth == 1 {
///         return Ok(position.legal_moves().len());
///     }
///     position.legal_moves().map(|mv| perft(position.play(mv)?, depth - 1)).sum()
/// }
/// assert_eq!(perft(Position::START, 5)?, 1396);
/// assert_eq!(Position::try_from(&Game::new("reversi".parse()?)?)?, Position::START);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the side to move, or once the game is over of the first player.
    own: u64,
    other: u64,
    placements: u64,
    turn: Turn,
}

/// As wide as the other fields, because a struct with padding is copied more slowly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u64)]
enum Turn {
    First,
    Second,
    Over,
}

impl Position {
    /// The four discs that a game begins with.
    pub const START: Self = Self {
        own: 1 << 28 | 1 << 35,
        other: 1 << 27 | 1 << 36,
        placements: 1 << 19 | 1 << 26 | 1 << 37 | 1 << 44,
        turn: Turn::First,
    };

    /// The position in which the owner of `own` has the `turn`, unless the game is over.
    #[inline(always)]
    fn new(own: u64, other: u64, placements: u64, turn: Turn) -> Self {
        #[cold]
        fn can_place(own: u64, other: u64) -> bool {
            Standard(Portable).placements(own, other) != 0
        }
        match turn {
            _ if placements != 0 || can_place(other, own) => Self { own, other, placements, turn },
            Turn::Second => Self { own: other, other: own, placements, turn: Turn::Over },
            _ => Self { own, other, placements, turn: Turn::Over },
        }
    }

    /// A player's discs, as a bitboard.
    #[inline]
    pub fn pieces(self, player: Player) -> u64 {
        if self.to_move().unwrap_or(Player::First) == player { self.own } else { self.other }
    }

    /// The side to move, until the game is over.
    #[inline]
    pub fn to_move(self) -> Option<Player> {
        Player::BOTH.get(self.turn as usize).copied()
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let discs = || [self.own, self.other].map(|discs| discs.count_ones() as usize);
        (self.turn == Turn::Over).then(|| outcome(discs()))
    }

    /// The cells that the side to move can play, as a bitboard.
    #[inline]
    pub fn placements(self) -> u64 {
        self.placements
    }

    /// Every legal move, as [`Game::legal_moves`] gives them.
    #[inline]
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Move> + Clone {
        FewMoves::new(self.placements, self.turn != Turn::Over)
    }

    /// The position after a move, or the error that [`Game::play`] would give.
    #[inline(always)]
    pub fn play(self, mv: Move) -> Result<Self> {
        let Self { own, other, placements, turn } = self;
        let (own, other, placements) = if contains(mv, placements) {
            dispatch!(Backend::Native, |cpu| place(Standard(cpu), own, other, mv.index()))
        } else if mv == Move::PASS && placements == 0 && turn != Turn::Over {
            (other, own, Standard(Portable).placements(other, own))
        } else {
            return Err(refusal(self.try_into(), mv));
        };
        let turn = if turn == Turn::First { Turn::Second } else { Turn::First };
        Ok(Self::new(own, other, placements, turn))
    }
}

/// The next player's discs, the other's, and the next player's placements.
#[inline(always)]
fn place(kernel: impl Kernel<Word = u64>, own: u64, other: u64, cell: usize) -> (u64, u64, u64) {
    kernel.run(
        #[inline(always)]
        move || {
            let (flips, replies) = kernel.flips_and_replies(own, other, cell);
            (other ^ flips, own ^ flips ^ 1 << cell, replies)
        },
    )
}

impl TryFrom<&Game> for Position {
    type Error = Error;

    /// The board of a game of `reversi` with its default keys, whether or not the game was [ended](Game::end).
    fn try_from(game: &Game) -> Result<Self> {
        let (discs, player) = (bitboards(game, RULES)?, game.state.to_move());
        let (own, other) = (discs[player.index()], discs[player.opponent().index()]);
        let turn = [Turn::First, Turn::Second][player.index()];
        Ok(Self::new(own, other, Standard(Portable).placements(own, other), turn))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl TryFrom<Position> for Game {
    type Error = Error;

    /// A game that is set up with the position, and has no history.
    fn try_from(position: Position) -> Result<Self> {
        super::game(RULES, Player::BOTH.map(|it| position.pieces(it)), position.to_move())
    }
}
