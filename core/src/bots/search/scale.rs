//! Between exact scores and the values that searches compare, which also hold estimates.

use crate::{Game, Kind};

/// In a line game, a value beyond this is a win: this much, plus its exact score.
pub(in crate::bots) const WON: i32 = 1 << 20;
/// More than any value.
pub(in crate::bots) const INFINITY: i32 = 1 << 24;
/// In Reversi, a value counts this many to the disc.
pub(in crate::bots) const PER_DISC: i32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bots) enum Scale {
    /// A line game with so many free cells.
    Line {
        free: i32,
    },
    Discs,
}

impl Scale {
    pub(in crate::bots) fn of(game: &Game) -> Self {
        match game.rules().kind() {
            Kind::Reversi => Self::Discs,
            _ => Self::Line { free: game.free_cells() as i32 },
        }
    }

    /// The exact score of winning a line game with the `ply`-th of `free` cells; 0 if there are fewer.
    #[inline]
    pub(in crate::bots) fn win(free: i32, ply: i32) -> i32 {
        (free - ply + 2).max(0) / 2
    }

    /// The value of a line game's exact score.
    #[inline]
    pub(in crate::bots) fn line_value(score: i32) -> i32 {
        score + score.signum() * WON
    }

    /// The exact score that a line game's value proves, or 0.
    #[inline]
    pub(in crate::bots) fn line_score(value: i32) -> i32 {
        value - value.clamp(-WON, WON)
    }

    pub(in crate::bots) fn value(self, score: i32) -> i32 {
        match self {
            Self::Line { .. } => Self::line_value(score),
            Self::Discs => score * PER_DISC,
        }
    }

    /// The score of a value that an exact search gave.
    pub(in crate::bots) fn score(self, value: i32) -> i32 {
        match self {
            Self::Line { .. } => Self::line_score(value),
            Self::Discs => value / PER_DISC,
        }
    }

    /// An estimate as users see it.
    pub(in crate::bots) fn shown(self, value: i32) -> i32 {
        match self {
            Self::Line { .. } => {
                let value = value.clamp(-WON, WON);
                value * 100 / (value.abs() + 400)
            }
            Self::Discs => (value + value.signum() * PER_DISC / 2) / PER_DISC,
        }
    }
}
