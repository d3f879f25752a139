//! A position of tic-tac-toe or Connect: a board that detects lines, and the cells open to play.

use super::playouts::{Coord, Playouts};
use super::winning::{self, Runs};
use super::{LineBoard, WinRule};
use crate::base::{Bitset, CellSet, Result, Stop, boxed, memory, piece_key};
use crate::rules::connect::{Bitboard, Plain, Strips};
use crate::rules::counting::{self, Counting};
use crate::rules::repetition::Repetition;
use crate::rules::setup::{self, Setup};
use crate::rules::state::{Illegal, Played, State, WinningCells, of_same_type};
use crate::rules::{Rules, tictactoe};
use crate::simd::Backend;
use crate::{Move, Outcome, Player, Totals};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub(crate) fn start_tictactoe(rules: &Rules, backend: Backend) -> Result<Box<dyn State>> {
    if backend != Backend::Plain && Bitboard::<u64>::fits(rules.shape) {
        LineGame::<Bitboard<u64>>::start(rules)
    } else {
        LineGame::<tictactoe::TallyBoard>::start(rules)
    }
}

pub(crate) fn start_connect(rules: &Rules, backend: Backend) -> Result<Box<dyn State>> {
    // Strips fit any board and any processor, so the plain board is only the tests' reference.
    if cfg!(feature = "testing") && backend == Backend::Plain {
        LineGame::<Plain>::start(rules)
    } else if Bitboard::<u64>::fits(rules.shape) {
        LineGame::<Bitboard<u64>>::start(rules)
    } else if !cfg!(gridrules_small) && Bitboard::<u128>::fits(rules.shape) {
        LineGame::<Bitboard<u128>>::start(rules)
    } else {
        LineGame::<Strips>::start(rules)
    }
}

/// The state that a line game keeps beside its board, the same for every type of board.
struct Occupancy {
    goal: WinRule,
    misere: bool,
    walls: Option<Bitset>,
    turn: Player,
    /// The free cells, or with gravity the lowest of each column.
    open: CellSet<Vec<u64>>,
    /// With gravity, the free cells in each column. Otherwise empty.
    free_in_col: Vec<u16>,
    pieces: [usize; 2],
    free: usize,
    key: u64,
    /// The winning cells of a position that was set up already won.
    won_at_set_up: Vec<u32>,
}

impl Occupancy {
    fn new(rules: &Rules) -> Result<Self> {
        let shape = rules.shape;
        Ok(Self {
            goal: rules.goal(),
            misere: rules.misere,
            walls: rules.has_walls().then_some(rules.walls),
            turn: Player::First,
            open: CellSet::new(shape.cells())?,
            free_in_col: memory::filled(0, if rules.gravity { shape.cols } else { 0 })?,
            pieces: [0; 2],
            free: 0,
            key: 0,
            won_at_set_up: Vec::new(),
        })
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            open: CellSet(memory::copied(&self.open.0)?),
            free_in_col: memory::copied(&self.free_in_col)?,
            won_at_set_up: memory::copied(&self.won_at_set_up)?,
            ..*self
        })
    }

    fn copy_from(&mut self, other: &Self) -> Result<()> {
        if !(self.won_at_set_up.is_empty() && other.won_at_set_up.is_empty()) {
            self.won_at_set_up = memory::copied(&other.won_at_set_up)?;
        }
        self.open.0.copy_from_slice(&other.open.0);
        self.free_in_col.copy_from_slice(&other.free_in_col);
        (self.turn, self.pieces) = (other.turn, other.pieces);
        (self.free, self.key) = (other.free, other.key);
        Ok(())
    }

    #[inline]
    fn clear(&mut self) {
        let shape = self.goal.shape;
        self.free_in_col.fill(shape.rows as u16);
        let first = if self.free_in_col.is_empty() { 0 } else { shape.cells() - shape.cols };
        self.open.set_to(first..shape.cells());
        (self.pieces, self.free, self.key) = ([0; 2], shape.cells(), 0);
        self.turn = Player::First;
        self.won_at_set_up.clear();
        if let Some(walls) = &self.walls {
            self.open.0.iter_mut().zip(&walls.0).for_each(|(open, walls)| *open &= !walls);
            self.free -= walls.len();
        }
    }

    /// Records a piece on an open cell, and returns its row and column.
    #[cfg_attr(not(gridrules_small), inline(always))]
    fn fill(&mut self, cell: usize, player: Player) -> (usize, usize) {
        self.open.remove(cell);
        let (row, col) = self.goal.shape.locate(cell);
        if let Some(free_in_col) = self.free_in_col.get_mut(col) {
            *free_in_col = row as u16;
            if row > 0 {
                self.open.insert(cell - self.goal.shape.cols);
            }
        }
        self.key ^= piece_key(cell, player);
        self.pieces[player.index()] += 1;
        self.free -= 1;
        (row, col)
    }

    /// Undoes the latest [`fill`](Self::fill).
    #[inline]
    fn vacate(&mut self, cell: usize, player: Player) -> (usize, usize) {
        self.open.insert(cell);
        let (row, col) = self.goal.shape.locate(cell);
        if let Some(free_in_col) = self.free_in_col.get_mut(col) {
            *free_in_col += 1;
            if row > 0 {
                self.open.remove(cell - self.goal.shape.cols);
            }
        }
        self.key ^= piece_key(cell, player);
        self.pieces[player.index()] -= 1;
        self.free += 1;
        (row, col)
    }

    /// Checks `setup`, then replaces the position and calls `put` for each piece.
    fn set_up(
        &mut self,
        setup: &Setup<'_>,
        put: &mut dyn FnMut((usize, usize), Player),
    ) -> Result<Option<Outcome>> {
        let first = winning::anywhere(self.goal, setup.cells, Player::First)?;
        let second = winning::anywhere(self.goal, setup.cells, Player::Second)?;
        let lines = [&first, &second].map(|cells| cells.first().map(|&cell| cell as usize));
        let (counts, playable) = (setup.counts(), self.free + self.pieces[0] + self.pieces[1]);
        let outcome = setup::outcome(lines, counts[0] + counts[1] == playable)?;
        let turn = if outcome.is_none() { setup.side_by_counts(counts)? } else { Player::First };
        self.clear();
        (self.turn, self.won_at_set_up) = (turn, if first.is_empty() { second } else { first });
        setup.pieces().for_each(|(cell, player)| put(self.fill(cell, player), player));
        Ok(outcome.map(|outcome| outcome.reversed_if(self.misere)))
    }

    fn playouts(&self) -> Result<Playouts> {
        let shape = self.goal.shape;
        let mut open = memory::with_capacity(self.open.len())?;
        open.extend(CellSet(&self.open.0).cells().map(|cell| {
            let (row, col) = shape.locate(cell);
            Coord { row: row as u16, col: col as u16 }
        }));
        Playouts::new(shape, !self.free_in_col.is_empty(), open, self.free, self.turn)
    }
}

