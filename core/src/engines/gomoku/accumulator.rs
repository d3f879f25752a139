//! The NNUE accumulator: the features of every cell, as one player sees them. It is updated lazily, when
//! an evaluation needs it, so a chain of fours or a forced block costs it nothing.

use super::board::Board;
use super::layout::{BYTES, OTHER, OWN, REACH, empty_pattern, place_value};
use super::network::{Activations, Features, Half, Network, clipped, logits};
use super::policy::Policy;
use crate::Player;
use crate::base::{AXES, Result, boxed, memory, ones};
use crate::simd::{Cpu, Portable, Shorts};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A stone that has been added to the features.
#[derive(Clone, Copy)]
struct Applied {
    cell: usize,
    digit: u16,
    /// See [`Board::free_around`].
    around: u32,
}

pub(super) struct Accumulator {
    network: Box<Network>,
    player: Player,
    /// For each bit of [`Applied::around`], the offset of that cell, and the stone's place value in its pattern.
    neighbours: [(i16, u16); 32],
    /// Of each free cell: its patterns, and the sum of their rows and the bias.
    patterns: Vec<[u16; 4]>,
    sums: Vec<Features>,
    /// The sum of all free cells' features.
    pool: Features,
    /// The first half of each cell's features, which are 0 under a stone. An empty row comes first and last.
    unmixed: Vec<Half>,
    mixed: Vec<Half>,
    cols: usize,
    units: Activations,
    applied: Vec<Applied>,
    /// How many of those are still on the board.
    valid: usize,
}

#[inline(always)]
fn column_sum<C: Cpu>(cpu: C, [above, level, below]: [&[Half]; 3], col: usize) -> C::Shorts {
    cpu.shorts(&above[col].0).add(cpu.shorts(&level[col].0)).add(cpu.shorts(&below[col].0))
}

impl Accumulator {
    pub(super) fn new(
        board: &Board,
        player: Player,
        weights: &'static [u8; BYTES],
    ) -> Result<Self> {
        let (network, cells) = (boxed(Network::read(weights))?, board.shape.cells());
        let offset = |bit: usize| {
            let steps = (bit % 8) as isize - REACH as isize + isize::from(bit % 8 >= REACH);
            ((steps * board.shape.step(AXES[bit / 8])) as i16, place_value(-steps) as u16)
        };
        let empty = |cell| {
            board.place(cell).map(|(line, bit)| {
                let [before, after] = board.room(line, bit);
                empty_pattern(before, after) as u16
            })
        };
        Ok(Self {
            player,
            neighbours: core::array::from_fn(offset),
            patterns: memory::collected((0..cells).map(empty))?,
            sums: memory::filled(network.bias, cells)?,
            pool: Features::default(),
            unmixed: memory::filled(Half::default(), cells + 2 * board.shape.cols)?,
            mixed: memory::filled(Half::default(), cells)?,
            cols: board.shape.cols,
            units: network.units(Portable, Default::default()),
            applied: memory::with_capacity(cells)?,
            valid: 0,
            network,
        })
    }

    /// Notes that the board has been taken back to this many stones.
    #[inline(always)]
    pub(super) fn rewind(&mut self, stones: usize) {
        self.valid = self.valid.min(stones);
    }

    /// Adds a stone to the patterns around it, or takes it out.
    #[inline(always)]
    fn apply(&mut self, cpu: impl Cpu, Applied { cell, digit, around }: Applied, is_added: bool) {
        let (sums, rows) = (&mut self.sums[..], self.network.rows);
        let patterns = &mut self.patterns[..sums.len()];
        let unmixed = &mut self.unmixed[self.cols..][..sums.len()];
        let mut pool = [cpu.shorts(&self.pool.0[0]), cpu.shorts(&self.pool.0[1])];
        // The first half comes last, so that its features are the ones left in `unmixed`.
        for half in [1, 0] {
            let features = clipped(cpu, cpu.shorts(&sums[cell].0[half]));
            pool[half] = if is_added { pool[half].sub(features) } else { pool[half].add(features) };
            unmixed[cell].0 = if is_added { [0; _] } else { features.to_array() };
        }
        let digit = if is_added { digit } else { digit.wrapping_neg() };
        for bit in ones(around) {
            let (offset, place) = self.neighbours[bit % 32];
            let neighbour = cell.wrapping_add_signed(offset.into());
            let pattern = &mut patterns[neighbour][bit / 8 % 4];
            let old_row = &rows[usize::from(*pattern)];
            *pattern = pattern.wrapping_add(digit.wrapping_mul(place));
            let new_row = &rows[usize::from(*pattern)];
            for half in 0..2 {
                let change = cpu.widen_signed(&new_row[half]).sub(cpu.widen_signed(&old_row[half]));
                let old = cpu.shorts(&sums[neighbour].0[half]);
                let features = clipped(cpu, old.add(change));
                pool[half] = pool[half].add(features.sub(clipped(cpu, old)));
                sums[neighbour].0[half] = old.add(change).to_array();
                if half == 0 {
                    unmixed[neighbour].0 = features.to_array();
                }
            }
        }
        self.pool.0 = [pool[0].to_array(), pool[1].to_array()];
    }

