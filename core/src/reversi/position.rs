//! A Reversi board on the best code path for its size.

use super::bitboard::Bitboard;
use super::board::{Board, Cells, Placed, outcome};
use super::kernel::Standard;
use super::plain::Plain;
use super::shifts::Shifts;
use super::{batch, walk};
use crate::base::error::Result;
use crate::base::shape::Shape;
#[cfg(target_arch = "x86_64")]
use crate::simd::Avx2;
use crate::simd::{Path, Portable};
use crate::{Move, Outcome, Player, Totals};

#[derive(Debug)]
pub(crate) enum Position {
    #[cfg(target_arch = "x86_64")]
    Avx2(Bitboard<Standard<Avx2>>),
    Portable(Bitboard<Standard<Portable>>),
    Word(Bitboard<Shifts<u64>>),
    TwoWords(Bitboard<Shifts<u128>>),
    Plain(Plain),
}

/// Evaluates `$body` with `$board` bound to whichever board `$position` holds.
macro_rules! with_board {
    ($position:expr, $board:ident => $body:expr) => {
        match $position {
            #[cfg(target_arch = "x86_64")]
            Position::Avx2($board) => $body,
            Position::Portable($board) => $body,
            Position::Word($board) => $body,
            Position::TwoWords($board) => $body,
            Position::Plain($board) => $body,
        }
    };
}

/// The four discs that a game begins with.
pub(crate) fn starting_discs(shape: Shape) -> [(usize, Player); 4] {
    let (upper, lower) = (
        shape.cell(shape.rows / 2 - 1, shape.cols / 2),
        shape.cell(shape.rows / 2, shape.cols / 2),
    );
    [
        (upper - 1, Player::Second),
        (upper, Player::First),
        (lower - 1, Player::First),
        (lower, Player::Second),
    ]
}

impl Position {
    /// An empty board.
    pub(crate) fn new(shape: Shape, path: Path) -> Result<Self> {
        Ok(match (shape.rows, shape.cols) {
            _ if path == Path::Plain => Self::Plain(Plain::new(shape)?),
            (8, 8) => {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = path.avx2() {
                    return Ok(Self::Avx2(Bitboard::new(Standard(avx2))?));
                }
                Self::Portable(Bitboard::new(Standard(Portable))?)
            }
            _ if shape.cells() <= 64 => Self::Word(Bitboard::new(Shifts::new(shape))?),
            _ if shape.cells() <= 128 => Self::TwoWords(Bitboard::new(Shifts::new(shape))?),
            _ => Self::Plain(Plain::new(shape)?),
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(board) => Self::Avx2(board.try_clone()?),
            Self::Portable(board) => Self::Portable(board.try_clone()?),
            Self::Word(board) => Self::Word(board.try_clone()?),
            Self::TwoWords(board) => Self::TwoWords(board.try_clone()?),
            Self::Plain(board) => Self::Plain(board.try_clone()?),
        })
    }

    /// The name of the code path in use.
    #[cfg(feature = "testing")]
    pub(crate) fn path_name(&self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            Self::Portable(_) => "8x8",
            Self::Word(_) => "u64",
            Self::TwoWords(_) => "u128",
            Self::Plain(_) => "plain",
        }
    }

    /// The board, for what is not worth a copy of the code for each kind.
    #[inline]
    pub(crate) fn board(&self) -> &dyn Board {
        with_board!(self, board => board)
    }

    fn board_mut(&mut self) -> &mut dyn Board {
        with_board!(self, board => board)
    }

    /// Replaces every disc.
    pub(crate) fn set_up(&mut self, discs: impl Iterator<Item = (usize, Player)>) {
        let board = self.board_mut();
        board.clear();
        discs.for_each(|(cell, player)| board.put(cell, player));
    }

    /// How the game ended, if neither side can place.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let board = self.board();
        (!Player::BOTH.into_iter().any(|player| board.can_place(player)))
            .then(|| outcome(board.discs()))
    }

    /// Plays `mv` on a board of `cells` cells if it is legal, and gives the outcome after it.
    #[inline]
    pub(crate) fn play(
        &mut self,
        mv: Move,
        player: Player,
        cells: usize,
    ) -> Option<Option<Outcome>> {
        if mv.index() >= cells {
            return (mv == Move::PASS && !self.board().can_place(player)).then_some(None);
        }
        match with_board!(self, board => board.place(mv.index(), player)) {
            Placed::Refused => None,
            Placed::InPlay => Some(None),
            Placed::Over => Some(Some(outcome(self.board().discs()))),
        }
    }

    #[inline]
    pub(crate) fn undo(&mut self, mv: Move, player: Player) {
        if let Some(cell) = mv.cell() {
            with_board!(self, board => board.undo(cell, player));
        }
    }

    #[inline]
    pub(crate) fn placements(&self, player: Player) -> Cells {
        with_board!(self, board => board.placements(player))
    }

    /// The move sequences of `depth` plies, at least one.
    pub(crate) fn perft(&self, player: Player, depth: usize) -> Result<u64> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(board) => batch::perft(board.kernel.0, board.sides(player), depth),
            Self::Portable(board) => batch::perft(Portable, board.sides(player), depth),
            _ => Ok(walk::perft(self.try_clone()?.board_mut(), player, depth)),
        }
    }

    pub(crate) fn playouts(&self, player: Player, games: u64, seed: u64) -> Result<Totals> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(board) => {
                Ok(batch::playouts(board.kernel.0, board.sides(player), player, games, seed))
            }
            Self::Portable(board) => {
                Ok(batch::playouts(Portable, board.sides(player), player, games, seed))
            }
            _ => walk::playouts(self.try_clone()?.board_mut(), player, games, seed),
        }
    }
}
