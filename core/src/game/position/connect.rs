//! A position of Connect Four in 24 bytes.

use super::{FewMoves, bitboards, contains, refusal};
use crate::base::{Error, Result};
use crate::rules::connect::four::{BOARD, COLS, FIRST_COLUMN, fours, landings};
use crate::{Game, Move, Outcome, Player};

const RULES: &str = "connect4";

/// A position of Connect Four on 6 rows and 7 columns, with no history: a move gives a new one. In a
/// bitboard, bit `i` is cell `i`, which is `row * 7 + col` with row 0 at the top.
///
/// ```
/// use gridrules_core::{Game, Outcome, Player, connect::Position};
///
/// let mut position = Position::START;
/// for col in [3, 3, 4, 4, 5, 5, 6] {
///     position = position.drop_piece(col)?;
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Won(Player::First)));
/// assert!(Game::try_from(position)?.winning_cells().eq(38..42));
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of `player`, and of the opponent.
    own: u64,
    other: u64,
    /// The side to move, or the loser, or in a draw the first player.
    player: Player,
    is_lost: bool,
}

impl Position {
    /// The empty board.
    pub const START: Self = Self { own: 0, other: 0, player: Player::First, is_lost: false };

    /// The position in which `player` is to move, unless the game is over. `own` is their pieces, and has no line.
    #[inline(always)]
    fn new(own: u64, other: u64, player: Player) -> Self {
        let fours = fours(other);
        // A draw has no side to move. Storing it as the first player's makes equal boards compare equal.
        if own | other == BOARD && fours == 0 && player == Player::Second {
            return Self { own: other, other: own, ..Self::START };
        }
        Self { own, other, player, is_lost: fours != 0 }
    }

    /// A player's pieces, as a bitboard.
    #[inline]
    pub fn pieces(self, player: Player) -> u64 {
        if self.player == player { self.own } else { self.other }
    }

    /// The side to move, until the game is over.
    #[inline]
    pub fn to_move(self) -> Option<Player> {
        self.outcome().is_none().then_some(self.player)
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if self.is_lost {
            return Some(Outcome::Won(self.player.opponent()));
        }
        (self.own | self.other == BOARD).then_some(Outcome::Draw)
    }

    /// The cells that the side to move can play, as a bitboard.
    #[inline]
    pub fn placements(self) -> u64 {
        if self.is_lost { 0 } else { landings(self.own | self.other) }
    }

    /// Every legal move, as [`Game::legal_moves`] gives them.
    #[inline]
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Move> + Clone {
        FewMoves::new(self.placements(), false)
    }

    /// The position after a move, or the error that [`Game::play`] would give.
    #[inline(always)]
    pub fn play(self, mv: Move) -> Result<Self> {
        if !contains(mv, self.placements()) {
            return Err(refusal(self.try_into(), mv));
        }
        Ok(Self::new(self.other, self.own | 1 << mv.index(), self.player.opponent()))
    }

    /// The position after a piece is dropped in `col`, or the error that [`Game::drop_piece`] would give.
    #[inline(always)]
    pub fn drop_piece(self, col: usize) -> Result<Self> {
        let landing = if col < COLS { self.placements() & FIRST_COLUMN << col } else { 0 };
        self.play(match landing {
            0 => Game::try_from(self)?.landing(col)?,
            _ => Move::at(landing.trailing_zeros() as usize),
        })
    }
}

impl TryFrom<&Game> for Position {
    type Error = Error;

    /// The board of a game of `connect4` with its default keys, whether or not the game was [ended](Game::end).
    fn try_from(game: &Game) -> Result<Self> {
        let pieces = bitboards(game, RULES)?;
        let player = match game.board_outcome() {
            Some(Outcome::Won(winner)) => winner.opponent(),
            _ => game.state.to_move(),
        };
        Ok(Self::new(pieces[player.index()], pieces[player.opponent().index()], player))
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
