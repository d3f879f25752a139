//! Perft and playouts on 8 × 8 with one position per lane. The results equal those of
//! [`counting`](crate::rules::counting).

use super::board::outcome;
use super::kernel::{flips_each, placements_each};
use crate::base::{EACH_BYTE, PLACES, Random, Result, Stop, Word, memory, select};
use crate::simd::{Cpu, Lanes};
use crate::{Player, Totals};

/// The placements that wait at one depth before they are made together.
const BATCH: usize = 256;
/// Room for a batch, one more position's placements, and writes that overshoot.
const ROOM: usize = BATCH + 64 + 16;

/// Placements not yet made, each with its position. Queueing them keeps every lane busy, however
/// many placements each position has.
#[derive(Clone)]
struct Queue {
    own: [u64; ROOM],
    other: [u64; ROOM],
    cell: [u8; ROOM],
    len: usize,
}

impl Queue {
    /// Adds a position's placements. The loops have nearly constant lengths, and write more than is
    /// needed, to avoid mispredicted branches.
    #[inline(always)]
    fn push(&mut self, own: u64, other: u64, placements: u64, byte_counts: u64) {
        let start = self.len % BATCH;
        let sums = byte_counts.wrapping_mul(EACH_BYTE);
        for row in 0..8 {
            let cols = u64::from_ne_bytes(PLACES[usize::from((placements >> (8 * row)) as u8)]);
            let at = start + ((sums << 8) >> (8 * row)) as usize % 64;
            self.cell[at..at + 8].copy_from_slice(&(cols + 8 * row * EACH_BYTE).to_ne_bytes());
        }
        self.len = start + (sums >> 56) as usize;
        for at in (start..self.len).step_by(16) {
            self.own[at..at + 16].fill(own);
            self.other[at..at + 16].fill(other);
        }
    }
}

pub(super) fn perft<C: Cpu>(
    cpu: C,
    (own, other): (u64, u64),
    depth: usize,
    stop: Stop<'_>,
) -> Result<u64> {
    let empty = Queue { own: [0; ROOM], other: [0; ROOM], cell: [0; ROOM], len: 0 };
    let mut queues = memory::filled(empty, depth - 1)?;
    let placements = placements_each(own, other);
    let mut leaves =
        enter(cpu, &mut queues, own, other, placements, placements.count_by_byte(), stop);
    for level in 0..queues.len() {
        leaves += drain(cpu, &mut queues[level..], stop);
    }
    Ok(leaves)
}

/// Queues the children of a position with `queues.len() + 1` plies to go. Returns the leaves counted in
/// doing so, which may belong to positions that were queued earlier.
#[inline(always)]
fn enter<C: Cpu>(
    cpu: C,
    queues: &mut [Queue],
    own: u64,
    other: u64,
    placements: u64,
    byte_counts: u64,
    stop: Stop<'_>,
) -> u64 {
    match queues {
        [] => byte_counts.sum_bytes().max(1),
        [_, deeper @ ..] if placements == 0 => pass(cpu, deeper, own, other, stop),
        [queue, ..] => {
            queue.push(own, other, placements, byte_counts);
            if queue.len < BATCH { 0 } else { drain(cpu, queues, stop) }
        }
    }
}

#[cold]
fn pass<C: Cpu>(cpu: C, queues: &mut [Queue], own: u64, other: u64, stop: Stop<'_>) -> u64 {
    match placements_each(other, own) {
        0 => 1,
        placements => enter(cpu, queues, other, own, placements, placements.count_by_byte(), stop),
    }
}

