//! Between exact scores and the values that searches compare, which also hold estimates.

/// In a line game, a value beyond this is a win: this much, plus its exact score.
pub(crate) const WON: i32 = 1 << 20;
/// More than any value.
pub(crate) const INFINITY: i32 = (1 << 25) - 1;
/// In Reversi, a value counts this many to the disc.
pub(crate) const PER_DISC: i32 = 128;

/// What an exact score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// How early a line game with so many `free` cells is won, where turns alternate and the winner
    /// moves last: a point for every two plies.
    Line { free: i32 },
    /// How early any game is won: a point for each of the plies `left` until its horizon, and one
    /// more. Where positions can repeat the horizon is arbitrary, and any later win scores 1.
    Plies { left: i32, free: i32, repeats: Option<Repeats> },
    /// The final difference in discs.
    Discs,
}

/// How many positions a game has, if they can repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// So few that a draw can be proven by visiting them.
    Few,
    Many,
}

impl Scale {
    /// The exact score of winning a line game with the `ply`-th of `free` cells; 0 if there are fewer.
    #[inline]
    pub(crate) fn win(free: i32, ply: i32) -> i32 {
        (free - ply + 2).max(0) / 2
    }

    /// The value of a line game's exact score.
    #[inline]
    pub(crate) fn line_value(score: i32) -> i32 {
        score + score.signum() * WON
    }

    /// The exact score that a line game's value proves, or 0.
    #[inline]
    pub(crate) fn line_score(value: i32) -> i32 {
        value - value.clamp(-WON, WON)
    }

    pub(crate) fn value(self, score: i32) -> i32 {
        match self {
            Self::Line { .. } | Self::Plies { .. } => Self::line_value(score),
            Self::Discs => score * PER_DISC,
        }
    }

    /// The score of a value that an exact search gave.
    pub(crate) fn score(self, value: i32) -> i32 {
        match self {
            Self::Line { .. } | Self::Plies { .. } => Self::line_score(value),
            Self::Discs => value / PER_DISC,
        }
    }

    /// The ply at which a line game with this exact score is decided, if it is and that is known.
    pub(crate) fn plies(self, score: i32) -> Option<i32> {
        match self {
            _ if score == 0 => None,
            Self::Line { free } => {
                // The score fixes the winning ply to within two, and the winner its parity.
                let latest = free + 2 - 2 * score.abs();
                Some(latest - (latest + i32::from(score > 0)) % 2)
            }
            Self::Plies { repeats: Some(_), .. } if score.abs() == 1 => None,
            Self::Plies { left, .. } => Some(left + 1 - score.abs()),
            Self::Discs => None,
        }
    }

    /// The least score of winning within so many `plies`, unless the game is not won that way.
    pub(crate) fn win_within(self, plies: i32) -> Option<i32> {
        match self {
            Self::Line { free } => Some(Self::win(free, plies - (plies + 1) % 2).max(1)),
            Self::Plies { left, .. } => Some((left + 1 - plies).max(1)),
            Self::Discs => None,
        }
    }

    /// What a `score` becomes on the scale of a position that is so many plies `later`, or earlier.
    pub(crate) fn carried(self, score: i32, to: Self, later: i32) -> i32 {
        match (to, self.plies(score)) {
            (Self::Plies { left, .. }, Some(plies)) => {
                score.signum() * (left + 1 - (plies - later)).max(1)
            }
            _ => score,
        }
    }

    /// An exact score as users see it. Every line game counts as the usual ones do, and a win that
    /// outlasts the board scores 1.
    pub(crate) fn shown_score(self, score: i32) -> i32 {
        match self {
            Self::Plies { free, .. } => {
                score.signum() * self.plies(score).map_or(1, |ply| Self::win(free, ply).max(1))
            }
            Self::Line { .. } | Self::Discs => score,
        }
    }

    /// An estimate as users see it.
    pub(crate) fn shown(self, value: i32) -> i32 {
        match self {
            Self::Line { .. } | Self::Plies { .. } => {
                let value = value.clamp(-WON, WON);
                value * 100 / (value.abs() + 400)
            }
            Self::Discs => (value + value.signum() * PER_DISC / 2) / PER_DISC,
        }
    }
}