/// Aligned to avoid false sharing between games that different threads play.
#[repr(align(128))]
struct LineGame<B> {
    board: B,
    cells: Occupancy,
}

impl<B: LineBoard> LineGame<B> {
    fn start(rules: &Rules) -> Result<Box<dyn State>> {
        Ok(boxed(Self { board: B::new(rules.goal())?, cells: Occupancy::new(rules)? })?)
    }

    fn copy(&self) -> Result<Self> {
        Ok(Self { board: self.board.try_clone(self.cells.goal)?, cells: self.cells.try_clone()? })
    }
}

impl<B: LineBoard> State for LineGame<B> {
    fn try_clone(&self) -> Result<Box<dyn State>> {
        Ok(boxed(self.copy()?)?)
    }

    fn copy_from(&mut self, other: &dyn State) -> Result<()> {
        let other: &Self = of_same_type(other);
        self.cells.copy_from(&other.cells).map(|()| self.board.copy_from(&other.board))
    }

    fn reset(&mut self) -> Option<Outcome> {
        self.board.clear();
        self.cells.clear();
        None
    }

    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>> {
        let mut board = B::new(self.cells.goal)?;
        let outcome =
            self.cells.set_up(setup, &mut |(row, col), player| board.toggle(row, col, player))?;
        self.board = board;
        Ok(outcome)
    }

    fn to_move(&self) -> Player {
        self.cells.turn
    }

    fn set_turn(&mut self, player: Player) {
        self.cells.turn = player;
    }

    fn check(&self, mv: Move) -> core::result::Result<(), Illegal> {
        if self.cells.open.contains(mv.index()) { Ok(()) } else { Err(Illegal::NotOpen) }
    }

    fn moves(&self, chunk: usize) -> Bitset {
        Bitset::chunk_of(&self.cells.open.0, chunk)
    }

    fn few_moves(&self) -> u64 {
        if let [cells] = self.cells.open.0[..] { cells } else { 0 }
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Played {
        let (player, cells) = (self.cells.turn, &mut self.cells);
        if !cells.open.contains(mv.index()) {
            return Played::Refused;
        }
        let (row, col) = cells.fill(mv.index(), player);
        cells.turn = player.opponent();
        if self.board.put(row, col, player) {
            Played::Legal(Some(Outcome::Won(player).reversed_if(cells.misere)))
        } else {
            Played::Legal((cells.free == 0).then_some(Outcome::Draw))
        }
    }

    #[inline]
    fn undo(&mut self, mv: Move) {
        let player = self.cells.turn.opponent();
        let (row, col) = self.cells.vacate(mv.index(), player);
        self.cells.turn = player;
        self.board.toggle(row, col, player);
    }

    fn key(&self) -> u64 {
        self.cells.key
    }

    fn piece(&self, row: usize, col: usize) -> Option<Player> {
        self.board.get(row, col)
    }

    fn pieces(&self) -> [usize; 2] {
        self.cells.pieces
    }

    fn piece_bits(&self, word: usize) -> [u64; 2] {
        self.board.piece_bits(self.cells.goal.shape, word)
    }

    fn landing_row(&self, col: usize) -> Option<usize> {
        usize::from(self.cells.free_in_col[col]).checked_sub(1)
    }

    fn winning_cells(&self, last: Option<Move>) -> WinningCells<'_> {
        let Some(mv) = last else { return WinningCells::Listed(self.cells.won_at_set_up.iter()) };
        let mover = Some(self.cells.turn.opponent());
        let owned = |row, col| self.board.get(row, col) == mover;
        WinningCells::Runs(Runs::through(self.cells.goal, mv.index(), &owned))
    }

    fn plies_left(&self) -> Option<usize> {
        Some(self.cells.free)
    }
}

impl<B> Repetition for LineGame<B> {}

impl<B: LineBoard> Counting for LineGame<B> {
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64> {
        Ok(counting::perft(&mut self.copy()?, rules, depth, stop))
    }

    fn playouts(&self, _: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals> {
        let (job, board) = (self.cells.playouts()?, self.board.try_clone(self.cells.goal)?);
        Ok(job.run(&self.board, board, games, seed, stop).reversed_if(self.cells.misere))
    }
}
