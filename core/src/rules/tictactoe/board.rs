//! A board for large tic-tac-toe: a tally to detect lines, and a bitset of the pieces.

use super::Tally;
use crate::Player;
use crate::base::{CellSet, Result};
use crate::rules::line::{LineBoard, WinRule};
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct TallyBoard {
    n: usize,
    tally: Tally,
    /// Two bits per cell, one for each player, so that large boards stay in the cache.
    pieces: CellSet<Vec<u64>>,
}

impl TallyBoard {
    #[inline]
    fn bit(&self, row: usize, col: usize, player: Player) -> usize {
        2 * (row * self.n + col) + player.index()
    }
}

impl LineBoard for TallyBoard {
    fn new(goal: WinRule) -> Result<Self> {
        let pieces = CellSet::new(2 * goal.shape.cells())?;
        Ok(Self { n: goal.k, tally: Tally::new(goal.k)?, pieces })
    }

    #[inline]
    fn get(&self, row: usize, col: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.pieces.contains(self.bit(row, col, player)))
    }

    #[inline]
    fn put(&mut self, row: usize, col: usize, player: Player) -> bool {
        self.pieces.insert(self.bit(row, col, player));
        let wins = self.tally.longest(row, col, player) + 1 == self.n;
        self.tally.add(row, col, player, 1);
        wins
    }

    #[inline]
    fn toggle(&mut self, row: usize, col: usize, player: Player) {
        let bit = self.bit(row, col, player);
        if self.pieces.contains(bit) {
            self.pieces.remove(bit);
            self.tally.add(row, col, player, -1);
        } else {
            self.put(row, col, player);
        }
    }

    fn clear(&mut self) {
        self.tally.reset();
        self.pieces.0.fill(0);
    }

    fn copy_from(&mut self, other: &Self) {
        self.tally.copy_from(&other.tally);
        self.pieces.0.copy_from_slice(&other.pieces.0);
    }
}
