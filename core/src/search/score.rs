//! Values, which alpha-beta compares, and scores, which are exact results of a game.

use core::ops::Neg;

/// An evaluation in the engine's own unit, or a [`Score`] converted by its [`Scale`]. It is for the
/// side to move.
pub(crate) type Value = i32;

/// On a [distance scale](Scale::Distance), a proven win has this value plus its score.
pub(crate) const WIN: Value = 1 << 20;
/// No static evaluation is larger.
pub(crate) const MAX_EVALUATION: Value = WIN / 2;
/// More than any value.
pub(crate) const INFINITY: Value = (1 << 25) - 1;

/// The value of winning with the `ply`-th move from now, in a game that can last `horizon` more plies.
/// A later win cannot happen, so its value is a draw's.
#[inline(always)]
pub(crate) fn win_in(horizon: i32, ply: i32) -> Value {
    if ply <= horizon { WIN + horizon + 1 - ply } else { 0 }
}

/// The result of perfect play for the side to move: positive for a win, and negative for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(crate) i32);

impl Score {
    pub(crate) const DRAW: Self = Self(0);

    /// The score of a value on a distance scale, or a draw's if the value is only an evaluation.
    #[inline]
    pub(crate) fn of_distance(value: Value) -> Self {
        Self(value - value.clamp(-WIN, WIN))
    }

    /// The value of a score on a distance scale.
    #[inline]
    pub(crate) fn distance_value(self) -> Value {
        self.0 + self.0.signum() * WIN
    }

    /// The score of [`win_in`].
    #[inline]
    pub(crate) fn win_in(horizon: i32, ply: i32) -> Self {
        Self::of_distance(win_in(horizon, ply))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// A lower and an upper bound, both inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds<T = Score> {
    pub(crate) lower: T,
    pub(crate) upper: T,
}

impl<T: Copy + Ord + Neg<Output = T>> Bounds<T> {
    #[inline(always)]
    pub(crate) fn exact(value: T) -> Self {
        Self { lower: value, upper: value }
    }

    #[inline(always)]
    pub(crate) fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// The same bounds for the other side.
    #[inline(always)]
    pub(crate) fn negated(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    #[inline(always)]
    pub(crate) fn clamp(self, value: T) -> T {
        value.max(self.lower).min(self.upper)
    }

    /// Tightens these bounds by `other`.
    pub(crate) fn narrow(&mut self, other: Self) {
        self.lower = self.clamp(other.lower);
        self.upper = self.clamp(other.upper);
    }
}

impl Bounds<Value> {
    pub(crate) const UNKNOWN: Self = Self { lower: -INFINITY, upper: INFINITY };

    /// The scores of these values on a distance scale.
    pub(crate) fn to_scores(self) -> Bounds {
        Bounds { lower: Score::of_distance(self.lower), upper: Score::of_distance(self.upper) }
    }
}

impl Bounds {
    pub(crate) fn at_least(lower: Score) -> Self {
        Self { lower, upper: Score(INFINITY) }
    }

    pub(crate) fn at_most(upper: Score) -> Self {
        Self { lower: Score(-INFINITY), upper }
    }

    /// The score within the bounds that is closest to a draw.
    pub(crate) fn nearest_draw(self) -> Score {
        self.clamp(Score::DRAW)
    }

    pub(crate) fn is_win(self) -> bool {
        self.lower > Score::DRAW
    }

    pub(crate) fn is_loss(self) -> bool {
        self.upper < Score::DRAW
    }
}

/// What an engine's scores count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// How soon the game is won, like a mate distance in chess. A win on the last of the `horizon`
    /// plies that the game can last scores 1, and each ply sooner scores 1 more.
    ///
    /// A game whose positions repeat `is_endless`. Its horizon is arbitrary, and any later win scores 1.
    Distance { horizon: i32, is_endless: bool },
    /// The final lead in points. One point is worth `unit` as a value.
    Points { unit: Value },
}

impl Scale {
    pub(crate) fn counts_points(self) -> bool {
        matches!(self, Self::Points { .. })
    }

    pub(crate) fn value(self, score: Score) -> Value {
        match self {
            Self::Distance { .. } => score.distance_value(),
            Self::Points { unit } => score.0 * unit,
        }
    }

    /// The score nearest to a value. This is the inverse of [`value`](Self::value).
    pub(crate) fn score(self, value: Value) -> Score {
        match self {
            Self::Distance { .. } => Score::of_distance(value),
            Self::Points { unit } => Score((value + value.signum() * unit / 2) / unit),
        }
    }

    /// The ply at which a game with this score is won or lost, if the score says that.
    pub(crate) fn plies(self, Score(score): Score) -> Option<i32> {
        match self {
            Self::Distance { horizon, is_endless } if score.abs() > i32::from(is_endless) => {
                Some(horizon + 1 - score.abs())
            }
            _ => None,
        }
    }

    /// Converts a score to the `other` scale, that of a position `plies_later` in the same game.
    pub(crate) fn rebase(self, score: Score, other: Self, plies_later: i32) -> Score {
        match (self.plies(score), other) {
            (Some(plies), Self::Distance { horizon, .. }) => {
                Score(score.0.signum() * (horizon + 1 - (plies - plies_later)).max(1))
            }
            _ => score,
        }
    }
}
