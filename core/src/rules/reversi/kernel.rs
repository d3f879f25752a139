//! The rules on 8 × 8 bitboards, where cell `row * 8 + col` is that bit of a word.
//!
//! The kernels work along one axis, on any [`Lanes`]. With a single position the lanes take the four
//! axes, for the least latency. With many positions each lane takes one, for the most throughput.

use super::bitboard::Kernel;
use super::mirrored;
use crate::simd::{Cpu, Lanes};

/// Every column but the first and the last. A disc in those can only be flipped vertically, so
/// leaving them out of the other axes keeps a run from wrapping round the edge.
pub(super) const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// Each axis as a shift: horizontal, vertical, and the two diagonals.
const STEPS: [u64; 4] = [1, 8, 7, 9];
/// The cells that can be flipped along each.
const FLIPPABLE: [u64; 4] = [INNER, !0, INNER, INNER];
/// The rays from cell 0 towards higher bits ("up"). Shifted, they start at any cell, but wrap round the edge.
const RAYS_UP: [u64; 4] =
    [0xFE, 0x0101_0101_0101_0100, 0x0002_0408_1020_4080, 0x8040_2010_0804_0200];

/// For each cell, its rays to the edge along each axis: first towards higher bits, then towards lower.
pub(crate) static RAYS: [[[u64; 4]; 2]; 64] = {
    let (mut rays, mut index) = ([[[0; 4]; 2]; 64], 0);
    while index < 64 * 8 {
        let (cell, way, axis) = (index / 8, index / 4 % 2, index % 4);
        let (down, right) = [(0, 1), (1, 0), (1, -1), (1, 1)][axis];
        let (down, right) = if way == 0 { (down, right) } else { (-down, -right) };
        let (mut row, mut col) = (cell as i32 / 8 + down, cell as i32 % 8 + right);
        while (row | col) & !7 == 0 {
            rays[cell][way][axis] |= 1 << (row * 8 + col);
            (row, col) = (row + down, col + right);
        }
        index += 1;
    }
    rays
};

/// The runs of `other` that begin next to `from`: towards higher bits, and towards lower.
/// A run has six discs at most: two single steps find two, and two double steps the rest.
#[inline(always)]
pub(super) fn runs<L: Lanes>(from: L, other: L, step: L) -> (L, L) {
    let double = step.wrapping_add(step);
    let pairs_up = other & other.shift_left(step);
    let pairs_down = pairs_up.shift_right(step);
    let mut up = other & from.shift_left(step);
    let mut down = other & from.shift_right(step);
    up = up | (other & up.shift_left(step));
    down = down | (other & down.shift_right(step));
    for _ in 0..2 {
        up = up | (pairs_up & up.shift_left(double));
        down = down | (pairs_down & down.shift_right(double));
    }
    (up, down)
}

/// The cells, free or not, just beyond a run of `other` that begins next to `own`.
#[inline(always)]
pub(super) fn reach<L: Lanes>(own: L, other: L, step: L) -> L {
    let (up, down) = runs(own, other, step);
    up.shift_left(step) | down.shift_right(step)
}

/// The discs flipped along `ray`, which leads from the new disc towards higher bits.
///
/// ```text
/// ray       0 1 1 1 1 0     The run ends at the lowest stop, which `stops & -stops` picks out.
/// stops     0 1 1 0 0 0     If that is one of the player's own, subtracting one turns on every
/// end - 1   0 0 0 1 1 1     bit below it, and the ray's share of those is the run.
/// ```
#[inline(always)]
pub(super) fn flips_up<L: Lanes>(ray: L, own: L, other: L) -> L {
    let stops = ray.and_not(other);
    let end = stops & ray.splat(0).wrapping_sub(stops) & own;
    (end.wrapping_sub(ray.splat(1)) & ray).and_not(end.is_zero())
}

/// The same along a `ray` towards lower bits. No subtraction finds the highest stop, so every stop
/// is smeared down the ray, which leaves the run.
#[inline(always)]
fn flips_down<L: Lanes>(ray: L, own: L, other: L, step: L) -> L {
    let (mut beyond, mut by) = (ray.and_not(other), step);
    for _ in 0..3 {
        (beyond, by) = (beyond | beyond.shift_right(by), by.wrapping_add(by));
    }
    let run = ray.and_not(beyond);
    run.and_not((run & (own & ray).shift_left(step)).is_zero())
}

