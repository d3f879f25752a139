//! A Reversi position, on the best board for its size.

use super::bitboard::Bitboard;
use super::board::{Placed, ReversiBoard, outcome, score, starting_discs};
use super::kernel::Standard;
use super::plain::Plain;
use super::shifts::Shifts;
use super::vector_counting;
use crate::base::{Bitset, ErrorKind, Result, Stop, boxed, error};
use crate::rules::counting::{self, Counting};
use crate::rules::repetition::Repetition;
use crate::rules::setup::Setup;
use crate::rules::state::{CellList, Illegal, Played, State, of_same_type};
use crate::simd::{Backend, Portable};
use crate::{Move, Outcome, Player, Rules, Totals};
use alloc::boxed::Box;

/// Whether the 8 × 8 kernel can serve.
#[inline(always)]
fn fits_kernel(rules: &Rules, backend: Backend) -> bool {
    (rules.rows(), rules.cols()) == (8, 8) && !rules.has_walls() && backend != Backend::Plain
}

/// A build optimised for size has that kernel only with vectors.
const HAS_SCALAR_KERNEL: bool = !cfg!(gridrules_small);

pub(crate) fn start(rules: &Rules, backend: Backend) -> Result<Box<dyn State>> {
    let (fits, cells) = (fits_kernel(rules, backend), rules.shape.cells());
    match backend.vectors() {
        Some(cpu) if fits => Reversi::start(rules, backend, Bitboard::new(Standard(cpu))?),
        None if fits && HAS_SCALAR_KERNEL => {
            Reversi::start(rules, backend, Bitboard::new(Standard(Portable))?)
        }
        _ if backend == Backend::Plain || cells > 128 => {
            Reversi::start(rules, backend, Plain::new(rules)?)
        }
        _ if cells <= 64 => {
            Reversi::start(rules, backend, Bitboard::new(Shifts::<u64>::new(rules))?)
        }
        _ => Reversi::start(rules, backend, Bitboard::new(Shifts::<u128>::new(rules))?),
    }
}

/// Aligned to avoid false sharing between games that different threads play.
#[repr(align(128))]
struct Reversi<B> {
    board: B,
    turn: Player,
    cells: usize,
    rules: Rules,
    backend: Backend,
}

impl<B: ReversiBoard> Reversi<B> {
    fn start(rules: &Rules, backend: Backend, board: B) -> Result<Box<dyn State>> {
        Ok(boxed(Self {
            board,
            turn: Player::First,
            cells: rules.shape.cells(),
            rules: *rules,
            backend,
        })?)
    }

    fn copy(&self) -> Result<Self> {
        Ok(Self { board: self.board.try_clone()?, ..*self })
    }

    /// The mover's discs and the opponent's, on the first 64 cells.
    fn sides(&self) -> (u64, u64) {
        let discs = self.piece_bits(0);
        (discs[self.turn.index()], discs[self.turn.opponent().index()])
    }

    fn final_outcome(&self) -> Outcome {
        outcome(self.board.discs()).reversed_if(self.rules.misere)
    }

    /// Replaces every disc, and returns the outcome if neither side can place.
    fn set_discs(&mut self, discs: &mut dyn Iterator<Item = (usize, Player)>) -> Option<Outcome> {
        self.board.clear();
        discs.for_each(|(cell, player)| self.board.put(cell, player));
        let in_play = Player::BOTH.into_iter().any(|player| self.board.can_place(player));
        (!in_play).then(|| self.final_outcome())
    }
}

impl<B: ReversiBoard> State for Reversi<B> {
    fn try_clone(&self) -> Result<Box<dyn State>> {
        Ok(boxed(self.copy()?)?)
    }

    fn copy_from(&mut self, other: &dyn State) -> Result<()> {
        let other: &Self = of_same_type(other);
        self.board.copy_from(&other.board);
        self.turn = other.turn;
        Ok(())
    }

