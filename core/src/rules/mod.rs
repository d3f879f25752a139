//! Every game's rules, written once behind [`State`](state::State).
//!
//! [`games`] is the table of games. The three basic games have tuned boards in [`tictactoe`], [`connect`] and
//! [`reversi`]; a [`variant`] states only how it differs from k in a row.

mod combinations;
pub(crate) mod connect;
pub(crate) mod counting;
mod games;
mod keys;
pub(crate) mod line;
pub(crate) mod names;
pub(crate) mod opening;
mod repetition;
pub(crate) mod reversi;
pub(crate) mod setup;
pub(crate) mod state;
pub(crate) mod symmetry;
pub(crate) mod tictactoe;
mod variant;

pub(crate) use games::{ExtraFormat, GameId, pente, renju, ultimate};

use crate::Move;
use crate::base::{Bitset, Choices, ErrorKind, Result, Shape, Topology, error, mix};
use line::WinRule;
use opening::Opening;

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
/// | `pente:rows=19,cols=19,tournament=0`, and `keryo` | The same |
/// | `popout:rows=6,cols=7,k=4` | Sides and `k` from 1 to 64 |
/// | `qubic:n=4`, and `scorefour` | `n` from 2 to 16 |
/// | `ultimate` | |
///
/// Further keys are `misere=1`, `walls=a1+h8`, `wrap=1`, `keep=3`, `opening=swap2` and `passes=1`. Every key
/// works on every game where it has a clear meaning, and is otherwise refused with the reason. Any key may
/// be left out. Case and spaces don't matter.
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
    pub(crate) wrap: bool,
    /// The most pieces of a player, or 0 if there is no limit.
    pub(crate) keep: u8,
    pub(crate) opening: Option<Opening>,
    /// Whether a player may pass at will.
    pub(crate) passes: bool,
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

    /// The board's height. A cube's layers are stacked from the top, and this counts the rows of all.
    #[inline]
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The board's width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// How many layers the board has: `n` for a cube, and otherwise 1.
    #[inline]
    pub fn layers(&self) -> usize {
        if matches!(self.game, GameId::Qubic | GameId::ScoreFour) { self.shape.cols } else { 1 }
    }

    /// Whether lines continue across the edges; with gravity, across the sides only.
    #[inline]
    pub fn wrap(&self) -> bool {
        self.wrap
    }

    /// How many in a row win: `n` in tic-tac-toe, and 0 in Reversi.
    #[inline]
    pub fn k(&self) -> usize {
        self.k
    }

    /// Whether pieces fall towards the last row, or in a cube the last layer.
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

    /// Whether an opening rule or voluntary passes need a [`Referee`](opening::Referee).
    #[inline]
    pub(crate) fn has_referee(&self) -> bool {
        self.opening.is_some() || self.passes
    }

    /// The dimension of the [`Topology`] along which pieces fall.
    pub(crate) fn vertical(&self) -> Option<usize> {
        self.gravity.then_some(usize::from(self.layers() == 1))
    }

    pub(crate) fn topology(&self) -> Topology {
        let wraps = [0, 1, 2].map(|dimension| self.wrap && self.vertical() != Some(dimension));
        Topology::new(self.shape, self.layers(), wraps)
    }

    /// Whether the board is flat and has edges, pieces do not vanish, and gravity or a removal has no effect
    /// on lines that the game's own rules do not have. The tuned boards and evaluators need that.
    pub(crate) fn has_plain_lines(&self) -> bool {
        let is_unusual = match self.game {
            GameId::Qubic | GameId::ScoreFour => true,
            GameId::Caro | GameId::Connect6 => self.gravity,
            GameId::Pente | GameId::Keryo | GameId::PopOut => !self.overlines,
            _ => false,
        };
        !(is_unusual || self.wrap || self.keep > 0 || (self.gravity && self.has_walls()))
    }

    /// The board as gravity sees it: a column for each place where a piece can be dropped. In a cube those are
    /// the pegs, and each row is a layer.
    #[inline]
    pub(crate) fn stacks(&self) -> Shape {
        match self.layers() {
            1 => self.shape,
            layers => Shape::new(layers, self.shape.rows),
        }
    }

    /// The cells of a column of the [`stacks`](Self::stacks) from the bottom up, without any walls.
    pub(crate) fn stack(&self, col: usize) -> impl Iterator<Item = usize> + Clone {
        let stacks = self.stacks();
        let cells = (0..stacks.rows).rev().map(move |row| stacks.cell(row, col));
        cells.filter(|&cell| !self.is_wall(cell))
    }

    /// With gravity, the cell that a piece on `cell` rests on. Pieces fall past walls.
    #[inline]
    pub(crate) fn below(&self, cell: usize) -> Option<usize> {
        (cell..self.shape.cells()).step_by(self.stacks().cols).skip(1).find(|&it| !self.is_wall(it))
    }

    /// The cell that rests on this one.
    pub(crate) fn above(&self, cell: usize) -> Option<usize> {
        (0..=cell).rev().step_by(self.stacks().cols).skip(1).find(|&it| !self.is_wall(it))
    }

    /// Whether a move is written as its column's number.
    pub(crate) fn names_columns(&self) -> bool {
        self.gravity && self.layers() == 1
    }

    /// The choices that any step of the opening may have.
    pub(crate) fn choices(&self) -> Choices {
        if self.opening.is_some() { Choices::OF_OPENINGS } else { Choices::NONE }
    }

    /// Whether a player can ever pass.
    pub(crate) fn has_passes(&self) -> bool {
        matches!(self.game, GameId::Reversi | GameId::Renju) || self.tournament
    }

    /// Every cell and pop is below this.
    #[inline]
    pub(crate) fn move_count(&self) -> usize {
        (self.shape.rows + usize::from(self.has_pops())) * self.shape.cols
    }

    /// Refuses a move that is neither a cell, a pop nor a choice of the opening.
    pub(crate) fn check_move(&self, mv: Move) -> Result<()> {
        if mv.index() < self.move_count() || self.choices().contains(mv) {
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
        const PASSES: &ExtraFormat = &ExtraFormat { name: "passes", numbers: 1, max: 2 };
        self.game.spec().extra.as_ref().or(self.passes.then_some(PASSES))
    }

    pub(crate) fn goal(&self) -> WinRule {
        // No run is too long in tic-tac-toe, and a board is faster if it need not check.
        let overlines = self.overlines || matches!(self.game, GameId::TicTacToe | GameId::Ultimate);
        WinRule { shape: self.shape, k: self.k, overlines }
    }

    /// A hash of the rules and a `turn` from 0 to 3. Users store hashes, so this must never change.
    pub(crate) fn hash_with(&self, turn: usize) -> u64 {
        let Self {
            game,
            shape,
            k,
            gravity,
            overlines,
            misere,
            tournament,
            wrap,
            keep,
            opening,
            passes,
            walls,
        } = *self;
        let append = |all: u64, field: usize, bits: u32| all << bits | field as u64;
        // The leading one keeps this number apart from those of the pieces.
        let sizes = append(append(append(1, shape.rows, 13), shape.cols, 13), k, 13);
        let kind = usize::from(misere) << 7 | usize::from(tournament) << 6 | self.kind() as usize;
        let flags = usize::from(gravity) << 3 | usize::from(overlines) << 2 | turn;
        let mut hash = mix(append(append(sizes, kind, 8), flags, 4));
        // The three basic games are identified by their kind alone.
        let name = if game.is_variant() { self.name() } else { "" };
        let bytes = name.bytes().chain(opening.map_or("", Opening::name).bytes());
        hash = bytes.fold(hash, |hash, byte| mix(hash ^ u64::from(byte)));
        if wrap || passes || keep > 0 {
            hash = mix(hash ^ append(append(keep.into(), wrap.into(), 1), passes.into(), 9));
        }
        if self.has_walls() {
            hash = walls.0.iter().fold(hash, |hash, word| mix(hash ^ word));
        }
        hash
    }
}
