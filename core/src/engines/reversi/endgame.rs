//! The endgame solver for the last few empty cells of 8 × 8, by plain recursion with no table.
//!
//! Scores here are in discs. Every search has a null window: it returns a bound that shows whether the
//! score is above `alpha`.

use super::params::*;
use super::stability::{NOT_FIRST_COLUMN, NOT_LAST_COLUMN, stable};
use crate::base::EACH_BYTE;
use crate::rules::reversi::{Kernel, RAYS};

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

#[inline(always)]
pub(super) fn final_score(own: u64, other: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    lead + lead.signum() * (own | other).count_zeros() as i32
}

/// Parity: the quadrants with an odd number of empty cells. Whoever moves first in one tends to move last.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    QUADRANTS
        .iter()
        .fold(0, |odd, &quadrant| odd | (quadrant * u64::from((empty & quadrant).count_ones() % 2)))
}

/// The `empty` cells that have no empty neighbour. The opponent cannot answer a move there nearby.
#[inline(always)]
fn lone_cells(empty: u64) -> u64 {
    let beside = (empty << 1 & NOT_FIRST_COLUMN) | (empty >> 1 & NOT_LAST_COLUMN);
    empty & !(beside | (beside | empty) << 8 | (beside | empty) >> 8)
}

/// Those of the `cells` that are `preferred`, or all of them if none is.
#[inline(always)]
fn preferring(cells: u64, preferred: u64) -> u64 {
    if cells & preferred != 0 { cells & preferred } else { cells }
}

/// The upper bound that the opponent's stable discs give, if it is no more than `alpha`.
#[inline(always)]
pub(super) fn stability_cutoff(own: u64, other: u64, alpha: i32) -> Option<i32> {
    let empty = !(own | other);
    // Each empty cell leaves a few discs unstable, so skip the count where it can hardly be enough.
    if 64 - 2 * other.count_ones() as i32 + 3 * empty.count_ones() as i32 + 4 > alpha {
        return None;
    }
    Some(64 - 2 * stable(other, empty).count_ones() as i32).filter(|&upper| upper <= alpha)
}

/// A side's mobility, in which a corner counts twice. The less the opponent has, the smaller the search.
#[inline(always)]
pub(super) fn mobility(placements: u64) -> i32 {
    (placements.count_ones() + (placements & CORNERS).count_ones()) as i32
}

/// How many discs a placement on the last empty `cell` flips. Every other cell that is not `own` is the
/// opponent's, so each axis, packed into a byte, is looked up.
#[inline(always)]
fn last_flips(own: u64, cell: usize) -> i32 {
    static FLIPS: [[u8; 256]; 8] = {
        let (mut flips, mut index) = ([[0; 256]; 8], 0);
        while index < 8 * 256 {
            let (at, line) = (index / 256, index % 256);
            let (above, below) = ((line >> (at + 1)) as u8, (line << (8 - at)) as u8);
            flips[at][line] = (above.trailing_zeros() % 8 + below.leading_zeros() % 8) as u8;
            index += 1;
        }
        flips
    };
    let (row, col, rays) = (cell / 8 % 8, cell % 8, &RAYS[cell % 64]);
    let column = (own >> col & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let diagonal =
        |axis: usize| (own & (rays[0][axis] | rays[1][axis])).wrapping_mul(EACH_BYTE) >> 56;
    let count = |at: usize, line: u64| i32::from(FLIPS[at][line as u8 as usize]);
    count(col, own >> (8 * row))
        + count(row, column)
        + count(col, diagonal(2))
        + count(col, diagonal(3))
}

#[inline(always)]
fn last_one(own: u64, cell: usize, alpha: i32) -> i32 {
    let (lead, flips) = (2 * own.count_ones() as i32 - 63, last_flips(own, cell));
    if flips > 0 {
        return lead + 1 + 2 * flips;
    }
    let unplayed = lead + lead.signum();
    if unplayed <= alpha {
        return unplayed;
    }
    match last_flips(!own, cell) {
        0 => unplayed,
        flips => lead - 1 - 2 * flips,
    }
}

/// Searches a position with so few empty cells that trying each is quicker than generating moves. Those
/// in `first` are tried first. `search_child(own, other, alpha)` searches the position after a move.
#[inline(always)]
fn try_each_empty<K: Kernel<Word = u64>>(
    kernel: K,
    (mut own, mut other): (u64, u64),
    mut alpha: i32,
    first: u64,
    mut search_child: impl FnMut(u64, u64, i32) -> i32,
) -> i32 {
    let (mut sign, all) = (1, !(own | other));
    loop {
        let (mut best, mut untried) = (i32::MIN, all);
        while untried != 0 {
            let cell = preferring(untried, first).trailing_zeros() as usize;
            untried ^= 1 << cell;
            let flips = kernel.flips(own, other, cell);
            if flips != 0 {
                best = best.max(-search_child(other ^ flips, own ^ flips ^ 1 << cell, -alpha - 1));
                if best > alpha {
                    break;
                }
            }
        }
        if best > i32::MIN {
            return sign * best;
        } else if sign < 0 {
            return final_score(other, own);
        }
        (own, other, alpha, sign) = (other, own, -alpha - 1, -1);
    }
}

#[inline(always)]
fn last_three<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    try_each_empty(
        kernel,
        (own, other),
        alpha,
        odd_quadrants(!(own | other)),
        #[inline(always)]
        |own, other, alpha| {
            *nodes += 1;
            try_each_empty(
                kernel,
                (own, other),
                alpha,
                0,
                #[inline(always)]
                |own, other, alpha| {
                    *nodes += 1;
                    last_one(own, (own | other).trailing_ones() as usize, alpha)
                },
            )
        },
    )
}

