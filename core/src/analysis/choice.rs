//! What a search found.

use crate::search::{Candidate, Scale};
use crate::{Move, Outcome, Player};

/// The chances of a proven win and of a draw.
const WHOLE: i64 = 10_000;
pub(super) const EVEN: u32 = 5_000;

/// A move, and what is known of the position that it was chosen in; for a hint, of that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal move.
    pub mv: Move,
    /// For the side to move; more is better.
    ///
    /// In Reversi it is the final difference in discs, estimated unless `exact`.
    ///
    /// In a line game with a proven `outcome` it is 0 for a draw, else ±(1 + (cells − m) / 2), where
    /// the winning piece is the m-th on the board; unless it is `exact`, the win may come sooner.
    /// With no proof it is an estimate from −99 to 99.
    pub score: i32,
    /// Whether `score` is the result of perfect play.
    pub exact: bool,
    /// How perfect play ends, if that is proven.
    pub outcome: Option<Outcome>,
    /// In a line game that is proven won or lost, the moves of both sides up to the winning one,
    /// `mv` included: at most so many, unless `exact`.
    pub plies: Option<usize>,
    /// The positions that the search has visited.
    pub nodes: u64,
    /// The mover's expected share of the point, in 10,000ths, on one scale for every game. It is 10,000
    /// and 0 only for a proven win and loss, and 5,000 for a proven draw.
    pub chance: u32,
    /// How many plies it was searched to. It is 0 only if nothing is known of the move yet.
    pub depth: usize,
}

/// How to read the values of one position's search.
#[derive(Clone, Copy)]
pub(super) struct Units {
    pub(super) player: Player,
    pub(super) scale: Scale,
    /// See [`spread`](crate::engines::spread).
    pub(super) spread: i32,
    pub(super) free: usize,
}

impl Units {
    /// An S-curve, v / √(v² + s²), whose tails are heavier than the logistic's.
    fn chance(self, estimate: i32) -> i64 {
        let (value, spread) = (i64::from(estimate) << 4, i64::from(self.spread) << 4);
        let lead = WHOLE / 2 * value / (value * value + spread * spread).isqrt();
        (WHOLE / 2 + lead).clamp(1, WHOLE - 1)
    }

    pub(super) fn describe(self, candidate: Candidate, nodes: u64) -> Choice {
        let (Candidate { mv, estimate, least, most, .. }, scale) = (candidate, self.scale);
        let (outcome, proven, chance) = match () {
            () if least > 0 => (Some(Outcome::Won(self.player)), least, WHOLE),
            () if most < 0 => (Some(Outcome::Won(self.player.opponent())), most, 0),
            () => ((least == most).then_some(Outcome::Draw), 0, self.chance(estimate)),
        };
        let score = if scale != Scale::Discs && outcome.is_some() {
            scale.shown_score(proven)
        } else {
            scale.shown(estimate)
        };
        let plies = scale.plies(proven).map(|plies| plies as usize);
        let depth = match (outcome, scale) {
            (Some(_), _) => plies.unwrap_or(self.free.max(1)),
            (None, Scale::Discs) => usize::from(candidate.depth).min(self.free),
            (None, _) => candidate.depth.into(),
        };
        Choice {
            mv,
            score,
            exact: least == most,
            outcome,
            plies,
            nodes,
            chance: chance as u32,
            depth,
        }
    }
}
