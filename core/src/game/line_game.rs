//! A position of tic-tac-toe or Connect: a board that notices lines, and the cells open to play.

use super::line_playouts::{Playouts, Spot};
use super::rules::{Kind, Rules};
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::piece_key;
#[cfg(feature = "testing")]
use crate::connect::Plain;
use crate::connect::{Bitboard, Strips};
use crate::line::{Goal, LineBoard};
use crate::simd::Path;
use crate::{Move, Outcome, Player, Totals, tictactoe};
use alloc::vec::Vec;

#[derive(Debug)]
enum Board {
    Word(Bitboard<u64>),
    TwoWords(Bitboard<u128>),
    Strips(Strips),
    Tally(tictactoe::Board),
    /// Strips fit any board and any processor, so this one is only the tests' oracle.
    #[cfg(feature = "testing")]
    Plain(Plain),
}

/// Evaluates `$body` with `$board` bound to whichever board `$any` holds.
macro_rules! with_board {
    ($any:expr, $board:ident => $body:expr) => {
        match $any {
            Board::Word($board) => $body,
            Board::TwoWords($board) => $body,
            Board::Strips($board) => $body,
            Board::Tally($board) => $body,
            #[cfg(feature = "testing")]
            Board::Plain($board) => $body,
        }
    };
}

impl Board {
    fn new(rules: &Rules, path: Path) -> Result<Self> {
        let (goal, tuned) = (rules.goal(), path != Path::Plain);
        Ok(if tuned && Bitboard::<u64>::fits(goal.shape) {
            Self::Word(Bitboard::new(goal)?)
        } else if rules.kind() == Kind::TicTacToe {
            Self::Tally(tictactoe::Board::new(goal)?)
        } else if tuned && Bitboard::<u128>::fits(goal.shape) {
            Self::TwoWords(Bitboard::new(goal)?)
        } else {
            #[cfg(feature = "testing")]
            if !tuned {
                return Ok(Self::Plain(Plain::new(goal)?));
            }
            Self::Strips(Strips::new(goal)?)
        })
    }

    fn try_clone(&self, goal: Goal) -> Result<Self> {
        Ok(match self {
            Self::Word(board) => Self::Word(board.try_clone(goal)?),
            Self::TwoWords(board) => Self::TwoWords(board.try_clone(goal)?),
            Self::Strips(board) => Self::Strips(board.try_clone(goal)?),
            Self::Tally(board) => Self::Tally(board.try_clone(goal)?),
            #[cfg(feature = "testing")]
            Self::Plain(board) => Self::Plain(board.try_clone(goal)?),
        })
    }
}

#[derive(Debug)]
pub(super) struct LineGame {
    goal: Goal,
    board: Board,
    /// The free cells, or with gravity the lowest of each column.
    open: CellSet<Vec<u64>>,
    /// With gravity, the free cells in each column. Otherwise empty.
    room: Vec<u16>,
    pieces: [usize; 2],
    free: usize,
    hash: u64,
}

