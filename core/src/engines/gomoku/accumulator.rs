//! The NNUE accumulator: the features of every cell, as one player sees them. It is updated lazily, when
//! an evaluation needs it, so a chain of fours or a forced block costs it nothing.

use super::board::Board;
use super::layout::{BYTES, OTHER, OWN, REACH, empty_pattern, place_value};
use super::network::{Activations, Features, Network, clipped, logits};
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
    units: Activations,
    applied: Vec<Applied>,
    /// How many of those are still on the board.
    valid: usize,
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
            pool: Features([0; _]),
            units: network.units(Portable, &Features([0; _])),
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

    /// Adds a stone to the patterns around it, or takes it out. The features come in two halves.
    #[inline(always)]
    fn apply(&mut self, cpu: impl Cpu, Applied { cell, digit, around }: Applied, is_added: bool) {
        let (sums, rows) = (&mut self.sums[..], self.network.rows);
        let (patterns, stored) = (&mut self.patterns[..sums.len()], self.pool.0.as_chunks_mut().0);
        let mut pool = [cpu.shorts(&stored[0]), cpu.shorts(&stored[1])];
        for (pool, sum) in pool.iter_mut().zip(sums[cell].0.as_chunks().0) {
            let features = clipped(cpu, cpu.shorts(sum));
            *pool = if is_added { pool.sub(features) } else { pool.add(features) };
        }
        let digit = if is_added { digit } else { digit.wrapping_neg() };
        for bit in ones(around) {
            let (offset, place) = self.neighbours[bit % 32];
            let neighbour = cell.wrapping_add_signed(offset.into());
            let pattern = &mut patterns[neighbour][bit / 8 % 4];
            let before = rows[usize::from(*pattern)].as_chunks().0;
            *pattern = pattern.wrapping_add(digit.wrapping_mul(place));
            let after = rows[usize::from(*pattern)].as_chunks().0;
            for (half, sum) in sums[neighbour].0.as_chunks_mut().0.iter_mut().enumerate() {
                let old = cpu.shorts(sum);
                let new =
                    old.add(cpu.widen_signed(&after[half]).sub(cpu.widen_signed(&before[half])));
                pool[half] = pool[half].add(clipped(cpu, new).sub(clipped(cpu, old)));
                *sum = new.to_array();
            }
        }
        [stored[0], stored[1]] = [pool[0].to_array(), pool[1].to_array()];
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
                self.units = self.network.units(cpu, &self.pool);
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
        policy.set_logits(
            #[inline(always)]
            |cells| logits(cpu, |at| sums[usize::from(cells[at])], &weights),
        );
    }
}
