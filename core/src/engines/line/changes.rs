//! The pieces of a board line by line, and how each one changes the patterns around it.
//!
//! A change is the exclusive or of a line's patterns without the piece and with it, so the same one
//! plays a move and takes it back. For a small k it depends on a few cells only, and is remembered.

use super::pattern::{FREE, Sweeper, WALL};
use crate::Player;
use crate::base::error::Result;
use crate::base::memory;
use crate::rules::connect::{Axis, axes};
use crate::rules::line::Goal;
use alloc::vec::Vec;

/// The cells either side of a piece that fit one unaligned word, at two bits each.
const MOST_SPAN: usize = 14;
/// The cells of wall before the first line and after the last.
const MARGIN: usize = 32;
const REMEMBERED: usize = 1 << 13;

/// A neighbourhood, and the change that its middle piece makes to the 15 cells around it.
type Remembered = (u64, [u64; 2]);

pub(super) struct Changes {
    axes: [Axis; 4],
    /// Every line of every axis, four cells to a byte, with a wall between each two.
    strips: Vec<u8>,
    /// How far from a piece patterns can change, and how far away the cells are that decide how.
    reach: usize,
    span: usize,
    sweeper: Sweeper,
    memory: Vec<Remembered>,
    line: Vec<u8>,
    change: Vec<u8>,
}

impl Changes {
    /// The lines of a board that is all walls.
    pub(super) fn new(goal: Goal, overlines: [bool; 2]) -> Result<Self> {
        let (axes, places) = axes(goal.shape);
        let reach = goal.k - usize::from(overlines == [true; 2]);
        let span = 2 * reach;
        let longest = goal.shape.rows.max(goal.shape.cols).max(2 * MOST_SPAN + 1);
        let remembered = (goal.shape.cells() * 64).next_power_of_two().min(REMEMBERED);
        Ok(Self {
            axes,
            strips: memory::filled(0xFF, (places + 2 * MARGIN) / 4 + 8)?,
            reach,
            span,
            sweeper: Sweeper::new(goal.k, overlines, longest)?,
            memory: memory::filled((0, [0; 2]), if span <= MOST_SPAN { remembered } else { 0 })?,
            line: memory::filled(0, longest)?,
            change: memory::filled(0, longest)?,
        })
    }

    #[inline(always)]
    fn place(&self, axis: usize, (row, col): (usize, usize)) -> usize {
        MARGIN + self.axes[axis].place(row, col)
    }

    fn get(&self, place: usize) -> u8 {
        self.strips[place / 4] >> (2 * (place % 4)) & 3
    }

    pub(super) fn is_free(&self, at: (usize, usize)) -> bool {
        self.get(self.place(0, at)) == FREE
    }

    pub(super) fn piece(&self, at: (usize, usize)) -> Option<Player> {
        Player::BOTH.get(usize::from(self.get(self.place(0, at))).wrapping_sub(1)).copied()
    }

    /// Frees the cells of a whole line, given its cell that comes first in the strips.
    pub(super) fn clear_line(&mut self, axis: usize, first: (usize, usize), len: usize) {
        let (from, to) = (self.place(axis, first), self.place(axis, first) + len);
        let whole = from.next_multiple_of(4).min(to)..to / 4 * 4;
        self.strips[whole.start / 4..whole.end / 4].fill(FREE);
        for place in (from..whole.start).chain(whole.end.max(whole.start)..to) {
            self.strips[place / 4] &= !(WALL << (2 * (place % 4)));
        }
    }

    /// Puts a wall or a player's number on a free cell, and changes no pattern.
    pub(super) fn put(&mut self, at: (usize, usize), content: u8) {
        for place in [0, 1, 2, 3].map(|axis| self.place(axis, at)) {
            self.strips[place / 4] |= content << (2 * (place % 4));
        }
    }

    /// The patterns along a whole line, given its cell that comes first in the strips.
    pub(super) fn patterns(&mut self, axis: usize, first: (usize, usize), len: usize) -> &[u8] {
        self.copy_line(self.place(axis, first), len);
        self.sweeper.sweep(&self.line[..len], &mut self.change[..len]);
        &self.change[..len]
    }

    fn copy_line(&mut self, from: usize, len: usize) {
        for at in 0..len {
            self.line[at] = self.get(from + at);
        }
        self.change[..len].fill(0);
    }

    /// The cell step along an axis that one place in its strips stands for.
    pub(super) fn direction(&self, axis: usize) -> (isize, isize) {
        self.axes[axis].direction
    }

    /// Adds or removes a piece on one axis, and calls `apply(steps, change)` for each cell whose
    /// patterns change. The line has `room` cells before the piece and after it.
    #[inline(always)]
    pub(super) fn toggle(
        &mut self,
        axis: usize,
        at: (usize, usize),
        room: (usize, usize),
        player: Player,
        mut apply: impl FnMut(isize, u8),
    ) {
        let (place, piece) = (self.place(axis, at), player.number() as u8);
        let (before, after) = (room.0.min(self.span), room.1.min(self.span));
        if self.memory.is_empty() {
            self.work_out(place, before, after, piece);
            let near = before.saturating_sub(self.reach)..=before + after.min(self.reach);
            for at in near.filter(|&at| self.change[at] != 0) {
                apply(at as isize - before as isize, self.change[at]);
            }
        } else {
            let first = place - MOST_SPAN;
            let word =
                u64::from_le_bytes(self.strips[first / 4..][..8].try_into().unwrap_or_default());
            let within =
                (!0 << (2 * (MOST_SPAN - before))) & !(!0 << (2 * (MOST_SPAN + 1 + after)));
            let key = (word >> (2 * (first % 4))) | !within | u64::from(piece) << (2 * MOST_SPAN);
            let slot =
                (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize & (self.memory.len() - 1);
            if self.memory[slot].0 != key {
                self.memory[slot] = (key, self.work_out_near(place, before, after, piece));
            }
            let mut bytes =
                u128::from(self.memory[slot].1[0]) | u128::from(self.memory[slot].1[1]) << 64;
            while bytes != 0 {
                let shift = bytes.trailing_zeros() & !7;
                apply(shift as isize / 8 - 7, (bytes >> shift) as u8);
                bytes &= !(0xFF << shift);
            }
        }
        self.strips[place / 4] ^= piece << (2 * (place % 4));
    }

    /// Fills `change` for the cells from `before` the piece at `place` to `after` it.
    #[inline(never)]
    fn work_out(&mut self, place: usize, before: usize, after: usize, piece: u8) {
        let len = before + 1 + after;
        self.copy_line(place - before, len);
        for middle in [FREE, piece] {
            self.line[before] = middle;
            self.sweeper.sweep(&self.line[..len], &mut self.change[..len]);
        }
    }

    #[inline(never)]
    fn work_out_near(&mut self, place: usize, before: usize, after: usize, piece: u8) -> [u64; 2] {
        self.work_out(place, before, after, piece);
        let near = before.saturating_sub(self.reach)..=before + after.min(self.reach);
        let bytes = near.fold(0u128, |bytes, at| {
            bytes | u128::from(self.change[at]) << (8 * (at + 7 - before))
        });
        [bytes as u64, (bytes >> 64) as u64]
    }
}
