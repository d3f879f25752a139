//! What each level below the tenth does, and its rating.
//!
//! From one level to the next, no number makes play worse. That keeps the levels in order against any
//! opponent. `matches ladder` in `benches` measures it.

use crate::engines::EngineKind;
use crate::{Kind, Rules};

/// How a level below the tenth plays. It depends on no clock.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// The depth and the size of its search.
    pub(crate) plies: usize,
    pub(crate) nodes: u64,
    /// How many of the best moves it picks from.
    pub(crate) multi_pv: usize,
    /// The most that it adds to a move's value, in hundredths of the engine's spread.
    pub(super) noise: i32,
    /// How many moves in a hundred ignore the search, and go by the look of the board.
    pub(super) impulse_percent: usize,
    /// How many of those in a hundred also overlook what the opponent threatens.
    pub(super) oversight_percent: usize,
}

const fn level(
    plies: usize,
    nodes: u64,
    multi_pv: usize,
    noise: i32,
    [impulse_percent, oversight_percent]: [usize; 2],
) -> Level {
    Level { plies, nodes, multi_pv, noise, impulse_percent, oversight_percent }
}

const CONNECT4: [Level; 9] = [
    level(4, 1_000, 7, 150, [95, 55]),
    level(4, 1_000, 7, 150, [88, 28]),
    level(4, 1_000, 7, 150, [75, 0]),
    level(4, 1_000, 7, 150, [48, 0]),
    level(4, 1_000, 7, 130, [25, 0]),
    level(4, 1_000, 7, 100, [8, 0]),
    level(5, 2_000, 6, 55, [0, 0]),
    level(7, 5_000, 4, 25, [0, 0]),
    level(10, 15_000, 3, 12, [0, 0]),
];
const GOMOKU: [Level; 9] = [
    level(3, 1_000, 6, 100, [95, 55]),
    level(3, 1_000, 6, 100, [85, 18]),
    level(3, 1_000, 6, 100, [72, 0]),
    level(3, 1_000, 6, 100, [57, 0]),
    level(3, 1_000, 6, 100, [36, 0]),
    level(3, 1_000, 6, 80, [12, 0]),
    level(3, 2_000, 6, 45, [0, 0]),
    level(4, 4_000, 4, 22, [0, 0]),
    level(7, 8_000, 3, 10, [0, 0]),
];
const GENERIC: [Level; 9] = [
    level(4, 1_000, 4, 60, [95, 55]),
    level(4, 1_000, 4, 60, [85, 20]),
    level(4, 1_000, 4, 60, [72, 0]),
    level(4, 1_000, 4, 60, [50, 0]),
    level(4, 1_000, 4, 60, [28, 0]),
    level(4, 1_000, 4, 40, [10, 0]),
    level(4, 2_000, 3, 12, [0, 0]),
    level(7, 5_000, 2, 5, [0, 0]),
    level(13, 16_000, 2, 1, [0, 0]),
];
const REVERSI: [Level; 9] = [
    level(2, 1_000, 32, 1170, [75, 0]),
    level(2, 1_000, 32, 860, [38, 0]),
    level(2, 1_000, 32, 730, [25, 0]),
    level(2, 1_000, 32, 620, [16, 0]),
    level(2, 1_000, 32, 510, [10, 0]),
    level(2, 1_000, 32, 280, [0, 0]),
    level(3, 4_000, 8, 110, [0, 0]),
    level(5, 15_000, 4, 35, [0, 0]),
    level(9, 60_000, 2, 8, [0, 0]),
];

/// The level with this `number`, from 1. The tenth has none.
pub(super) fn numbered(number: usize, rules: &Rules) -> Option<Level> {
    let levels = match EngineKind::of(rules) {
        EngineKind::Connect4 => &CONNECT4,
        #[cfg(feature = "gomoku-weights")]
        EngineKind::Gomoku => &GOMOKU,
        EngineKind::Reversi => &REVERSI,
        EngineKind::Generic => &GENERIC,
    };
    levels.get(number - 1).copied()
}

/// The Elo ratings of levels 1 to 10 in Connect Four, Reversi and Gomoku. `matches ratings` fits them.
const RATINGS: [[i32; 10]; 3] = include!("ratings.in");

/// The ratings of the game that is most like these rules.
fn ratings(rules: &Rules) -> [i32; 10] {
    match rules.kind() {
        _ if rules.gravity => RATINGS[0],
        Kind::Reversi => RATINGS[1],
        _ => RATINGS[2],
    }
}

/// The rating of a level in `tenths`. Between two levels, it rises evenly.
pub(crate) fn rating(tenths: usize, rules: &Rules) -> i32 {
    let (ratings, whole) = (ratings(rules), tenths / 10 - 1);
    let step = ratings.get(whole + 1).map_or(0, |next| next - ratings[whole]);
    ratings[whole] + step * (tenths % 10) as i32 / 10
}

/// The level, in tenths, whose rating is nearest.
pub(crate) fn nearest(wanted: i32, rules: &Rules) -> usize {
    let levels = (10..=90).chain([100]);
    levels.min_by_key(|&tenths| rating(tenths, rules).abs_diff(wanted)).unwrap_or(100)
}