impl LineGame {
    /// A board to be set up before use.
    pub(super) fn new(rules: &Rules, path: Path) -> Result<Self> {
        let shape = rules.shape;
        Ok(Self {
            goal: rules.goal(),
            board: Board::new(rules, path)?,
            open: CellSet(memory::filled(0, shape.cells().div_ceil(64))?),
            room: memory::filled(0, if rules.gravity() { shape.cols } else { 0 })?,
            pieces: [0; 2],
            free: 0,
            hash: 0,
        })
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            board: self.board.try_clone(self.goal)?,
            open: CellSet(memory::copied(&self.open.0)?),
            room: memory::copied(&self.room)?,
            ..*self
        })
    }

    /// The name of the code path in use.
    #[cfg(feature = "testing")]
    pub(super) fn path_name(&self) -> &'static str {
        match self.board {
            Board::Word(_) => "u64",
            Board::TwoWords(_) => "u128",
            Board::Strips(_) => "strips",
            Board::Tally(_) => "tally",
            Board::Plain(_) => "plain",
        }
    }

    pub(super) fn clear(&mut self) {
        let shape = self.goal.shape;
        with_board!(&mut self.board, board => board.clear());
        self.room.fill(shape.rows as u16);
        let first = if self.room.is_empty() { 0 } else { shape.cells() - shape.cols };
        self.open.set_to(first..shape.cells());
        (self.pieces, self.free, self.hash) = ([0; 2], shape.cells(), 0);
    }

    /// Replaces every piece. With gravity, each must come after the one that it rests on.
    pub(super) fn set_up(&mut self, pieces: impl Iterator<Item = (usize, Player)>) {
        self.clear();
        for (cell, player) in pieces {
            let (row, col) = self.fill(cell, player);
            with_board!(&mut self.board, board => board.toggle(row, col, player));
        }
    }

    #[inline]
    pub(super) fn get(&self, row: usize, col: usize) -> Option<Player> {
        with_board!(&self.board, board => board.get(row, col))
    }

    #[inline]
    pub(super) fn open(&self) -> CellSet<&[u64]> {
        CellSet(&self.open.0)
    }

    /// The row in which a piece dropped in `col` would land, in a game with gravity.
    #[inline]
    pub(super) fn landing_row(&self, col: usize) -> Option<usize> {
        usize::from(self.room[col]).checked_sub(1)
    }

    pub(super) fn pieces(&self) -> [usize; 2] {
        self.pieces
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    /// Plays `mv` if it is legal, and gives the outcome after it.
    #[cfg_attr(not(gridrules_small), inline(always))]
    pub(super) fn play(&mut self, mv: Move, player: Player) -> Option<Option<Outcome>> {
        let cell = mv.index();
        if !self.open.contains(cell) {
            return None;
        }
        let (row, col) = self.fill(cell, player);
        Some(if with_board!(&mut self.board, board => board.put(row, col, player)) {
            Some(Outcome::Won(player))
        } else {
            (self.free == 0).then_some(Outcome::Draw)
        })
    }

    /// Accounts for a piece on an open cell, and gives its row and column.
    #[cfg_attr(not(gridrules_small), inline(always))]
    fn fill(&mut self, cell: usize, player: Player) -> (usize, usize) {
        self.open.remove(cell);
        let (row, col) = self.goal.shape.locate(cell);
        if let Some(room) = self.room.get_mut(col) {
            *room = row as u16;
            if row > 0 {
                self.open.insert(cell - self.goal.shape.cols);
            }
        }
        self.hash ^= piece_key(cell, player);
        self.pieces[player.index()] += 1;
        self.free -= 1;
        (row, col)
    }

    /// Takes back the latest move.
    #[inline]
    pub(super) fn undo(&mut self, mv: Move, player: Player) {
        let cell = mv.index();
        self.open.insert(cell);
        let (row, col) = self.goal.shape.locate(cell);
        if let Some(room) = self.room.get_mut(col) {
            *room += 1;
            if row > 0 {
                self.open.remove(cell - self.goal.shape.cols);
            }
        }
        self.hash ^= piece_key(cell, player);
        self.pieces[player.index()] -= 1;
        self.free += 1;
        with_board!(&mut self.board, board => board.toggle(row, col, player));
    }

    /// The move sequences of `depth` plies, at least one, from a game in play.
    pub(super) fn perft(&mut self, player: Player, depth: usize) -> u64 {
        if depth == 1 {
            return self.open.len() as u64;
        }
        let (mut leaves, mut from) = (0, 0);
        while let Some(cell) = self.open.first_from(from) {
            if self.play(Move::at(cell), player) == Some(None) {
                leaves += self.perft(player.opponent(), depth - 1);
            }
            self.undo(Move::at(cell), player);
            from = cell + 1;
        }
        leaves
    }

    /// Random games from a game in play.
    pub(super) fn playouts(&self, player: Player, games: u64, seed: u64) -> Result<Totals> {
        let shape = self.goal.shape;
        let mut open = memory::with_capacity(self.open.len())?;
        open.extend(self.open().cells().map(|cell| {
            let (row, col) = shape.locate(cell);
            Spot { row: row as u16, col: col as u16 }
        }));
        let job = Playouts::new(shape, !self.room.is_empty(), open, self.free, player)?;
        with_board!(&self.board, board => Ok(job.run(board, board.try_clone(self.goal)?, games, seed)))
    }
}
