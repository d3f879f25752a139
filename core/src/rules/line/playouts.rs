//! Random games of tic-tac-toe and Connect. Every type of board uses this loop, so all give the same
//! totals. Standard Connect Four has [its own](crate::rules::connect::four).

use super::{CELLS_PER_UNDO, LineBoard};
use crate::base::{Random, Result, Shape, Stop, memory, scaled};
use crate::{Outcome, Player, Totals};
use alloc::vec::Vec;
use core::mem::replace;

/// The row of a full column: one above the top. Such a column stays in the list until it is next picked.
const FULL: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Coord {
    pub(super) row: u16,
    pub(super) col: u16,
}

/// The starting position of the games, and scratch space to play them in.
pub(super) struct Playouts {
    gravity: bool,
    /// The legal moves; there is at least one.
    open: Vec<Coord>,
    free: usize,
    player: Player,
    /// A working copy of `open`.
    spots: Vec<Coord>,
    /// The first moves of the current game. If it ends within these, undoing them is faster than copying the board.
    first_moves: Vec<Coord>,
}

impl Playouts {
    pub(super) fn new(
        shape: Shape,
        gravity: bool,
        open: Vec<Coord>,
        free: usize,
        player: Player,
    ) -> Result<Self> {
        let first_moves = memory::filled(open[0], shape.cells() / CELLS_PER_UNDO)?;
        Ok(Self { gravity, spots: memory::copied(&open)?, open, free, player, first_moves })
    }

    /// Plays on `board`, which is a copy of `start`.
    pub(super) fn run<B: LineBoard>(
        mut self,
        start: &B,
        mut board: B,
        games: u64,
        seed: u64,
        stop: Stop<'_>,
    ) -> Totals {
        // Two calls, so that the compiler may make a loop for each.
        if self.gravity {
            self.play(true, start, &mut board, games, seed, stop)
        } else {
            self.play(false, start, &mut board, games, seed, stop)
        }
    }

    #[inline]
    fn play<B: LineBoard>(
        &mut self,
        gravity: bool,
        start: &B,
        board: &mut B,
        games: u64,
        seed: u64,
        stop: Stop<'_>,
    ) -> Totals {
        let (spots, first_moves) = (&mut self.spots[..], &mut self.first_moves[..]);
        let mut random = Random::new(seed, 0);
        let mut draw = random.bits();
        let mut totals = Totals::default();
        for _ in (0..games).take_while(|_| !stop.is_set()) {
            // The first `left` spots are the legal moves. Without gravity they only change places,
            // and any order serves the next game.
            let (mut left, mut player, mut played) = (spots.len(), self.player, 0);
            let outcome = loop {
                // The number is drawn one move ahead, so that it is ready after a mispredicted branch.
                let pick = scaled(replace(&mut draw, random.bits()), left);
                let spot = spots[pick];
                if !gravity || spot.row == FULL {
                    left -= 1;
                    spots.swap(pick, left);
                    if gravity {
                        continue;
                    }
                } else {
                    spots[pick] = Coord { row: spot.row.wrapping_sub(1), ..spot };
                }
                if let Some(slot) = first_moves.get_mut(played) {
                    *slot = spot;
                }
                played += 1;
                if board.put(spot.row.into(), spot.col.into(), player) {
                    break Outcome::Won(player);
                } else if played == self.free {
                    break Outcome::Draw;
                }
                player = player.opponent();
            };
            totals.add(outcome, 1);
            if let Some(moves) = first_moves.get(..played) {
                for spot in moves.iter().rev() {
                    board.toggle(spot.row.into(), spot.col.into(), player);
                    player = player.opponent();
                }
            } else {
                board.copy_from(start);
            }
            if gravity {
                spots.copy_from_slice(&self.open);
            }
        }
        totals
    }
}
