//! Closing in on exact scores, by asking only whether a score is above some number.

use super::probe::next_test;
use super::{Phase, Request, Root};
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
    pub(super) fn beginning(root: &Root, rank: usize) -> Self {
        let candidate = root.at(rank.min(root.order.len() - 1));
        let bounds = if root.plan.scores_all { candidate.bounds() } else { root.bounds() };
        let test = match root.plan.goal.is_met(bounds) {
            true => INFINITY,
            false => next_test(root.scale, root.plan.goal, bounds, candidate.estimate),
        };
        Self { rank, test, most: -INFINITY }
    }

    pub(super) fn next(self, root: &mut Root) -> Request {
        if self.rank == root.order.len() {
            return self.end_round(root);
        }
        let candidate = *root.at(self.rank);
        let following = if root.plan.scores_all && root.plan.goal.is_met(candidate.bounds()) {
            Self::beginning(root, self.rank + 1)
        } else if candidate.most > self.test {
            return Request::Ask(candidate.mv, Query::above(root.scale.value(self.test), EXACT));
        } else {
            Self { rank: self.rank + 1, most: self.most.max(candidate.most), ..self }
        };
        root.phase = Phase::Proving(following);
        Request::Skip
    }

    /// Every candidate has its score, or else has failed the test.
    fn end_round(self, root: &mut Root) -> Request {
        let rest = root.unlisted.map(|rest| rest.bounds());
        if root.plan.scores_all {
            return if rest.is_none_or(|it| root.plan.goal.is_met(it)) {
                Request::Done
            } else {
                Request::Admit
            };
        }
        let most_of_rest = rest.map_or(-INFINITY, |(_, most)| most);
        if most_of_rest > self.test {
            return Request::Admit;
        }
        root.most = root.most.min(self.most.max(most_of_rest).max(root.least));
        root.phase = Phase::Proving(Self::beginning(root, 0));
        Request::Skip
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
