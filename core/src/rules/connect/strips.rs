//! A board of any size, kept once for each axis so that every line is a strip of adjacent bits.
//!
//! A move sets one bit per axis, and reads a 16-bit window around each. One branch-free test of all four
//! windows rules out a win for nearly every move. For the rest, the runs are counted cell by cell.

use super::axes::{Axis, axes};
use super::doubling_shifts;
use crate::Player;
use crate::base::{Result, Shape, memory};
use crate::rules::line::{LineBoard, WinRule};
use alloc::vec::Vec;

/// The longest run that is sure to lie within a window: four cells either side of the move.
const QUICK_RUN: usize = 5;

#[derive(Debug)]
pub(crate) struct Strips {
    /// All the first player's strips, then all the second's.
    bytes: Vec<u8>,
    bytes_each: usize,
    axes: [Axis; 4],
    shifts: [usize; 3],
    /// In four windows side by side, the places where a run can begin and stay in its own window.
    starts: u64,
    goal: WinRule,
}

impl Strips {
    /// The first of the two bytes around a cell on an axis, and the cell's bit within them.
    #[cfg_attr(not(gridrules_small), inline(always))]
    fn window(&self, axis: usize, row: usize, col: usize, player: Player) -> (usize, u16) {
        // A cell's bit is stored four places on, so its window begins at its own place.
        let begin = self.axes[axis].place(row, col);
        (player.index() * self.bytes_each + begin / 8, 1 << (QUICK_RUN - 1 + begin % 8))
    }

    /// Adds or removes a piece, and returns its four windows side by side.
    #[cfg_attr(not(gridrules_small), inline(always))]
    fn flip(&mut self, row: usize, col: usize, player: Player) -> u64 {
        // All four are read before any is written, so that no read waits to learn where a write goes.
        let (mut places, mut windows) = ([0; 4], 0);
        for (axis, place) in places.iter_mut().enumerate() {
            let (at, bit) = self.window(axis, row, col, player);
            let window = u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]]) ^ bit;
            (*place, windows) = (at, windows | u64::from(window) << (16 * axis));
        }
        let bytes = self.bytes.as_mut_slice();
        for (axis, at) in places.into_iter().enumerate() {
            [bytes[at], bytes[at + 1]] = ((windows >> (16 * axis)) as u16).to_le_bytes();
        }
        windows
    }

    #[inline]
    fn holds(&self, row: usize, col: usize, player: Player) -> bool {
        let (at, bit) = self.window(0, row, col, player);
        u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]]) & bit != 0
    }

    #[inline(never)]
    fn wins_at(&self, row: usize, col: usize, player: Player) -> bool {
        self.goal.is_met_at((row, col), |row, col| self.holds(row, col, player))
    }
}

impl LineBoard for Strips {
    fn new(goal: WinRule) -> Result<Self> {
        let (axes, bits) = axes(goal.shape);
        let bytes_each = bits / 8 + 2;
        let run = goal.k.min(QUICK_RUN);
        Ok(Self {
            bytes: memory::filled(0, 2 * bytes_each)?,
            bytes_each,
            axes,
            shifts: doubling_shifts(run),
            starts: (0xFFFF >> (run - 1)) * 0x0001_0001_0001_0001,
            goal,
        })
    }

    #[inline]
    fn get(&self, row: usize, col: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.holds(row, col, player))
    }

    /// Reads the strips of the rows, up to 56 cells at a time.
    fn piece_bits(&self, shape: Shape, word: usize) -> [u64; 2] {
        let (mut cell, end, mut bits) = (64 * word, shape.cells().min(64 * word + 64), [0; 2]);
        let (mut row, mut col) = shape.locate(cell);
        while cell < end {
            let place = self.axes[0].place(row, col) + QUICK_RUN - 1;
            let count = (shape.cols - col).min(56);
            for (side, bits) in bits.iter_mut().enumerate() {
                let bytes = self.bytes[side * self.bytes_each + place / 8..].first_chunk();
                let strip = u64::from_le_bytes(*bytes.expect("the other axes follow the rows"));
                *bits |= (strip >> (place % 8) & ((1 << count) - 1)) << (cell % 64);
            }
            cell += count;
            (row, col) = if col + count == shape.cols { (row + 1, 0) } else { (row, col + count) };
        }
        bits
    }

    #[cfg_attr(not(gridrules_small), inline(always))]
    fn put(&mut self, row: usize, col: usize, player: Player) -> bool {
        let windows = self.flip(row, col, player);
        let runs = self.shifts.iter().fold(windows, |runs, shift| runs & (runs >> shift));
        runs & self.starts != 0 && self.wins_at(row, col, player)
    }

    #[inline]
    fn toggle(&mut self, row: usize, col: usize, player: Player) {
        self.flip(row, col, player);
    }

    fn clear(&mut self) {
        self.bytes.fill(0);
    }

    fn copy_from(&mut self, other: &Self) {
        self.bytes.copy_from_slice(&other.bytes);
    }
}
