//! The rules of 8 × 8 Reversi on bare bitboards, for the C ABI. `own` belongs to the side to move.
//!
//! Any arguments are valid. A cell that is in both bitboards counts as `own`.

use super::bitboard::Kernel;
use super::kernel::{Standard, flips_each, placements_each};
use crate::simd::{Backend, Cpu, Lanes, dispatch};

/// The position after a placement on `cell`, seen by its new side to move, and that side's `moves`.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub own: u64,
    pub other: u64,
    pub moves: u64,
    pub cell: u64,
}

/// The cells that the side to move can play.
#[inline(always)]
pub fn moves(own: u64, other: u64) -> u64 {
    dispatch!(Backend::Native, |cpu| cpu.run(
        #[inline(always)]
        move || Standard(cpu).placements(own, other & !own)
    ))
}

/// The discs that a placement on `cell` flips, or 0 if it is illegal.
#[inline(always)]
pub fn flips(own: u64, other: u64, cell: usize) -> u64 {
    if cell >= 64 || (own | other) >> cell & 1 != 0 {
        return 0;
    }
    dispatch!(Backend::Native, |cpu| cpu.run(
        #[inline(always)]
        move || Standard(cpu).flips(own, other & !own, cell)
    ))
}

/// Calls `write` with the index and the child of each placement, in ascending order, and returns how many
/// there are. It may also write meaningless children at later indices, all below 64.
#[inline(always)]
pub fn children(own: u64, other: u64, write: impl FnMut(usize, Child)) -> usize {
    dispatch!(Backend::Native, |cpu| cpu.run(
        #[inline(always)]
        move || expand(cpu, own, other & !own, write)
    ))
}

/// Makes one child in each lane.
#[inline(always)]
fn expand<C: Cpu>(cpu: C, own: u64, other: u64, mut write: impl FnMut(usize, Child)) -> usize {
    let mut left = Standard(cpu).placements(own, other);
    let count = left.count_ones() as usize;
    let (own, other) = (cpu.load(&[own; 4]), cpu.load(&[other; 4]));
    let mut first = 0;
    while first < count {
        let mut cells = [0; 4];
        for cell in &mut cells[..C::Lanes::COUNT] {
            *cell = u64::from(left.trailing_zeros() % 64);
            left &= left.wrapping_sub(1);
        }
        let cell = cpu.load(&cells);
        let flips = flips_each(own, other, cell);
        let (next, mover) = (other ^ flips, own | flips | own.splat(1).shift_left(cell));
        let [mut owns, mut others, mut moves] = [[0; 4]; 3];
        next.store(&mut owns);
        mover.store(&mut others);
        placements_each(next, mover).store(&mut moves);
        for at in 0..C::Lanes::COUNT {
            let child =
                Child { own: owns[at], other: others[at], moves: moves[at], cell: cells[at] };
            write(first + at, child);
        }
        first += C::Lanes::COUNT;
    }
    count
}
