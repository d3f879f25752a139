//! Line patterns: what a piece on a free cell would make along one line.
//!
//! A *segment* is k cells in a row that a player could still complete. The patterns have Gomoku's names,
//! counted back from any k: a *five* wins, a *four* is one piece short, and a *three* two. A pattern is
//! *open* if two overlapping segments make it with different cells. So one more piece makes an open
//! three an open four, and an open four cannot be stopped.

use crate::base::{Result, memory};
use alloc::vec::Vec;

/// A cell of a line: these, or a player's number.
pub(super) const FREE: u8 = 0;
pub(super) const WALL: u8 = 3;

/// No segment through the cell can be completed. An occupied cell has this pattern too.
pub(super) const DEAD: u8 = 0;
/// From this up to [`TWO`], a line is far from complete, and the pattern grows with its pieces.
pub(super) const FAR: u8 = 1;
/// Each of these is followed by its open form.
pub(super) const TWO: u8 = 8;
pub(super) const THREE: u8 = 10;
pub(super) const FOUR: u8 = 12;
pub(super) const FIVE: u8 = 14;

#[derive(Clone, Copy, Default)]
struct Segment {
    start: u16,
    free: u16,
    /// The free cells of the line before it. Two segments share their free cells if this is equal.
    free_before: u16,
}

/// Finds the patterns of a whole line in time linear in its length, whatever k is.
pub(super) struct Sweeper {
    k: usize,
    /// For each player.
    overlines: [bool; 2],
    queue: Vec<Segment>,
}

impl Sweeper {
    /// A sweeper for lines of up to `longest` cells.
    pub(super) fn new(k: usize, overlines: [bool; 2], longest: usize) -> Result<Self> {
        Ok(Self { k, overlines, queue: memory::filled(Segment::default(), longest)? })
    }

    /// Combines each cell's patterns into `out` by exclusive or. The first player's are in the low four
    /// bits, and the second's in the high.
    pub(super) fn sweep(&mut self, line: &[u8], out: &mut [u8]) {
        if line.len() >= self.k {
            self.sweep_for(1, line, out);
            self.sweep_for(2, line, out);
        }
    }

    /// A sliding minimum: `queue[front..back]` holds the segments over the current cell that may yet be its best, with
    /// the fewest free cells first.
    fn sweep_for(&mut self, own: u8, line: &[u8], out: &mut [u8]) {
        let (k, queue) = (self.k, self.queue.as_mut_slice());
        // Whether a cell is free, and whether it blocks.
        let count = |cell: u8| (u16::from(cell == FREE), u16::from(cell != FREE && cell != own));
        let (mut free, mut blocked) = line[..k - 1]
            .iter()
            .map(|&cell| count(cell))
            .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let (mut front, mut back, mut free_before) = (0, 0, 0);
        for (at, (&cell, out)) in line.iter().zip(out).enumerate() {
            if let Some(&last) = line.get(at + k - 1) {
                (free, blocked) = (free + count(last).0, blocked + count(last).1);
                let is_flanked = (at > 0 && line[at - 1] == own) || line.get(at + k) == Some(&own);
                if blocked == 0 && (self.overlines[usize::from(own - 1)] || !is_flanked) {
                    let is_dominated = |old: Segment| {
                        old.free > free || (old.free, old.free_before) == (free, free_before)
                    };
                    while back > front && is_dominated(queue[back - 1]) {
                        back -= 1;
                    }
                    queue[back] = Segment { start: at as u16, free, free_before };
                    back += 1;
                }
                (free, blocked) = (free - count(cell).0, blocked - count(cell).1);
            }
            if front < back && usize::from(queue[front].start) + k <= at {
                front += 1;
            }
            if cell == FREE {
                free_before += 1;
                *out ^= pattern(&queue[front..back], k) << (4 * (own - 1));
            }
        }
    }
}

fn pattern(segments: &[Segment], k: usize) -> u8 {
    let Some(best) = segments.first() else { return DEAD };
    let is_open = |pair: &[Segment]| {
        pair[1].free == best.free && pair[1].free_before == pair[0].free_before + 1
    };
    match usize::from(best.free) {
        1 => FIVE,
        free @ 2..=4 => {
            FIVE - 2 * (free as u8 - 1) + u8::from(segments.windows(2).take(3).any(is_open))
        }
        free => FAR + (6 * (k - free)).div_ceil(k) as u8,
    }
}
