//! The pieces of a board line by line, and how each piece changes the patterns around it.
//!
//! A change is the exclusive or of a line's patterns without the piece and with it, so the same change
//! plays a move and undoes it. For a small k it depends on only a few cells, and is cached.

use super::line::{FREE, Sweeper, WALL};
use crate::base::{Result, Shape, memory};
use crate::rules::connect::{Axis, axes};
use crate::{Game, Player};
use alloc::vec::Vec;

/// This many cells on either side of a piece fit one unaligned word, at two bits each.
const MAX_CACHED_SPAN: usize = 14;
/// The cells of wall before the first line and after the last.
const MARGIN: usize = 32;
const MAX_CACHE_ENTRIES: usize = 1 << 13;

/// A piece's neighbourhood, and its change to the 15 cells around it, a byte each.
#[derive(Clone, Copy, Default)]
struct CacheEntry {
    key: u64,
    change: [u64; 2],
}

/// A row and a column.
type At = (usize, usize);

pub(super) struct Strips {
    shape: Shape,
    axes: [Axis; 4],
    /// Every line of every axis, four cells to a byte, with a wall between each two lines.
    packed: Vec<u8>,
    /// A piece changes patterns up to this far away, and cells up to twice as far decide how.
    reach: usize,
    sweeper: Sweeper,
    cache: Vec<CacheEntry>,
    /// Scratch space for part of one line, and for its patterns.
    cells: Vec<u8>,
    patterns: Vec<u8>,
}

impl Strips {
    pub(super) fn new(game: &Game, overlines: [bool; 2]) -> Result<Self> {
        let (shape, k) = (game.rules.shape, game.rules.k);
        let (axes, places) = axes(shape);
        let reach = k - usize::from(overlines == [true; 2]);
        let longest = shape.rows.max(shape.cols);
        let entries = (shape.cells() * 64).next_power_of_two().min(MAX_CACHE_ENTRIES);
        let entries = if 2 * reach <= MAX_CACHED_SPAN { entries } else { 0 };
        let mut strips = Self {
            shape,
            axes,
            packed: memory::filled(0xFF, (places + 2 * MARGIN) / 4 + 8)?,
            reach,
            sweeper: Sweeper::new(k, overlines, longest)?,
            cache: memory::filled(CacheEntry::default(), entries)?,
            cells: memory::filled(0, longest)?,
            patterns: memory::filled(0, longest)?,
        };
        for (cell, piece) in game.cells().enumerate().filter(|it| !game.rules.is_wall(it.0)) {
            let content = piece.map_or(FREE, |player| player.number() as u8);
            for axis in 0..4 {
                strips.flip(strips.place(axis, shape.locate(cell)), WALL ^ content);
            }
        }
        Ok(strips)
    }

    #[inline(always)]
    fn place(&self, axis: usize, (row, col): At) -> usize {
        MARGIN + self.axes[axis].place(row, col)
    }

    fn get(&self, place: usize) -> u8 {
        self.packed[place / 4] >> (2 * (place % 4)) & 3
    }

    #[inline(always)]
    fn flip(&mut self, place: usize, bits: u8) {
        self.packed[place / 4] ^= bits << (2 * (place % 4));
    }

    pub(super) fn is_free(&self, at: At) -> bool {
        self.get(self.place(0, at)) == FREE
    }

    pub(super) fn piece(&self, at: At) -> Option<Player> {
        Player::BOTH.get(usize::from(self.get(self.place(0, at))).wrapping_sub(1)).copied()
    }

    /// How many cells of its line on `axis` come before a cell, and how many after.
    #[inline(always)]
    fn room(&self, axis: usize, (row, col): At) -> (usize, usize) {
        let along = |at: usize, side: usize, step: isize| match step {
            1 => (at, side - 1 - at),
            -1 => (side - 1 - at, at),
            _ => (usize::MAX, usize::MAX),
        };
        let (down, right) = self.axes[axis].direction;
        let (rows, cols) = (along(row, self.shape.rows, down), along(col, self.shape.cols, right));
        (rows.0.min(cols.0), rows.1.min(cols.1))
    }

