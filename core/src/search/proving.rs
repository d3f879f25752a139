//! Proving exact scores by null-window searches to the end of the game, as in MTD(f).
//!
//! Each search tests whether a score is above a threshold, and so moves one of its bounds.

use super::worker::{EVERY_MOVE, Step};
use super::{Bounds, EXACT, INFINITY, Plan, RootMoves, Scale, Score, Value, Window};

/// Each test for an early end looks this many plies further than the last.
const EARLY_END_STEP: i32 = 8;
/// No later end counts as early.
const MAX_EARLY_PLIES: i32 = 24;
/// With more free cells than this, a test for who wins would never finish.
const MAX_FREE_FOR_OUTCOME: i32 = 128;

/// What is to be proven of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Score,
    /// The score, but first whether it is a win, a draw or a loss.
    OutcomeThenScore,
    Outcome,
    /// Whether it is at least this.
    Reach(Score),
}

impl Goal {
    pub(crate) fn is_met(self, bounds: Bounds) -> bool {
        match self {
            Self::Score | Self::OutcomeThenScore => bounds.is_exact(),
            Self::Outcome => bounds.is_exact() || bounds.is_win() || bounds.is_loss(),
            Self::Reach(score) => bounds.lower >= score || bounds.upper < score,
        }
    }
}

/// The order in which an engine wants thresholds tested. On a distance scale, a test for a quick win
/// or loss is a shallow search, and so is cheap.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ThresholdOrder {
    /// Begin at the move's value. This suits a game of points with a good evaluation.
    NearValue,
    /// The quickest end first. This suits a game that is too large to search to its end.
    QuickestFirst,
    /// Scores beyond this one first, in large steps. Then from a draw outwards.
    EarlyEndsFirst(Score),
    /// From the upper bound down. This suits a position whose score is known, but not its best move.
    UpperBoundFirst,
}

impl ThresholdOrder {
    /// The usual order on a distance scale, for a board with this many `free` cells.
    pub(crate) fn for_distance(horizon: i32, free: i32) -> Self {
        if free > MAX_FREE_FOR_OUTCOME {
            return Self::QuickestFirst;
        }
        Self::EarlyEndsFirst(Score(horizon - (free / 2).min(MAX_EARLY_PLIES)))
    }

    /// The next threshold for a score that has this `value`, and whose `bounds` do not meet the `goal`.
    fn threshold(self, scale: Scale, goal: Goal, bounds: Bounds, value: Value) -> Score {
        let (lower, upper) = (bounds.lower.0, bounds.upper.0);
        let is_decided = bounds.is_win() || bounds.is_loss();
        let is_endless = matches!(scale, Scale::Distance { is_endless: true, .. });
        // The test for the quickest win or the quickest loss that is not ruled out yet.
        let quickest = if upper > 0 && upper >= -lower { upper - 1 } else { lower };
        let threshold = match (self, goal) {
            (_, Goal::Reach(score)) => score.0 - 1,
            (Self::NearValue, Goal::Outcome) => -i32::from(value < 0),
            (Self::NearValue, _) => {
                // Most boards have only even scores, so an odd threshold parts two of them.
                let guess = ((scale.score(value).0 + 1) & !1).clamp(lower, upper);
                if guess > lower { guess - 1 } else { guess + 1 }
            }
            (Self::QuickestFirst, _) => quickest,
            (Self::UpperBoundFirst, _) => upper - 1,
            (Self::EarlyEndsFirst(early), Goal::Score) if !(is_endless && is_decided) => {
                early_end_threshold(lower, upper, early.0).unwrap_or(0)
            }
            (Self::EarlyEndsFirst(_), _) if is_decided => quickest,
            (Self::EarlyEndsFirst(_), _) => 0,
        };
        Score(threshold.clamp(lower, upper - 1))
    }
}

/// A test for a win or a loss that scores more than `early`, unless both are ruled out.
fn early_end_threshold(lower: i32, upper: i32, early: i32) -> Option<i32> {
    if upper > early && upper >= -lower && lower < early {
        // The next few plies in which we might win.
        Some(early.max(upper - EARLY_END_STEP))
    } else if lower < -early && upper > -early {
        // The same for the opponent.
        Some((-early - 1).min(lower + EARLY_END_STEP - 1))
    } else if lower >= early || upper <= -early {
        // The end is known to be early, so bisect.
        Some(lower + (upper - lower) / 2)
    } else {
        None
    }
}

/// The driver for proofs. If every move needs a score, it proves them one after another. Otherwise it works in rounds: each
/// tests the moves against one threshold, until a move passes or all have failed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proving {
    goal: Goal,
    threshold_order: ThresholdOrder,
    /// The move being tested.
    rank: usize,
    threshold: Score,
    /// The most that the moves which failed in this round can score.
    upper: Score,
}

impl Proving {
    pub(super) fn new(goal: Goal, threshold_order: ThresholdOrder) -> Self {
        Self { goal, threshold_order, rank: 0, threshold: Score::DRAW, upper: Score(-INFINITY) }
    }

    /// Begins a new round.
    pub(super) fn restart(&mut self) {
        *self = Self::new(self.goal, self.threshold_order);
    }

    pub(super) fn next(&mut self, root: &mut RootMoves, plan: &Plan) -> Step {
        let Some(&current) = root.moves.get(self.rank) else {
            return if plan.multi_pv == EVERY_MOVE { Step::Done } else { self.end_round(root) };
        };
        let threshold =
            |bounds| self.threshold_order.threshold(root.scale, self.goal, bounds, current.value);
        let needs_test = if plan.multi_pv != EVERY_MOVE {
            if self.rank == 0 {
                self.threshold = threshold(root.bounds);
            }
            current.bounds.upper > self.threshold
        } else if self.goal.is_met(current.bounds) {
            false
        } else {
            self.threshold = threshold(current.bounds);
            true
        };
        if needs_test {
            return Step::Search(current.mv, Window::null(root.scale.value(self.threshold), EXACT));
        }
        self.skip_move(root);
        Step::Continue
    }

    fn skip_move(&mut self, root: &RootMoves) {
        self.upper = self.upper.max(root.moves[self.rank].bounds.upper);
        self.rank += 1;
    }

    /// Every listed move has failed the test. If an unlisted one might pass, no more can be proven.
    fn end_round(&mut self, root: &mut RootMoves) -> Step {
        let upper = root.unlisted.map_or(self.upper, |bounds| self.upper.max(bounds.upper));
        if upper > self.threshold {
            return Step::Done;
        }
        root.bounds.narrow(Bounds::at_most(upper));
        self.restart();
        Step::Continue
    }

    /// Takes in the value of the search that [`next`](Self::next) asked for.
    pub(super) fn update(&mut self, root: &mut RootMoves, plan: &Plan, value: Value) {
        let score = root.scale.score(value);
        let passed = score > self.threshold;
        root.narrow(
            self.rank,
            if passed { Bounds::at_least(score) } else { Bounds::at_most(score) },
        );
        if root.scale.counts_points() {
            root.moves[self.rank].value = value;
        }
        if plan.multi_pv == EVERY_MOVE {
            return;
        }
        if passed {
            root.promote(self.rank, 0);
            self.restart();
        } else {
            self.skip_move(root);
        }
    }
}