    fn reset(&mut self) -> Option<Outcome> {
        self.turn = Player::First;
        self.set_discs(&mut starting_discs(self.rules.shape).into_iter())
    }

    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>> {
        let mut next = self.copy()?;
        let outcome = next.set_discs(&mut setup.pieces());
        let is_start = setup.pieces().rev().eq(starting_discs(self.rules.shape));
        let implied = (is_start || outcome.is_some()).then_some(Player::First);
        next.turn = setup.to_move.or(implied).ok_or_else(|| {
            error!(
                ErrorKind::NoSideToMove,
                "no side to move is given, and in Reversi the discs do not imply one"
            )
        })?;
        *self = next;
        Ok(outcome)
    }

    fn to_move(&self) -> Player {
        self.turn
    }

    fn set_turn(&mut self, player: Player) {
        self.turn = player;
    }

    fn check(&self, mv: Move) -> core::result::Result<(), Illegal> {
        match mv.index() {
            _ if mv == Move::PASS && !self.board.can_place(self.turn) => Ok(()),
            cell if cell >= self.cells => Err(Illegal::NotOpen),
            cell if self.board.flips(cell, self.turn).is_empty() => Err(Illegal::FlipsNothing),
            _ => Ok(()),
        }
    }

    #[inline]
    fn moves(&self, _: usize) -> Bitset {
        self.board.placements(self.turn)
    }

    fn few_moves(&self) -> u64 {
        self.board.few_placements(self.turn)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> Played {
        let placed = match mv.index() {
            cell if cell < self.cells => self.board.place(cell, self.turn),
            _ if self.check(mv).is_ok() => Placed::InPlay,
            _ => Placed::Refused,
        };
        if placed == Placed::Refused {
            return Played::Refused;
        }
        self.turn = self.turn.opponent();
        Played::Legal((placed == Placed::Over).then(|| self.final_outcome()))
    }

    #[inline]
    fn undo(&mut self, mv: Move) {
        self.turn = self.turn.opponent();
        if let Some(cell) = mv.cell() {
            self.board.undo(cell, self.turn);
        }
    }

    fn key(&self) -> u64 {
        self.board.key(self.cells)
    }

    fn piece(&self, row: usize, col: usize) -> Option<Player> {
        self.board.get(self.rules.shape.cell(row, col))
    }

    fn pieces(&self) -> [usize; 2] {
        self.board.discs()
    }

    fn piece_bits(&self, word: usize) -> [u64; 2] {
        self.board.piece_bits(self.cells, word)
    }

    fn score(&self, outcome: Option<Outcome>) -> [usize; 2] {
        if outcome.is_some() { score(&self.rules, self.pieces()) } else { self.pieces() }
    }

    fn flips(&self, mv: Move) -> CellList {
        let cells = mv.cell().map_or(Bitset::EMPTY, |cell| self.board.flips(cell, self.turn));
        cells.cells().collect()
    }

    fn last_flips(&self, last: Move) -> CellList {
        last.cell().map_or(Bitset::EMPTY, |cell| self.board.flipped_by(cell)).cells().collect()
    }

    fn plies_left(&self) -> Option<usize> {
        Some(2 * (self.cells - self.pieces().iter().sum::<usize>()))
    }
}

impl<B> Repetition for Reversi<B> {}

impl<B: ReversiBoard> Counting for Reversi<B> {
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64> {
        let fits = fits_kernel(rules, self.backend);
        match self.backend.vectors() {
            Some(cpu) if fits => vector_counting::perft(cpu, self.sides(), depth, stop),
            None if fits && HAS_SCALAR_KERNEL => {
                vector_counting::perft(Portable, self.sides(), depth, stop)
            }
            _ => Ok(counting::perft(&mut self.copy()?, rules, depth, stop)),
        }
    }

    fn playouts(&self, rules: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals> {
        let (fits, sides, turn) = (fits_kernel(rules, self.backend), self.sides(), self.turn);
        let totals = match self.backend.vectors() {
            Some(cpu) if fits => vector_counting::playouts(cpu, sides, turn, games, seed, stop),
            None if fits && HAS_SCALAR_KERNEL => {
                vector_counting::playouts(Portable, sides, turn, games, seed, stop)
            }
            _ => return counting::playouts(&mut self.copy()?, 0, rules, games, seed, stop),
        };
        Ok(totals.reversed_if(rules.misere))
    }
}