    /// Calls `visit(cell, patterns)` once for each cell and axis, with the patterns in that axis's byte.
    pub(super) fn all_patterns(&mut self, mut visit: impl FnMut(usize, u32)) {
        let Shape { rows, cols, .. } = self.shape;
        let step = |row| if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        let edge =
            (0..rows).flat_map(|row| (0..cols).step_by(step(row)).map(move |col| (row, col)));
        for (at, axis) in edge.flat_map(|at| (0..4).map(move |axis| (at, axis))) {
            let (0, after) = self.room(axis, at) else { continue };
            self.load(self.place(axis, at), after + 1);
            self.sweeper.sweep(&self.cells[..=after], &mut self.patterns[..=after]);
            let (first, step) =
                (self.shape.cell(at.0, at.1), self.shape.step(self.axes[axis].direction));
            for (index, &patterns) in self.patterns[..=after].iter().enumerate() {
                visit(
                    first.wrapping_add_signed(index as isize * step),
                    u32::from(patterns) << (8 * axis),
                );
            }
        }
    }

    /// Unpacks `len` cells into the scratch space.
    fn load(&mut self, from: usize, len: usize) {
        for index in 0..len {
            self.cells[index] = self.get(from + index);
        }
        self.patterns[..len].fill(0);
    }

    /// Adds or removes a piece, and calls `apply(cell, change)` for each cell whose patterns change.
    #[inline(always)]
    pub(super) fn toggle(
        &mut self,
        cell: usize,
        player: Player,
        mut apply: impl FnMut(usize, u32),
    ) {
        let (at, piece) = (self.shape.locate(cell), player.number() as u8);
        for axis in 0..4 {
            let (place, room) = (self.place(axis, at), self.room(axis, at));
            let (before, after) = (room.0.min(2 * self.reach), room.1.min(2 * self.reach));
            let step = self.shape.step(self.axes[axis].direction);
            let mut apply = |steps: isize, change: u8| {
                apply(cell.wrapping_add_signed(steps * step), u32::from(change) << (8 * axis));
            };
            if self.cache.is_empty() {
                for (steps, change) in self.compute_change(place, before, after, piece) {
                    apply(steps, change);
                }
            } else {
                let mut bytes = self.cached_change(place, before, after, piece);
                while bytes != 0 {
                    let shift = bytes.trailing_zeros() & !7;
                    apply(shift as isize / 8 - 7, (bytes >> shift) as u8);
                    bytes &= !(0xFF << shift);
                }
            }
            self.flip(place, piece);
        }
    }

    /// The change as 15 bytes, with the piece's own cell in the middle.
    #[inline(always)]
    fn cached_change(&mut self, place: usize, before: usize, after: usize, piece: u8) -> u128 {
        // The key is the neighbourhood with the piece in place, and with walls beyond it.
        let first = place - MAX_CACHED_SPAN;
        let word = u64::from_le_bytes(self.packed[first / 4..][..8].try_into().unwrap_or_default());
        let within =
            (!0 << (2 * (MAX_CACHED_SPAN - before))) & !(!0 << (2 * (MAX_CACHED_SPAN + 1 + after)));
        let key = (word >> (2 * (first % 4))) | !within | u64::from(piece) << (2 * MAX_CACHED_SPAN);
        let slot =
            (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize & (self.cache.len() - 1);
        if self.cache[slot].key != key {
            let changes = self.compute_change(place, before, after, piece);
            let bytes = changes
                .fold(0, |bytes, (steps, change)| bytes | u128::from(change) << (8 * (steps + 7)));
            self.cache[slot] = CacheEntry { key, change: [bytes as u64, (bytes >> 64) as u64] };
        }
        let [low, high] = self.cache[slot].change;
        u128::from(high) << 64 | u128::from(low)
    }

    /// Each cell whose patterns change, as its steps from the piece and its change.
    #[inline(never)]
    fn compute_change(
        &mut self,
        place: usize,
        before: usize,
        after: usize,
        piece: u8,
    ) -> impl Iterator<Item = (isize, u8)> {
        let len = before + 1 + after;
        self.load(place - before, len);
        for middle in [FREE, piece] {
            self.cells[before] = middle;
            self.sweeper.sweep(&self.cells[..len], &mut self.patterns[..len]);
        }
        let near = before.saturating_sub(self.reach)..before + after.min(self.reach) + 1;
        let changes = near.map(move |at| (at as isize - before as isize, self.patterns[at]));
        changes.filter(|&(_, change)| change != 0)
    }
}