/// Searches a position with no more than [`MAX_LEAF_EMPTIES`] empty cells.
#[inline(always)]
pub(super) fn solve<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    let mut count = 0;
    let score = search(kernel, own, other, kernel.placements(own, other), alpha, &mut count);
    *nodes += count;
    score
}

#[inline(always)]
fn search<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    placements: u64,
    alpha: i32,
    nodes: &mut u64,
) -> i32 {
    kernel.run(
        #[inline(always)]
        move || {
            *nodes += 1;
            let empty = !(own | other);
            if placements == 0 {
                return match kernel.placements(other, own) {
                    0 => final_score(own, other),
                    replies => -search(kernel, other, own, replies, -alpha - 1, nodes),
                };
            }
            if let Some(upper) = stability_cutoff(own, other, alpha) {
                return upper;
            }
            let (odd, mut untried, mut best) = (odd_quadrants(empty), placements, i32::MIN);
            if empty.count_ones() <= PARITY_ORDER_EMPTIES {
                let lone = lone_cells(empty);
                while untried != 0 && best <= alpha {
                    let cell = preferring(preferring(untried, odd), lone).trailing_zeros() as usize;
                    let flips = kernel.flips(own, other, cell);
                    let (own, other) = (other ^ flips, own ^ flips ^ 1 << cell);
                    untried ^= 1 << cell;
                    best = best.max(-if empty.count_ones() == 4 {
                        *nodes += 1;
                        last_three(kernel, own, other, -alpha - 1, nodes)
                    } else {
                        search(kernel, own, other, kernel.placements(own, other), -alpha - 1, nodes)
                    });
                }
                return best;
            }
            // Fastest first. The low four bits of a sort key are its child's index, so the smallest key selects the next.
            let (mut sort_keys, mut children, mut count) = ([u16::MAX; 16], [[0; 3]; 16], 0);
            let mut min_key = u16::MAX;
            while untried != 0 {
                let cell = untried.trailing_zeros() as usize;
                let (flips, replies) = kernel.flips_and_replies(own, other, cell);
                let (own, other) = (other ^ flips, own ^ flips ^ 1 << cell);
                let sort_key = LEAF_MOBILITY_PENALTY * mobility(replies)
                    + LEAF_PARITY_BONUS * (!odd >> cell & 1) as i32
                    + LEAF_CORNER_BONUS * (!CORNERS >> cell & 1) as i32;
                let sort_key = (sort_key as u16) << 4 | count as u16;
                (sort_keys[count % 16], children[count % 16]) = (sort_key, [own, other, replies]);
                min_key = min_key.min(sort_key);
                (untried, count) = (untried & (untried - 1), count + 1);
            }
            loop {
                let next = usize::from(min_key % 16);
                let [own, other, replies] = children[next];
                (sort_keys[next], count) = (u16::MAX, count - 1);
                best = best.max(-search(kernel, own, other, replies, -alpha - 1, nodes));
                if count == 0 || best > alpha {
                    return best;
                }
                min_key =
                    sort_keys.iter().fold(u16::MAX, |min_key, &sort_key| min_key.min(sort_key));
            }
        },
    )
}
