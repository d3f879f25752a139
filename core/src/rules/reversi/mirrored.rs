//! One 8 × 8 position on two lanes that must shift by the same amount, as WebAssembly's do.
//!
//! The first lane holds the board, and the second holds it upside down. So a step to a later row in
//! both is a step each way on the board. The two directions along a row are left to plain words.

use super::kernel::{INNER, RAYS, flips_up, reach, runs};
use crate::simd::{Cpu, Lanes};

/// For each cell, its three rays to later rows, each in both lanes.
static PAIRED_RAYS: [[[u64; 2]; 3]; 64] = {
    let (mut rays, mut index) = ([[[0; 2]; 3]; 64], 0);
    while index < 64 * 3 {
        let (cell, axis) = (index / 3, 1 + index % 3);
        rays[cell][axis - 1] = [RAYS[cell][0][axis], RAYS[cell ^ 56][0][axis]];
        index += 1;
    }
    rays
};

/// For a column and some cells of its row: the nearest of them on each side, and the cells in between.
static NEAREST: [[[u8; 2]; 256]; 8] = {
    let (mut table, mut index) = ([[[0; 2]; 256]; 8], 0);
    while index < 8 * 256 {
        let (col, cells) = (index / 256, index as u8);
        let (right, left): (u8, u8) = (0xFE << col, (1 << col) - 1);
        let [mut nearest, mut between] = [0; 2];
        if cells & right != 0 {
            nearest = 1 << (cells & right).trailing_zeros();
            between = right & (nearest - 1);
        }
        if cells & left != 0 {
            nearest |= 1 << (cells & left).ilog2();
            between |= left & 0xFE << (cells & left).ilog2();
        }
        table[col][cells as usize] = [nearest, between];
        index += 1;
    }
    table
};

/// Whether `C` has two such lanes.
pub(super) const fn suits<C: Cpu>() -> bool {
    C::Lanes::COUNT == 2 && C::Axes::COUNT == 1
}

/// Turns the second lane upside down.
#[inline(always)]
fn turned<C: Cpu>(cpu: C, pair: C::Lanes) -> C::Lanes {
    (pair & cpu.load(&[!0, 0])) | (pair.swap_bytes() & cpu.load(&[0, !0]))
}

#[inline(always)]
fn spread<C: Cpu>(cpu: C, discs: u64) -> C::Lanes {
    turned(cpu, cpu.load(&[discs; 2]))
}

/// The cells that either lane has.
#[inline(always)]
fn gathered<C: Cpu>(cpu: C, pair: C::Lanes) -> u64 {
    let mut both = [0; 2];
    turned(cpu, pair).store(&mut both);
    both[0] | both[1]
}

#[inline(always)]
pub(super) fn placements<C: Cpu>(cpu: C, own: u64, other: u64) -> u64 {
    let (owns, others) = (spread(cpu, own), spread(cpu, other));
    let inner = others & owns.splat(INNER);
    let beyond = |others, step| runs(owns, others, owns.splat(step)).0.shift_left(owns.splat(step));
    let across_rows = gathered(cpu, beyond(others, 8) | beyond(inner, 7) | beyond(inner, 9));
    (across_rows | reach(own, other & INNER, 1)) & !(own | other)
}

#[inline(always)]
pub(super) fn flips<C: Cpu>(cpu: C, own: u64, other: u64, cell: usize) -> u64 {
    let (owns, others) = (spread(cpu, own), spread(cpu, other));
    let rays = &PAIRED_RAYS[cell % 64];
    let across_rows = flips_up(cpu.load(&rays[0]), owns, others)
        | flips_up(cpu.load(&rays[1]), owns, others)
        | flips_up(cpu.load(&rays[2]), owns, others);

    // A run along the row stops at the nearest cell that is not the opponent's.
    let (row, nearest) = (cell & 56, &NEAREST[cell % 8]);
    let [stops, _] = nearest[usize::from(!(other >> row) as u8)];
    let [_, in_row] = nearest[usize::from(stops & (own >> row) as u8)];
    gathered(cpu, across_rows) | u64::from(in_row) << row
}
