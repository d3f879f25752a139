//! What a search found.

use crate::search::{Engine, RootMove, Scale, Value, WIN};
use crate::{Game, Kind, Move, Outcome};

/// An unproven line game shows this evaluation as a score of 50.
const HALF_SCORE_VALUE: Value = 400;
/// A person resigns a line game that is lost within this many plies.
const RESIGN_PLIES: usize = 8;
/// In the last third of a game of Reversi, a person resigns when behind by the board's cells divided by
/// this: for certain, or by an estimate.
const RESIGN_DIVISORS: [usize; 2] = [8, 3];

/// A move, and what is known of the position in which it was chosen. A proof holds for the move too, but
/// below level 10 the move may be worse than an estimate says. For a hint, it is what is known of that move.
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
    /// In a line game that is proven won or lost, the number of moves by both sides from `mv` to the
    /// winning move, both included. Unless it is `exact`, the game may end sooner.
    pub plies: Option<usize>,
    /// The positions that the search has visited.
    pub nodes: u64,
    /// The mover's expected share of the point, in 10,000ths, on one scale for every game. It is 10,000
    /// and 0 only for a proven win and loss, and 5,000 for a proven draw.
    pub chance: u32,
    /// How many plies it was searched to. It is 0 only if nothing is known of the move yet.
    pub depth: usize,
    /// Whether a person would resign here, as the loss is both plain and near. A hint never says so.
    pub resign: bool,
}

/// An expected share of the point, in 10,000ths.
#[derive(Clone, Copy)]
pub(crate) struct Chance(pub(crate) u32);

impl Chance {
    pub(crate) const LOSS: Self = Self(0);
    pub(crate) const EVEN: Self = Self(5_000);
    pub(crate) const WIN: Self = Self(10_000);

    /// This chance of the side to move, for whoever moved last.
    pub(crate) fn for_mover(self, moves_again: bool) -> u32 {
        if moves_again { self.0 } else { Self::WIN.0 - self.0 }
    }

    /// The chance of an evaluation, which is never a sure one. The curve is v / √(v² + s²), whose tails
    /// are heavier than the logistic's.
    fn of(value: Value, spread: Value) -> Self {
        let (value, spread) = (i64::from(value) << 4, i64::from(spread) << 4);
        let even = i64::from(Self::EVEN.0);
        let lead = even * value / (value * value + spread * spread).isqrt();
        Self((even + lead).clamp(1, 2 * even - 1) as u32)
    }
}

/// Puts a root move of `game` in the user's terms.
pub(super) fn describe(found: RootMove, game: &Game, engine: &Engine, nodes: u64) -> Choice {
    let (RootMove { mv, bounds, value, .. }, scale) = (found, engine.scale);
    let (player, free) = (game.state.to_move(), game.free_cells());
    let (outcome, chance) = if bounds.is_win() {
        (Some(Outcome::Won(player)), Chance::WIN)
    } else if bounds.is_loss() {
        (Some(Outcome::Won(player.opponent())), Chance::LOSS)
    } else {
        (bounds.is_exact().then_some(Outcome::Draw), Chance::of(value, engine.spread))
    };
    let proven = bounds.nearest_draw();
    let plies = scale.plies(proven).map(|plies| plies as usize);
    let score = match (scale, outcome) {
        (Scale::Points { .. }, _) => scale.score(value).0,
        // A win that comes later than the board could fill scores 1.
        (_, Some(_)) => {
            let spare_cells = plies.map_or(0, |plies| free.saturating_sub(plies));
            proven.0.signum() * (1 + spare_cells as i32 / 2)
        }
        (_, None) => {
            let value = value.clamp(-WIN, WIN);
            100 * value / (value.abs() + HALF_SCORE_VALUE)
        }
    };
    let depth = match outcome {
        Some(_) => plies.unwrap_or(free.max(1)),
        None if scale.counts_points() => usize::from(found.depth).min(free),
        None => found.depth.into(),
    };
    Choice {
        mv,
        score,
        exact: bounds.is_exact(),
        outcome,
        plies,
        nodes,
        chance: chance.0,
        depth,
        resign: false,
    }
}

pub(super) fn would_resign(choice: Choice, game: &Game) -> bool {
    let (is_lost, cells) = (choice.chance == Chance::LOSS.0, game.rules.playable_cells());
    if game.rules.kind() != Kind::Reversi {
        return is_lost && choice.plies.is_some_and(|plies| plies <= RESIGN_PLIES);
    }
    let deficit = cells / RESIGN_DIVISORS[usize::from(!is_lost)];
    3 * game.free_cells() <= cells && -choice.score >= deficit as i32
}
