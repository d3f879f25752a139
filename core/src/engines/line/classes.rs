//! Threat classes: what a cell's four patterns add up to for one player.

use super::pattern::{DEAD, FAR, FIVE, FOUR, THREE, TWO, of_empty};

/// What a piece on the cell would do, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engines) enum Class {
    /// It can be in no line.
    Dead,
    /// It begins one.
    Idle,
    /// It adds to one that is more than three pieces short.
    Weak,
    /// It makes an open two or a closed three.
    Fair,
    /// It makes two of those.
    Good,
    OpenThree,
    TwoOpenThrees,
    /// It makes a closed four and little else.
    Four,
    /// It makes a closed four, and an open two or a closed three to go on from.
    FourAndMore,
    FourAndThree,
    /// It makes an open four, or two fours: there will be two ways to win.
    Fork,
    Five,
}

impl Class {
    pub(in crate::engines) const ALL: [Self; 12] = {
        use Class::*;
        [
            Dead,
            Idle,
            Weak,
            Fair,
            Good,
            OpenThree,
            TwoOpenThrees,
            Four,
            FourAndMore,
            FourAndThree,
            Fork,
            Five,
        ]
    };

    /// The best that a cell can be on an empty board.
    pub(super) fn on_empty_board(k: usize) -> Self {
        of(u32::from_le_bytes([of_empty(2, k); 4]), 0).class
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::engines) struct Threat {
    pub(in crate::engines) class: Class,
    /// How soon to try the cell as a move.
    pub(in crate::engines) ordering: u8,
    /// What the cell adds to its player's position: on their turn, and on the other's.
    pub(super) worth: [u8; 2],
}

/// For each pattern along one line.
const ORDERING: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 3, 9, 10, 24, 20, 60, 60];
const WORTH: [u8; 15] = [0, 0, 1, 1, 2, 2, 3, 3, 1, 4, 4, 10, 9, 14, 30];
/// For each class: what the patterns make together.
const CLASS_ORDERING: [u8; 12] = [0, 0, 0, 0, 6, 0, 50, 0, 10, 80, 100, 15];
const CLASS_WORTH: [[u8; 2]; 12] = [
    [0, 0],
    [0, 0],
    [0, 0],
    [1, 0],
    [8, 4],
    [8, 2],
    [60, 24],
    [4, 2],
    [20, 8],
    [90, 40],
    [20, 10],
    [30, 30],
];

const fn threat(patterns: [u8; 4]) -> Threat {
    let (mut counts, mut ordering, mut worth, mut axis) = ([0u8; 15], 0u8, 0, 0);
    while axis < 4 {
        let pattern = patterns[axis] as usize;
        counts[pattern] += 1;
        (ordering, worth, axis) = (ordering + ORDERING[pattern], worth + WORTH[pattern], axis + 1);
    }
    let (fours, threes) = (counts[FOUR as usize], counts[THREE as usize + 1]);
    let fair = counts[THREE as usize] + counts[TWO as usize + 1];
    let class = match () {
        () if counts[FIVE as usize] > 0 => Class::Five,
        () if counts[FOUR as usize + 1] > 0 || fours > 1 => Class::Fork,
        () if fours > 0 && threes > 0 => Class::FourAndThree,
        () if fours > 0 && fair > 0 => Class::FourAndMore,
        () if fours > 0 => Class::Four,
        () if threes > 1 => Class::TwoOpenThrees,
        () if threes > 0 => Class::OpenThree,
        () if fair > 1 => Class::Good,
        () if fair > 0 => Class::Fair,
        () if counts[DEAD as usize] + counts[FAR as usize] < 4 => Class::Weak,
        () if counts[FAR as usize] > 0 => Class::Idle,
        () => Class::Dead,
    };
    // An open three is worth far more with something beside it to go on from.
    let more = if matches!(class, Class::OpenThree) { fair } else { 0 };
    let [moving, waiting] = CLASS_WORTH[class as usize];
    Threat {
        class,
        ordering: ordering.saturating_add(CLASS_ORDERING[class as usize] + 10 * more),
        worth: [worth + moving + 16 * more, worth + waiting + 7 * more],
    }
}

/// The unordered pairs of the 15 patterns.
const PAIRS: usize = 15 * 16 / 2;

const fn pair(a: usize, b: usize) -> usize {
    if a < b { b * (b + 1) / 2 + a } else { a * (a + 1) / 2 + b }
}

/// The number of the pair of patterns in a byte.
static PAIR_OF: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        if byte % 16 < 15 && byte / 16 < 15 {
            table[byte] = pair(byte % 16, byte / 16) as u8;
        }
        byte += 1;
    }
    table
};

static THREATS: [[Threat; PAIRS]; PAIRS] = {
    let (mut members, mut byte) = ([[0; 2]; PAIRS], 0);
    while byte < 15 * 15 {
        members[pair(byte % 15, byte / 15)] = [(byte % 15) as u8, (byte / 15) as u8];
        byte += 1;
    }
    let (mut table, mut at) = ([[threat([DEAD; 4]); PAIRS]; PAIRS], 0);
    while at < PAIRS * PAIRS {
        let ([a, b], [c, d]) = (members[at / PAIRS], members[at % PAIRS]);
        if at % PAIRS <= at / PAIRS {
            table[at / PAIRS][at % PAIRS] = threat([a, b, c, d]);
            table[at % PAIRS][at / PAIRS] = table[at / PAIRS][at % PAIRS];
        }
        at += 1;
    }
    table
};

/// The threat for player 0 or 1 of a cell with a byte of patterns for each axis.
#[inline(always)]
pub(super) fn of(patterns: u32, player: usize) -> Threat {
    let own = (patterns >> (4 * player)) & 0x0F0F_0F0F;
    let pair = |byte: u32| usize::from(PAIR_OF[byte as usize % 256]);
    let both = own | own >> 12;
    THREATS[pair(both)][pair(both >> 8)]
}
