//! Every game's rules, written once behind [`State`](state::State).
//!
//! [`games`] is the table of games. The three basic games have tuned boards in [`tictactoe`], [`connect`] and
//! [`reversi`]; a [`variant`] states only how it differs from k in a row.

pub(crate) mod connect;
pub(crate) mod counting;
mod games;
mod keys;
pub(crate) mod line;
pub(crate) mod names;
mod repetition;
pub(crate) mod reversi;
pub(crate) mod setup;
pub(crate) mod state;
pub(crate) mod symmetry;
pub(crate) mod tictactoe;
mod variant;

pub(crate) use games::{ExtraFormat, GameId, pente, renju, ultimate};

use crate::Move;
use crate::base::bits::Bitset;
use crate::base::error::{ErrorKind, Result, error};
use crate::base::random::mix;
use crate::base::shape::Shape;
use line::Goal;

/// The family that a game belongs to. A variant has the kind of the game that it varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A whole row, column or long diagonal of a square board wins.
    TicTacToe,
    /// Placements flip the discs that they enclose, and the most discs win.
    Reversi,
    /// `k` in a row wins: Connect Four, Gomoku and their kin.
    Connect,
}

/// The rules of a game, read from text and displayed as canonical text.
///
/// | Text, with its defaults | Limits |
/// |---|---|
/// | `tictactoe:n=3` | `n` from 2 to 4,096 |
/// | `reversi:rows=8,cols=8`, or `othello` | Even sides from 4 to 26 |
/// | `connect:rows=6,cols=7,k=4,gravity=1,overlines=1`, or `connect4` | Sides and `k` from 1 to 4,096 |
/// | `gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1` | The same |
/// | `renju:rows=15,cols=15` | Sides from 1 to 26 |
/// | `caro:rows=15,cols=15,overlines=0` | Sides from 1 to 4,096 |
/// | `connect6:rows=19,cols=19` | The same |
/// | `pente:rows=19,cols=19,tournament=0` | The same |
/// | `popout:rows=6,cols=7,k=4` | Sides and `k` from 1 to 64 |
/// | `ultimate` | |
///
/// The first four also take `misere=1`. Reversi, and Connect without gravity, take `walls=a1+h8` on
/// boards of up to 26 × 26. Any key may be left out. Case and spaces don't matter.
///
/// ```
/// use gridrules_core::Rules;
///
/// let rules: Rules = "Gomoku: overlines = 0".parse()?;
/// assert_eq!(rules.to_string(), "connect:rows=15,cols=15,k=5,gravity=0,overlines=0");
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) game: GameId,
    pub(crate) shape: Shape,
    pub(crate) k: usize,
    pub(crate) gravity: bool,
    pub(crate) overlines: bool,
    pub(crate) misere: bool,
    pub(crate) tournament: bool,
    pub(crate) walls: Bitset,
}

impl Rules {
    /// The game's name in the canonical text, such as `connect` or `renju`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.game.spec().names[0]
    }

    /// The game's family.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    /// The board's height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The board's width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// How many in a row win: `n` in tic-tac-toe, and 0 in Reversi.
    #[inline]
    pub fn k(&self) -> usize {
        self.k
    }

    /// Whether pieces fall towards the last row.
    #[inline]
    pub fn gravity(&self) -> bool {
        self.gravity
    }

    /// Whether a run longer than `k` wins too; in Renju, for White. Only Connect has such runs.
    #[inline]
    pub fn overlines(&self) -> bool {
        self.overlines
    }

    /// Whether the usual winner loses.
    #[inline]
    pub fn misere(&self) -> bool {
        self.misere
    }

    /// The cells that are not part of the board, in ascending order.
    pub fn walls(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.walls.cells()
    }

    /// Whether `cell` is one of the [`walls`](Self::walls).
    #[inline]
    pub fn is_wall(&self, cell: usize) -> bool {
        self.walls.contains(cell)
    }

    pub(crate) fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    pub(crate) fn playable_cells(&self) -> usize {
        self.shape.cells() - self.walls.len()
    }

    /// Whether a piece can be pulled out of the bottom row.
    pub(crate) fn has_pops(&self) -> bool {
        self.game == GameId::PopOut
    }

    /// Whether a player can be left with no move but a pass.
    pub(crate) fn has_passes(&self) -> bool {
        matches!(self.game, GameId::Reversi | GameId::Renju) || self.tournament
    }

    /// Every move but a pass is below this.
    #[inline]
    pub(crate) fn move_count(&self) -> usize {
        (self.shape.rows + usize::from(self.has_pops())) * self.shape.cols
    }

    /// Refuses a move that is neither a cell nor a pop.
    pub(crate) fn check_move(&self, mv: Move) -> Result<()> {
        if mv.index() < self.move_count() {
            return Ok(());
        }
        let (mv, last) = (i32::from(mv), self.move_count() - 1);
        let moves = if self.has_pops() { "cells and pops" } else { "cells" };
        Err(error!(ErrorKind::OffBoard, "move {mv} is off the board: {moves} are 0 to {last}"))
    }

    /// How many [`Bitset`]s it takes to hold those moves.
    #[inline]
    pub(crate) fn move_chunks(&self) -> usize {
        self.move_count().div_ceil(Bitset::CAPACITY)
    }

    /// How this game's extra state is written, if it has any.
    pub(crate) fn extra_format(&self) -> Option<&'static ExtraFormat> {
        self.game.spec().extra.as_ref()
    }

    pub(crate) fn goal(&self) -> Goal {
        // No run is too long in tic-tac-toe, and a board is faster if it need not check.
        let overlines = self.overlines || self.kind() == Kind::TicTacToe;
        Goal { shape: self.shape, k: self.k, overlines }
    }

    /// A hash of the rules and a `turn` from 0 to 3. Users store hashes, so this must never change.
    pub(crate) fn hash_with(&self, turn: usize) -> u64 {
        let Self { game, shape, k, gravity, overlines, misere, tournament, walls } = *self;
        let append = |all: u64, field: usize, bits: u32| all << bits | field as u64;
        // The leading one keeps this number apart from those of the pieces.
        let sizes = append(append(append(1, shape.rows, 13), shape.cols, 13), k, 13);
        let kind = usize::from(misere) << 7 | usize::from(tournament) << 6 | self.kind() as usize;
        let flags = usize::from(gravity) << 3 | usize::from(overlines) << 2 | turn;
        let mut hash = mix(append(append(sizes, kind, 8), flags, 4));
        // The three basic games are identified by their kind alone.
        if game.is_variant() {
            hash = self.name().bytes().fold(hash, |hash, byte| mix(hash ^ u64::from(byte)));
        }
        if self.has_walls() {
            hash = walls.0.iter().fold(hash, |hash, word| mix(hash ^ word));
        }
        hash
    }
}
