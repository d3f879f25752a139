//! Random games of tic-tac-toe and Connect. Every board shares this loop, and so its totals.

use crate::error::Result;
use crate::line::{CELLS_PER_TAKE, Goal, LineBoard};
use crate::random::{Random, scaled};
use crate::{Outcome, Player, Totals, memory};
use alloc::vec::Vec;
use core::mem::replace;

/// The row above the top one. A full column is dropped only when it is next picked, which is seldom.
const FULL: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Spot {
    pub(super) row: u16,
    pub(super) col: u16,
}

/// Where the games begin.
pub(super) struct Playouts {
    pub(super) goal: Goal,
    pub(super) gravity: bool,
    /// The legal moves; there is at least one.
    pub(super) open: Vec<Spot>,
    pub(super) free: usize,
    pub(super) player: Player,
}

impl Playouts {
    pub(super) fn run<B: LineBoard>(self, start: &B, games: u64, seed: u64) -> Result<Totals> {
        if self.gravity {
            self.play::<B, true>(start, games, seed)
        } else {
            self.play::<B, false>(start, games, seed)
        }
    }

    fn play<B: LineBoard, const GRAVITY: bool>(
        self,
        start: &B,
        games: u64,
        seed: u64,
    ) -> Result<Totals> {
        let mut board = start.try_clone(self.goal)?;
        let mut spots = memory::copied(&self.open)?;
        let mut first_moves =
            memory::filled(self.open[0], self.goal.shape.cells() / CELLS_PER_TAKE)?;
        let mut random = Random::new(seed, 0);
        let mut draw = random.bits();
        let mut totals = Totals::default();
        for _ in 0..games {
            // The first `left` spots are the legal moves. Without gravity they only change places,
            // and any order serves the next game.
            let (mut left, mut player, mut played) = (spots.len(), self.player, 0);
            let outcome = loop {
                // Drawn a move ahead, so that it is ready after a mispredicted branch.
                let pick = scaled(replace(&mut draw, random.bits()), left);
                let spot = spots[pick];
                if !GRAVITY || spot.row == FULL {
                    left -= 1;
                    spots.swap(pick, left);
                    if GRAVITY {
                        continue;
                    }
                } else {
                    spots[pick] = Spot { row: spot.row.wrapping_sub(1), ..spot };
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
            if GRAVITY {
                spots.copy_from_slice(&self.open);
            }
        }
        Ok(totals)
    }
}
