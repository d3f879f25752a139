//! Discs that can never be flipped again.

pub(super) const NOT_FIRST_COLUMN: u64 = 0xFEFE_FEFE_FEFE_FEFE;
pub(super) const NOT_LAST_COLUMN: u64 = 0x7F7F_7F7F_7F7F_7F7F;
const SIDES: u64 = 0x8181_8181_8181_8181;
const ENDS: u64 = 0xFF00_0000_0000_00FF;

/// The cells whose line along `step` has no empty cell. `up` and `down` are the cells that a step up
/// or down the word can reach without wrapping round an edge.
#[inline(always)]
fn in_full_lines(empty: u64, step: u32, mut up: u64, mut down: u64) -> u64 {
    let (mut above, mut below) = (empty, empty);
    for by in [step, 2 * step, 4 * step] {
        (above, below) = (above | (up & above << by), below | (down & below >> by));
        (up, down) = (up & up << by, down & down >> by);
    }
    !(above | below)
}

/// Some of `discs` that are stable. A disc is if, on each axis, its line is full, or it has an edge or
/// a stable disc of its own colour beside it.
#[inline(always)]
pub(super) fn stable(discs: u64, empty: u64) -> u64 {
    let safe = [
        (1, in_full_lines(empty, 1, NOT_FIRST_COLUMN, NOT_LAST_COLUMN) | SIDES),
        (8, in_full_lines(empty, 8, !0, !0) | ENDS),
        (7, in_full_lines(empty, 7, NOT_LAST_COLUMN, NOT_FIRST_COLUMN) | SIDES | ENDS),
        (9, in_full_lines(empty, 9, NOT_FIRST_COLUMN, NOT_LAST_COLUMN) | SIDES | ENDS),
    ];
    let mut stable = 0;
    loop {
        // A step that wraps lands on a side, which is safe on that axis anyway.
        let mut grown = discs;
        for (step, safe) in safe {
            grown &= safe | stable << step | stable >> step;
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}