/// Makes the placements in the first of `queues`, and enters the positions that they lead to.
#[inline(never)]
fn drain<C: Cpu>(cpu: C, queues: &mut [Queue], stop: Stop<'_>) -> u64 {
    let Some((queue, deeper)) = queues.split_first_mut() else { return 0 };
    cpu.run(
        #[inline(always)]
        || {
            let len = core::mem::take(&mut queue.len).min(ROOM - 16);
            if stop.is_set() {
                return 0;
            }
            // Two passes rather than one: each is short enough for its rounds to overlap.
            for at in (0..len).step_by(C::Lanes::COUNT) {
                let (own, other) = (cpu.load(&queue.own[at..]), cpu.load(&queue.other[at..]));
                let cell = cpu.widen(&queue.cell[at..]);
                let flips = flips_each(own, other, cell);
                (other ^ flips).store(&mut queue.own[at..]);
                (own | flips | own.splat(1).shift_left(cell)).store(&mut queue.other[at..]);
            }
            let mut placements = [0; ROOM];
            let mut counts = [0; ROOM];
            for at in (0..len).step_by(C::Lanes::COUNT) {
                let found =
                    placements_each(cpu.load(&queue.own[at..]), cpu.load(&queue.other[at..]));
                if deeper.is_empty() {
                    // A pass, or the end of the game, counts as one.
                    found
                        .count_by_byte()
                        .sum_bytes()
                        .wrapping_sub(found.is_zero())
                        .store(&mut counts[at..]);
                } else {
                    found.store(&mut placements[at..]);
                    found.count_by_byte().store(&mut counts[at..]);
                }
            }
            if deeper.is_empty() {
                return counts[..len].iter().sum();
            }
            let mut leaves = 0;
            for at in 0..len {
                leaves += enter(
                    cpu,
                    deeper,
                    queue.own[at],
                    queue.other[at],
                    placements[at],
                    counts[at],
                    stop,
                );
            }
            leaves
        },
    )
}

/// How many random games are played in lockstep. They fill several vectors, which hides latency.
const GAMES: usize = 16;

pub(super) fn playouts<C: Cpu>(
    cpu: C,
    (own, other): (u64, u64),
    player: Player,
    games: u64,
    seed: u64,
    stop: Stop<'_>,
) -> Totals {
    let mut totals = Totals::default();
    for first in (0..games).step_by(GAMES).take_while(|_| !stop.is_set()) {
        let count = (games - first).min(GAMES as u64) as usize;
        let random = core::array::from_fn(|i| Random::new(seed, first.wrapping_add(i as u64)));
        let mut discs = [[own; GAMES], [other; GAMES]];
        cpu.run(
            #[inline(always)]
            || play_out(cpu, &mut discs, random, count),
        );
        let (black, white) = (&discs[player.index()], &discs[player.opponent().index()]);
        for (black, white) in black.iter().zip(white).take(count) {
            totals.add(outcome([black.count(), white.count()]), 1);
        }
    }
    totals
}

/// Plays the first `count` games to their ends. `discs` holds the side to move, then the other.
#[inline(always)]
fn play_out<C: Cpu>(
    cpu: C,
    discs: &mut [[u64; GAMES]; 2],
    mut random: [Random; GAMES],
    count: usize,
) {
    let [mut own, mut other] = discs.each_mut();
    let (mut placements, mut counts, mut cells) = ([0; GAMES], [0; GAMES], [0; GAMES]);
    let lanes = (0..count.min(GAMES)).step_by(C::Lanes::COUNT);
    // A game that is over goes on passing until every game has passed twice in a row.
    let mut passes = 0;
    while passes < 2 {
        for at in lanes.clone() {
            let found = placements_each(cpu.load(&own[at..]), cpu.load(&other[at..]));
            found.store(&mut placements[at..]);
            found.count_by_byte().store(&mut counts[at..]);
        }
        let mut any = 0;
        for at in 0..count.min(GAMES) {
            let rank = random[at].below(counts[at].sum_bytes() as usize);
            cells[at] = select(placements[at], counts[at], rank) as u64;
            any |= placements[at];
        }
        for at in lanes.clone() {
            let (mover, waiter) = (cpu.load(&own[at..]), cpu.load(&other[at..]));
            let cell = cpu.load(&cells[at..]);
            let disc = cell.splat(1).shift_left(cell) & cpu.load(&placements[at..]);
            let flips = flips_each(mover, waiter, cell).and_not(disc.is_zero());
            (mover | flips | disc).store(&mut own[at..]);
            (waiter ^ flips).store(&mut other[at..]);
        }
        (own, other) = (other, own);
        passes = if any == 0 { passes + 1 } else { 0 };
    }
}
