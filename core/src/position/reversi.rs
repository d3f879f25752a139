//! A position of 8 × 8 Reversi in 32 bytes.

use super::{FewMoves, bitboards, is_among, refusal};
use crate::base::error::{Error, Result};
use crate::rules::reversi::{Kernel, Standard, outcome};
use crate::simd::{Path, Portable, dispatch};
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
    to_move: Option<Player>,
}

impl Position {
    /// The four discs that a game begins with.
    pub const START: Self = Self {
        own: 1 << 28 | 1 << 35,
        other: 1 << 27 | 1 << 36,
        placements: 1 << 19 | 1 << 26 | 1 << 37 | 1 << 44,
        to_move: Some(Player::First),
    };

    /// The position in which it would be `player`'s turn, who has the `own` discs.
    #[inline(never)]
    fn new(own: u64, other: u64, player: Player) -> Self {
        let [placements, theirs] = Standard(Portable).both_placements(own, other);
        match player {
            _ if placements | theirs != 0 => Self { own, other, placements, to_move: Some(player) },
            Player::First => Self { own, other, placements, to_move: None },
            Player::Second => Self { own: other, other: own, placements, to_move: None },
        }
    }

    /// A player's discs, as a bitboard.
    #[inline]
    pub fn pieces(self, player: Player) -> u64 {
        if self.to_move.unwrap_or(Player::First) == player { self.own } else { self.other }
    }

    /// The side to move, until the game is over.
    #[inline]
    pub fn to_move(self) -> Option<Player> {
        self.to_move
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let discs = || [self.own, self.other].map(|discs| discs.count_ones() as usize);
        self.to_move.is_none().then(|| outcome(discs()))
    }

    /// The cells that the side to move can play, as a bitboard.
    #[inline]
    pub fn placements(self) -> u64 {
        self.placements
    }

    /// Every legal move, as [`Game::legal_moves`] gives them.
    #[inline]
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Move> + Clone {
        FewMoves::new(self.placements, self.to_move.is_some())
    }

    /// The position after a move, or the error that [`Game::play`] would give.
    #[inline(always)]
    pub fn play(self, mv: Move) -> Result<Self> {
        let Self { own, other, placements, to_move } = self;
        match to_move.map(Player::opponent) {
            Some(next) if is_among(mv, placements) => {
                let (own, other, placements) =
                    dispatch!(Path::Native, |cpu| { place(Standard(cpu), own, other, mv.index()) });
                Ok(match placements {
                    0 => Self::new(own, other, next),
                    _ => Self { own, other, placements, to_move: Some(next) },
                })
            }
            Some(next) if mv == Move::PASS && placements == 0 => Ok(Self::new(other, own, next)),
            _ => Err(refusal(self.try_into(), mv)),
        }
    }
}

/// The next player's discs, the other's, and the next player's placements.
#[inline(always)]
fn place(kernel: impl Kernel<Word = u64>, own: u64, other: u64, cell: usize) -> (u64, u64, u64) {
    kernel.run(
        #[inline(always)]
        move || {
            let flips = kernel.flips(own, other, cell);
            let (own, other) = (other ^ flips, own ^ flips ^ 1 << cell);
            (own, other, kernel.placements(own, other))
        },
    )
}

impl TryFrom<&Game> for Position {
    type Error = Error;

    /// The board of a game of `reversi` with its default keys, whether or not the game was [ended](Game::end).
    fn try_from(game: &Game) -> Result<Self> {
        let (discs, player) = (bitboards(game, RULES)?, game.state.to_move());
        Ok(Self::new(discs[player.index()], discs[player.opponent().index()], player))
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
        super::game(
            RULES,
            [Player::First, Player::Second].map(|it| position.pieces(it)),
            position.to_move(),
        )
    }
}
