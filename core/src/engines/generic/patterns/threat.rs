//! What a cell's four line patterns add up to for one player.

use super::super::params::{FOLLOW_UP_WEIGHTS, PATTERN_WEIGHTS, THREAT_WEIGHTS};
use super::line::{DEAD, FAR, FIVE, FOUR, THREE, TWO};

/// What a piece on the cell would make, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engines::generic) enum Threat {
    /// It can be in no line.
    Dead,
    /// It is the first piece of a line.
    One,
    /// It adds to a line, but makes less than an open two.
    Two,
    /// An open two or a closed three.
    OpenTwo,
    /// Two of those.
    DoubleTwo,
    OpenThree,
    DoubleThree,
    /// A closed four and little else.
    Four,
    /// A closed four, and an open two or a closed three to go on from.
    FourTwo,
    FourThree,
    /// An open four or two fours, which leave two ways to win.
    Fork,
    Five,
}

impl Threat {
    #[rustfmt::skip]
    pub(in crate::engines::generic) const ALL: [Self; 12] = [
        Self::Dead, Self::One, Self::Two, Self::OpenTwo, Self::DoubleTwo, Self::OpenThree,
        Self::DoubleThree, Self::Four, Self::FourTwo, Self::FourThree, Self::Fork, Self::Five,
    ];
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub(super) threat: Threat,
    pub(super) ordering: u8,
    /// What the cell adds to its player's evaluation: when they are to move, and when they are not.
    pub(super) weight: [u8; 2],
}

const fn rate(patterns: [u8; 4]) -> Rating {
    let (mut counts, mut ordering, mut to_move, mut waiting, mut axis) = ([0u8; 15], 0u8, 0, 0, 0);
    while axis < 4 {
        let weights = PATTERN_WEIGHTS[patterns[axis] as usize];
        counts[patterns[axis] as usize] += 1;
        ordering += weights.ordering;
        to_move += weights.to_move;
        waiting += weights.waiting;
        axis += 1;
    }
    let (fours, open_fours) = (counts[FOUR as usize], counts[FOUR as usize + 1]);
    let open_threes = counts[THREE as usize + 1];
    let twos = counts[THREE as usize] + counts[TWO as usize + 1];
    let threat = match (fours, open_threes, twos) {
        _ if counts[FIVE as usize] > 0 => Threat::Five,
        _ if open_fours > 0 => Threat::Fork,
        (2.., _, _) => Threat::Fork,
        (1, 1.., _) => Threat::FourThree,
        (1, 0, 1..) => Threat::FourTwo,
        (1, 0, 0) => Threat::Four,
        (0, 2.., _) => Threat::DoubleThree,
        (0, 1, _) => Threat::OpenThree,
        (0, 0, 2..) => Threat::DoubleTwo,
        (0, 0, 1) => Threat::OpenTwo,
        _ if counts[DEAD as usize] + counts[FAR as usize] < 4 => Threat::Two,
        _ if counts[FAR as usize] > 0 => Threat::One,
        _ => Threat::Dead,
    };
    let follow_ups = if matches!(threat, Threat::OpenThree) { twos } else { 0 };
    let (bonus, each) = (THREAT_WEIGHTS[threat as usize], FOLLOW_UP_WEIGHTS);
    Rating {
        threat,
        ordering: ordering.saturating_add(bonus.ordering + follow_ups * each.ordering),
        weight: [
            to_move + bonus.to_move + follow_ups * each.to_move,
            waiting + bonus.waiting + follow_ups * each.waiting,
        ],
    }
}

/// The order of the axes does not matter, so the table is indexed by two unordered pairs of patterns.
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

static RATINGS: [[Rating; PAIRS]; PAIRS] = {
    let (mut members, mut byte) = ([[0; 2]; PAIRS], 0);
    while byte < 15 * 15 {
        members[pair(byte % 15, byte / 15)] = [(byte % 15) as u8, (byte / 15) as u8];
        byte += 1;
    }
    let (mut table, mut at) = ([[rate([DEAD; 4]); PAIRS]; PAIRS], 0);
    while at < PAIRS * PAIRS {
        let ([a, b], [c, d]) = (members[at / PAIRS], members[at % PAIRS]);
        if at % PAIRS <= at / PAIRS {
            table[at / PAIRS][at % PAIRS] = rate([a, b, c, d]);
            table[at % PAIRS][at / PAIRS] = table[at / PAIRS][at % PAIRS];
        }
        at += 1;
    }
    table
};

/// The rating for player 0 or 1 of a cell with a byte of patterns for each axis.
#[inline(always)]
pub(super) fn of(patterns: u32, player: usize) -> Rating {
    let own = (patterns >> (4 * player)) & 0x0F0F_0F0F;
    let pair = |byte: u32| usize::from(PAIR_OF[byte as usize % 256]);
    let both = own | own >> 12;
    RATINGS[pair(both)][pair(both >> 8)]
}