    /// Mixes the whole board, and returns an eighth of the sums, and the maxima. A stone changes half of
    /// the board's mixed features, so updating them stone by stone would cost more.
    #[inline(always)]
    fn mix<C: Cpu>(&mut self, cpu: C) -> [C::Shorts; 2] {
        let (zero, thresholds) = (cpu.shorts(&[0; _]), cpu.shorts(&self.network.thresholds.0));
        let (cols, mut sums, mut maxima) = (self.cols, zero, zero);
        for first in (0..self.mixed.len()).step_by(cols) {
            let (above, rest) = self.unmixed[first..].split_at(cols);
            let (rows, mixed) =
                ([above, &rest[..cols], &rest[cols..][..cols]], &mut self.mixed[first..][..cols]);
            // `pair` is the sum of the cell's own column and the one on its left.
            let (mut middle, mut row_sums) = (column_sum(cpu, rows, 0), zero);
            let mut pair = middle;
            for col in 1..cols {
                let right = column_sum(cpu, rows, col);
                let features = pair.add(right).saturating_sub(thresholds);
                (row_sums, maxima) = (row_sums.add(features), maxima.max(features));
                (mixed[col - 1].0, pair, middle) = (features.to_array(), middle.add(right), right);
            }
            let last = pair.saturating_sub(thresholds);
            (mixed[cols - 1].0, maxima) = (last.to_array(), maxima.max(last));
            sums = sums.saturating_add(row_sums.add(last).shift_right::<2>());
        }
        [sums.shift_right::<1>(), maxima]
    }

    /// The network's units for the board as it is now.
    #[inline(always)]
    fn units(&mut self, cpu: impl Cpu, board: &Board) -> Activations {
        if self.valid != board.stones.len() || self.valid != self.applied.len() {
            self.refresh(cpu, board);
        }
        self.units
    }

    /// Most of a search's time goes here. Inlined into that, its loops would run short of registers.
    #[inline(never)]
    fn refresh(&mut self, cpu: impl Cpu, board: &Board) {
        cpu.run(
            #[inline(always)]
            || {
                self.update(cpu, board);
                let [sums, maxima] = self.mix(cpu);
                let Features([low, high]) = &self.pool;
                // A pool stands for an eighth of a sum, a 32nd of a mixed sum, or half a maximum.
                let (low, high) = (cpu.shorts(low), cpu.shorts(high));
                let (low, high) = (low.shift_right::<1>(), high.shift_right::<1>());
                self.units = self.network.units(cpu, [low, high, sums, maxima.add(maxima)]);
            },
        );
    }

    #[inline(always)]
    fn update(&mut self, cpu: impl Cpu, board: &Board) {
        while self.applied.len() > self.valid
            && let Some(gone) = self.applied.pop()
        {
            self.apply(cpu, gone, false);
        }
        for stone in &board.stones[self.valid..] {
            let digit = if stone.player == self.player { OWN } else { OTHER } as u16;
            let applied = Applied { cell: stone.cell, digit, around: board.free_around(stone) };
            self.apply(cpu, applied, true);
            self.applied.push(applied);
        }
        self.valid = self.applied.len();
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, cpu: impl Cpu, board: &Board) -> i32 {
        let units = self.units(cpu, board);
        self.network.value(cpu, &units)
    }

    /// Gives the cells of a `policy` their logits.
    #[inline(always)]
    pub(super) fn rate_moves(&mut self, cpu: impl Cpu, board: &Board, policy: &mut Policy) {
        let units = self.units(cpu, board);
        let (weights, sums) = (self.network.policy(cpu, &units), &self.sums[..]);
        let mixed = &self.mixed[..sums.len()];
        policy.set_logits(
            #[inline(always)]
            |cells| {
                logits(
                    cpu,
                    |at| (&sums[usize::from(cells[at])], &mixed[usize::from(cells[at])]),
                    &weights,
                )
            },
        );
    }
}