/// The placements in each lane's position.
#[inline(always)]
pub(super) fn placements_each<L: Lanes>(own: L, other: L) -> L {
    let inner = other & own.splat(INNER);
    let straight = reach(own, inner, own.splat(1)) | reach(own, other, own.splat(8));
    let diagonal = reach(own, inner, own.splat(7)) | reach(own, inner, own.splat(9));
    (straight | diagonal).and_not(own | other)
}

/// What a placement on each lane's `cell` flips in that lane's position.
#[inline(always)]
pub(super) fn flips_each<L: Lanes>(own: L, other: L, cell: L) -> L {
    /// The three directions that lead to later rows.
    #[inline(always)]
    fn to_later_rows<L: Lanes>(own: L, other: L, cell: L) -> L {
        let inner = other & own.splat(INNER);
        flips_up(own.splat(RAYS_UP[1]).shift_left(cell), own, other)
            | flips_up(own.splat(RAYS_UP[2]).shift_left(cell), own, inner)
            | flips_up(own.splat(RAYS_UP[3]).shift_left(cell), own, inner)
    }
    // Swapping bytes turns the board upside down, so earlier rows become later ones.
    let mirrored = to_later_rows(own.swap_bytes(), other.swap_bytes(), cell ^ own.splat(56));
    let (one, inner) = (own.splat(1), other & own.splat(INNER));
    let right = flips_up(own.splat(RAYS_UP[0]).shift_left(cell), own, inner);
    let left = flips_down(own.splat(0x7F << 56).shift_right(cell ^ own.splat(63)), own, inner, one);
    to_later_rows(own, other, cell) | mirrored.swap_bytes() | right | left
}

/// The 8 × 8 board on some instruction set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standard<C>(pub(crate) C);

impl<C: Cpu> Kernel for Standard<C> {
    type Word = u64;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.run(work)
    }

    #[inline(always)]
    fn placements(self, own: u64, other: u64) -> u64 {
        if const { mirrored::suits::<C>() } {
            return mirrored::placements(self.0, own, other);
        }
        let reached = self.0.union_of_four(
            [own, other],
            &[STEPS, FLIPPABLE],
            #[inline(always)]
            |[own, other], [step, flippable]| reach(own, other & flippable, step),
        );
        reached & !(own | other)
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, cell: usize) -> u64 {
        if const { mirrored::suits::<C>() } {
            return mirrored::flips(self.0, own, other, cell);
        } else if C::Axes::COUNT == 1 {
            return flips_each(own, other, cell as u64);
        }
        let [up, down] = RAYS[cell % 64];
        self.0.union_of_four(
            [own, other],
            &[STEPS, up, down],
            #[inline(always)]
            |[own, other], [step, up, down]| {
                flips_up(up, own, other) | flips_down(down, own, other, step)
            },
        )
    }

    #[inline(always)]
    fn flips_and_replies(self, own: u64, other: u64, cell: usize) -> (u64, u64) {
        let flips = self.flips(own, other, cell);
        if C::Axes::COUNT < 4 {
            return (flips, self.placements(other ^ flips, own ^ flips ^ 1 << cell));
        }
        // Using the flips while they are still in the vector saves extracting and broadcasting them again.
        // The compiler merges the two computations of them.
        let [up, down] = RAYS[cell % 64];
        let reached = self.0.union_of_four(
            [own, other, own | 1 << cell],
            &[STEPS, FLIPPABLE, up, down],
            #[inline(always)]
            |[own, other, placed], [step, flippable, up, down]| {
                let flips = flips_up(up, own, other) | flips_down(down, own, other, step);
                let flips = self.0.union_in_each(flips);
                reach(other ^ flips, (placed | flips) & flippable, step)
            },
        );
        (flips, reached & !(own | other | 1 << cell))
    }

    #[inline(always)]
    fn both_placements(self, own: u64, other: u64) -> [u64; 2] {
        if C::Lanes::COUNT != 2 {
            return [self.placements(own, other), self.placements(other, own)];
        }
        let mut both = [0; 2];
        placements_each(self.0.load(&[own, other]), self.0.load(&[other, own])).store(&mut both);
        both
    }
}
