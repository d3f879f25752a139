//! The last few moves on 8 × 8, searched in one go with no table. Scores here are in discs, and each
//! function gives a bound that settles whether the score is above `test`.

use super::stability::stable;
use crate::base::bits::EACH_BYTE;
use crate::rules::reversi::{Kernel, RAYS};

/// The most free cells that are searched here: a few dozen microseconds' worth.
pub(super) const MOST_FREE: i32 = 9;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

#[inline(always)]
pub(super) fn final_score(own: u64, other: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    lead + lead.signum() * (own | other).count_zeros() as i32
}

/// The quadrants with an odd number of free cells. Whoever begins in one tends to end it too.
#[inline(always)]
pub(super) fn odd_quadrants(free: u64) -> u64 {
    QUADRANTS
        .iter()
        .fold(0, |odd, &quadrant| odd | (quadrant * u64::from((free & quadrant).count_ones() % 2)))
}

/// The most that the side to move can score, if the opponent's stable discs bring that to `test`.
#[inline(always)]
pub(super) fn stable_bound(own: u64, other: u64, test: i32) -> Option<i32> {
    let free = !(own | other);
    // Each free cell leaves a few discs open, so don't count where there can hardly be enough.
    if 64 - 2 * other.count_ones() as i32 + 2 * free.count_ones() as i32 > test {
        return None;
    }
    Some(64 - 2 * stable(other, free).count_ones() as i32).filter(|&most| most <= test)
}

/// How much freedom the opponent has, given their placements. The less, the smaller the search.
#[inline(always)]
pub(super) fn freedom(placements: u64) -> i32 {
    (placements.count_ones() + (placements & CORNERS).count_ones()) as i32
}

/// How many discs a placement on the last free `cell` flips. Every other cell that is not `own` is the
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
fn last_one(own: u64, cell: usize, test: i32) -> i32 {
    let (lead, flips) = (2 * own.count_ones() as i32 - 63, last_flips(own, cell));
    if flips > 0 {
        return lead + 1 + 2 * flips;
    }
    let unplayed = lead + lead.signum();
    if unplayed <= test {
        return unplayed;
    }
    match last_flips(!own, cell) {
        0 => unplayed,
        flips => lead - 1 - 2 * flips,
    }
}

/// Searches a position with so few free cells that trying each is quicker than finding the legal
/// ones. `below(own, other, test)` searches a position with one fewer.
#[inline(always)]
fn by_trial<K: Kernel<Word = u64>>(
    kernel: K,
    (mut own, mut other): (u64, u64),
    mut test: i32,
    first: u64,
    mut below: impl FnMut(u64, u64, i32) -> i32,
) -> i32 {
    let (mut sign, all) = (1, !(own | other));
    loop {
        let (mut best, mut left) = (i32::MIN, all);
        while left != 0 {
            let cell =
                if left & first != 0 { left & first } else { left }.trailing_zeros() as usize;
            left ^= 1 << cell;
            let flips = kernel.flips(own, other, cell);
            if flips != 0 {
                best = best.max(-below(other ^ flips, own ^ flips ^ 1 << cell, -test - 1));
                if best > test {
                    break;
                }
            }
        }
        if best > i32::MIN {
            return sign * best;
        } else if sign < 0 {
            return final_score(other, own);
        }
        (own, other, test, sign) = (other, own, -test - 1, -1);
    }
}

#[inline(always)]
fn last_three<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    test: i32,
    nodes: &mut u64,
) -> i32 {
    let free = !(own | other);
    let alone = QUADRANTS.iter().fold(0, |alone, &quadrant| {
        alone | (quadrant * u64::from((free & quadrant).count_ones() == 1))
    });
    by_trial(
        kernel,
        (own, other),
        test,
        alone,
        #[inline(always)]
        |own, other, test| {
            *nodes += 1;
            by_trial(
                kernel,
                (own, other),
                test,
                0,
                #[inline(always)]
                |own, other, test| {
                    *nodes += 1;
                    last_one(own, (own | other).trailing_ones() as usize, test)
                },
            )
        },
    )
}

/// Searches a position with no more than [`MOST_FREE`] free cells.
#[inline(always)]
pub(super) fn solve<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    test: i32,
    nodes: &mut u64,
) -> i32 {
    let mut count = 0;
    let score = search(kernel, own, other, kernel.placements(own, other), test, &mut count);
    *nodes += count;
    score
}

#[inline(always)]
fn search<K: Kernel<Word = u64>>(
    kernel: K,
    own: u64,
    other: u64,
    placements: u64,
    test: i32,
    nodes: &mut u64,
) -> i32 {
    kernel.run(
        #[inline(always)]
        move || {
            *nodes += 1;
            let free = !(own | other);
            if placements == 0 {
                return match kernel.placements(other, own) {
                    0 => final_score(own, other),
                    replies => -search(kernel, other, own, replies, -test - 1, nodes),
                };
            }
            if let Some(most) = stable_bound(own, other, test) {
                return most;
            }
            let (odd, mut left, mut best) = (odd_quadrants(free), placements, i32::MIN);
            if free.count_ones() <= 5 {
                while left != 0 && best <= test {
                    let cell =
                        if left & odd != 0 { left & odd } else { left }.trailing_zeros() as usize;
                    let flips = kernel.flips(own, other, cell);
                    let (own, other) = (other ^ flips, own ^ flips ^ 1 << cell);
                    left ^= 1 << cell;
                    best = best.max(-if free.count_ones() == 4 {
                        *nodes += 1;
                        last_three(kernel, own, other, -test - 1, nodes)
                    } else {
                        search(kernel, own, other, kernel.placements(own, other), -test - 1, nodes)
                    });
                }
                return best;
            }
            // Each move as its rank, with its index in the low bits; and the position that it leads to.
            let (mut ranks, mut children, mut count) = ([u16::MAX; 16], [[0; 3]; 16], 0);
            while left != 0 {
                let cell = left.trailing_zeros() as usize;
                let (flips, replies) = kernel.flips_and_replies(own, other, cell);
                let (own, other) = (other ^ flips, own ^ flips ^ 1 << cell);
                let rank = 4 * freedom(replies) + 8
                    - 3 * (odd >> cell & 1) as i32
                    - 3 * (CORNERS >> cell & 1) as i32;
                (ranks[count % 16], children[count % 16]) =
                    ((rank as u16) << 4 | count as u16, [own, other, replies]);
                (left, count) = (left & (left - 1), count + 1);
            }
            while count > 0 && best <= test {
                let next =
                    usize::from(ranks.iter().fold(u16::MAX, |least, &rank| least.min(rank)) % 16);
                let [own, other, replies] = children[next];
                (ranks[next], count) = (u16::MAX, count - 1);
                best = best.max(-search(kernel, own, other, replies, -test - 1, nodes));
            }
            best
        },
    )
}
