//! Closing in on exact scores, by asking only whether a score is above some number.

use super::probe::next_test;
use super::{Next, Phase, Root};
use crate::search::{EXACT, INFINITY, Query, Scale};

#[derive(Clone, Copy, Debug)]
pub(super) struct Proving {
    /// The move being asked about.
    rank: usize,
    /// The score that it is asked to exceed.
    test: i32,
    /// The most that any move asked so far can score.
    most: i32,
}

impl Proving {
    pub(super) fn new(root: &Root) -> Self {
        Self::beginning(root, 0)
    }

    /// A new round of questions from `rank`: of that move alone if each needs its own score, and
    /// otherwise of all until one passes.
    fn beginning(root: &Root, rank: usize) -> Self {
        let candidate = root.at(rank.min(root.order.len() - 1));
        let (least, most) = if root.plan.scores_all {
            (candidate.least, candidate.most)
        } else {
            (root.least, root.most)
        };
        let test = if least < most {
            next_test(root.scale, root.plan.outcome_first, (least, most), candidate.estimate)
        } else {
            most
        };
        Self { rank, test, most: -INFINITY }
    }

    /// The moves before this one have failed the test. If that proves them lost, it is the best hope.
    pub(super) fn best_rank(self, root: &Root) -> usize {
        let is_hope = !root.plan.scores_all && root.scale != Scale::Discs && root.at(0).most < 0;
        if is_hope && self.rank < root.order.len() && root.at(self.rank).most > root.at(0).most {
            self.rank
        } else {
            0
        }
    }

    pub(super) fn next(self, root: &mut Root) -> Next {
        if self.rank == root.order.len() {
            return self.end_round(root);
        }
        let candidate = *root.at(self.rank);
        let following = if root.plan.scores_all && candidate.least == candidate.most {
            self.after_scoring(root)
        } else if candidate.most > self.test {
            return Next::Ask(candidate.mv, Query::above(root.scale.value(self.test), EXACT));
        } else {
            Self { rank: self.rank + 1, most: self.most.max(candidate.most), ..self }
        };
        root.phase = Phase::Proving(following);
        Next::Skip
    }

    /// Every move has its score, or else has failed the test.
    fn end_round(self, root: &mut Root) -> Next {
        if root.plan.scores_all {
            root.most = root.least;
            return Next::Done;
        }
        root.most = root.most.min(self.most.max(root.least));
        self.ensure_best_is_first(root);
        root.phase = Phase::Proving(Self::beginning(root, 0));
        Next::Skip
    }

    /// Takes in the current move's exact score, and goes on to the next move.
    fn after_scoring(self, root: &mut Root) -> Self {
        let candidate = *root.at(self.rank);
        if candidate.least > root.at(0).least && root.value(&candidate) >= root.value(root.at(0)) {
            root.promote(self.rank);
        }
        root.least = root.least.max(candidate.least);
        Self::beginning(root, self.rank + 1)
    }

    /// The first move must be one that is proven to reach the position's lower bound.
    fn ensure_best_is_first(self, root: &mut Root) {
        if root.at(0).least < root.least
            && let Some(rank) =
                (0..root.plan.breadth).find(|&rank| root.at(rank).least == root.least)
        {
            root.promote(rank);
        }
    }

    pub(super) fn learn(self, root: &mut Root, value: i32) {
        let (scale, score) = (root.scale, root.scale.score(value));
        let candidate = root.at_mut(self.rank);
        let passed = score > self.test;
        if passed {
            candidate.least = score;
        } else {
            candidate.most = score;
        }
        if scale == Scale::Discs {
            candidate.estimate = value;
        }
        if root.plan.scores_all {
            root.phase = Phase::Proving(Self::beginning(root, self.rank));
        } else if passed {
            root.least = score;
            root.promote(self.rank);
            root.phase = Phase::Proving(Self::beginning(root, 0));
        }
    }
}
