//! Closing in on exact scores, by asking only whether a score is above some number.

use super::{Next, Phase, Root};
use crate::bots::search::{EXACT, INFINITY, Query, Scale};

/// With more free cells than this, asking who wins would never be answered.
const MOST_FREE_FOR_OUTCOME: i32 = 128;

/// With no more than this, every question is cheap, so the fewest are best.
const FEW_FREE: i32 = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Proving {
    /// The move being asked about.
    rank: usize,
    /// The score that it is asked to exceed.
    test: i32,
    /// The most that any move asked so far can score.
    most: i32,
}

/// The next number to test a score against, when it is from `least` to `most` and is thought to be
/// `guess`.
fn next_test(root: &Root, least: i32, most: i32, guess: i32) -> i32 {
    let Scale::Line { free } = root.scale else {
        // Every score is even, so an odd number parts them.
        let guess = (guess & !1).clamp(least, most);
        return if guess > least { guess - 1 } else { guess + 1 };
    };
    // A score far from 0 is an early end, and asking for one makes a shallow search. So try those
    // first, while they are much the cheaper, and then work outwards from 0.
    let is_open = least <= 0 && most >= 0;
    let far = free / 4;
    match () {
        () if root.plan.outcome_first && is_open => 0.min(most - 1),
        () if root.plan.outcome_first || free > MOST_FREE_FOR_OUTCOME => {
            if most > 0 && (least > 0 || most >= -least) { most - 1 } else { least }
        }
        () if free <= FEW_FREE => 0.clamp(least, most - 1),
        () if most > far && most >= -least && least < far => far.max(most - 4),
        () if least < -far && most > -far => (-far - 1).min(least + 3),
        () if least >= far || most <= -far => least + (most - least) / 2,
        () => 0.clamp(least, most - 1),
    }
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
            next_test(root, least, most, root.scale.shown(candidate.estimate) + 1)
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

    pub(super) fn next(mut self, root: &mut Root) -> Next {
        if self.rank == root.order.len() {
            root.most = root.most.min(self.most.max(root.least));
            if root.plan.scores_all {
                root.most = root.least;
                return Next::Done;
            }
            self.ensure_best_is_first(root);
            root.phase = Phase::Proving(Self::beginning(root, 0));
            return Next::Skip;
        }
        let candidate = *root.at(self.rank);
        if root.plan.scores_all && candidate.least == candidate.most {
            if candidate.least > root.at(0).least
                && root.value(&candidate) >= root.value(root.at(0))
            {
                root.promote(self.rank);
            }
            root.least = root.least.max(candidate.least);
            self = Self::beginning(root, self.rank + 1);
        } else if candidate.most > self.test {
            return Next::Ask(candidate.mv, Query::above(root.scale.value(self.test), EXACT));
        } else {
            (self.rank, self.most) = (self.rank + 1, self.most.max(candidate.most));
        }
        root.phase = Phase::Proving(self);
        Next::Skip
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
