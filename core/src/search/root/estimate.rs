//! Iterative deepening at the root.

use super::{Phase, Request, Root};
use crate::search::{EXACT, INFINITY, PLY, Query, Scale, Search, WON};

/// How a move is being asked about, from the cheapest question to the fullest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Is it better than the best, at a lesser depth?
    Trial,
    /// Is it better than the best?
    Test,
    /// What is it worth, if that is within `width` of its last value?
    Aspiration { last: i32, width: i32 },
    /// What is it worth?
    Measure,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Estimating {
    depth: i32,
    rank: usize,
    stage: Stage,
    /// The best value at this depth so far, noise included.
    best: i32,
    /// The most that any move seen at this depth can score.
    most: i32,
}

/// A move's value seldom changes by more from one depth to the next.
const USUAL_CHANGE: i32 = 200;

impl Estimating {
    pub(super) const FIRST: Self =
        Self { depth: PLY, rank: 0, stage: Stage::Measure, best: -INFINITY, most: -INFINITY };

    pub(super) fn next(self, root: &mut Root, search: &dyn Search) -> Request {
        if self.rank == root.plan.breadth {
            self.deepen(root, search);
            return Request::Skip;
        }
        let candidate = *root.at(self.rank);
        let to_beat =
            if self.best.abs() >= WON { self.best } else { self.best - i32::from(candidate.noise) };
        let alpha = if root.plan.scores_all { -INFINITY } else { to_beat };
        if candidate.least == candidate.most || root.scale.value(candidate.most) <= alpha {
            self.record(root, root.scale.value(candidate.most));
            return Request::Skip;
        }
        let query = match self.stage {
            Stage::Trial => {
                let ordering = candidate.ordering.iter().sum();
                Query::above(alpha, search.trial_depth(self.depth, self.rank, ordering))
            }
            Stage::Test => Query::above(alpha, self.depth),
            Stage::Aspiration { last, width } => {
                Query { depth: self.depth, alpha: last - width, beta: last + width }
            }
            Stage::Measure => Query { depth: self.depth, alpha, beta: INFINITY },
        };
        Request::Ask(candidate.mv, query)
    }

    pub(super) fn learn(self, root: &mut Root, query: Query, value: i32) {
        // In a line game, a win or a loss that the search shows is a proof at any depth.
        let scores_all = root.plan.scores_all;
        let (candidate, score) = (root.at_mut(self.rank), Scale::line_score(value));
        if score > 0 && value > query.alpha {
            candidate.least = candidate.least.max(score);
        } else if score < 0 && value < query.beta {
            candidate.most = candidate.most.min(score);
        }
        let stage = match self.stage {
            Stage::Trial if value > query.alpha && query.depth < self.depth => Stage::Test,
            Stage::Trial | Stage::Test if value > query.alpha => Stage::Measure,
            Stage::Aspiration { width, .. } if value <= query.alpha || value >= query.beta => {
                candidate.estimate = if scores_all { candidate.estimate } else { value };
                if score == 0 && width < 8 * USUAL_CHANGE {
                    Stage::Aspiration { last: value, width: 2 * width }
                } else {
                    Stage::Measure
                }
            }
            _ => return self.record(root, value),
        };
        root.phase = Phase::Estimating(Self { stage, ..self });
    }

    /// Takes `value` as the current move's, and goes on to the next.
    fn record(mut self, root: &mut Root, value: i32) {
        // Values from different depths do not compare, so hints change together, once all are in.
        if root.plan.scores_all {
            root.pending.push(value);
        }
        if !root.plan.scores_all || self.depth == PLY {
            self.publish(root, self.rank, value);
        }
        let candidate = *root.at(self.rank);
        let value = root.value(&candidate);
        let with_noise =
            if value.abs() >= WON { value } else { value + i32::from(candidate.noise) };
        root.least = root.least.max(candidate.least);
        self.most = self.most.max(candidate.most);
        if with_noise > self.best && !root.plan.scores_all {
            self.best = with_noise;
            root.promote(self.rank);
        }
        self.rank += 1;
        self.stage = if root.plan.scores_all { Stage::Measure } else { Stage::Trial };
        root.phase = Phase::Estimating(self);
    }

    fn publish(self, root: &mut Root, rank: usize, value: i32) {
        let candidate = root.at_mut(rank);
        (candidate.estimate, candidate.depth) = (value, (self.depth / PLY) as u8);
    }

    fn deepen(self, root: &mut Root, search: &dyn Search) {
        if root.plan.scores_all {
            (0..root.pending.len()).for_each(|rank| self.publish(root, rank, root.pending[rank]));
            root.pending.clear();
            root.sort_by_estimate();
        }
        root.most = root.most.min(self.most.max(root.most_of_rest));
        let is_proven = |rank| root.at(rank).least > 0 || root.at(rank).most < 0;
        let all_proven = root.scale != Scale::Discs && (0..root.plan.breadth).all(is_proven);
        let depth = search.deepen(self.depth, root.plan.may_prove);
        if all_proven || depth == EXACT || depth > root.plan.max_depth {
            root.stop_estimating();
        } else {
            let last = root.at(0).estimate;
            let stage = match depth > 4 * PLY && root.value(root.at(0)).abs() < WON {
                true => Stage::Aspiration { last, width: USUAL_CHANGE },
                false => Stage::Measure,
            };
            root.phase = Phase::Estimating(Self { depth, stage, ..Self::FIRST });
        }
    }
}
