//! What is known of each legal move, and which question to ask next.
//!
//! A search first [estimates](estimate) the moves at ever greater depths, and then [proves](prove)
//! their exact scores. Each answer is taken in with a bounded amount of work, so that a position
//! with a million moves can be sliced like any other.

mod estimate;
mod probe;
mod prove;
mod ranking;
mod unlisted;

use super::{Bounds, Candidate, Query, Scale, Search};
use crate::Move;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::Random;
use alloc::vec::Vec;
use estimate::Estimating;
use prove::Proving;

/// What is to be proven of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProofGoal {
    Score,
    /// The same, but win, draw or loss first.
    OutcomeThenScore,
    Outcome,
    /// Whether it is at least this.
    Reach(i32),
}

impl ProofGoal {
    pub(crate) fn is_met(self, (least, most): Bounds) -> bool {
        match self {
            Self::Score | Self::OutcomeThenScore => least == most,
            Self::Outcome => least == most || least > 0 || most < 0,
            Self::Reach(score) => least >= score || most < score,
        }
    }
}

/// How the moves are to be judged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// Whether every move needs a score of its own, or only the best.
    pub(crate) scores_all: bool,
    pub(crate) goal: ProofGoal,
    /// The deepest estimate.
    pub(crate) max_depth: i32,
    pub(crate) may_prove: bool,
    /// How many of the best ordered moves are estimated.
    pub(crate) breadth: usize,
    pub(crate) noise: i32,
    /// Whether to ignore the opponent's threats.
    pub(crate) is_careless: bool,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Estimating(Estimating),
    Proving(Proving),
    Done,
}

/// The next thing for the search to do.
pub(crate) enum Request {
    Ask(Move, Query),
    /// Nothing yet: call again.
    Skip,
    /// [Admit](Root::admit) a move, and call again.
    Admit,
    Done,
}

pub(crate) struct Root {
    plan: Plan,
    scale: Scale,
    /// The first `listed` in ascending order of move, and so too the others.
    candidates: Vec<Candidate>,
    listed: usize,
    unlisted: Option<Candidate>,
    /// Indices of `candidates`, the best so far first.
    order: Vec<u32>,
    /// Where every move needs a score, their values so far at the current depth.
    pending: Vec<i32>,
    /// The bounds on the position's own exact score.
    least: i32,
    most: i32,
    /// The most that any move could score that is too dull to be estimated.
    most_of_rest: i32,
    /// How many moves are not proven to be worse than another.
    contenders: usize,
    phase: Phase,
}

impl Root {
    pub(crate) fn new(
        mut candidates: Vec<Candidate>,
        unlisted: Option<Candidate>,
        scale: Scale,
        plan: Plan,
        mut random: Random,
    ) -> Result<Self> {
        let all = || candidates.iter().chain(&unlisted);
        let least = all().map(|candidate| candidate.least).max().unwrap_or(0);
        let most = all().map(|candidate| candidate.most).max().unwrap_or(0);
        let is_beaten = |candidate: &Candidate| candidate.most <= least && candidate.least < least;
        let contenders = all().filter(|candidate| !is_beaten(candidate)).count();
        if plan.noise > 0 {
            candidates.iter_mut().for_each(|candidate| {
                candidate.noise += random.below(plan.noise as usize + 1) as i16
            });
        }
        let mut order = memory::with_capacity(candidates.len())?;
        order.extend(0..candidates.len() as u32);
        // A win in one comes first, and a move that allows one last, before any search.
        let rank = |&index: &u32| {
            let candidate @ Candidate { ordering: [attack, defence], noise, .. } =
                candidates[index as usize];
            let noise = i32::from(if plan.max_depth == 0 { noise } else { noise & 1 });
            let wins = candidate.least == most && most > 0;
            let (is_sound, defence) = if plan.is_careless {
                (true, defence.min(attack))
            } else {
                (!is_beaten(&candidate), defence)
            };
            (!wins, !is_sound, -(attack + defence + noise), index)
        };
        let breadth = plan.breadth.min(order.len());
        if breadth < order.len() {
            order.select_nth_unstable_by_key(breadth, rank);
            // The rest go back in order, as selection leaves them differently from one Rust to another.
            let last = rank(&order[breadth]);
            let rest = (0..candidates.len() as u32).filter(|index| rank(index) >= last);
            order[breadth..].iter_mut().zip(rest).for_each(|(slot, index)| *slot = index);
        }
        order[..breadth].sort_unstable_by_key(rank);
        let most_of_rest = order[breadth..]
            .iter()
            .map(|&index| candidates[index as usize].most)
            .chain(unlisted.map(|rest| rest.most))
            .fold(least, i32::max);
        let mut root = Self {
            most_of_rest,
            plan: Plan { breadth, ..plan },
            scale,
            listed: candidates.len(),
            unlisted,
            candidates,
            order,
            pending: memory::with_capacity(if plan.scores_all { breadth } else { 0 })?,
            least,
            most,
            contenders,
            phase: Phase::Done,
        };
        if plan.max_depth > 0 {
            root.phase = Phase::Estimating(Estimating::FIRST);
        } else {
            root.stop_estimating();
        }
        Ok(root)
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let mut pending = memory::with_capacity(self.pending.capacity())?;
        pending.extend(&self.pending);
        Ok(Self {
            candidates: memory::copied(&self.candidates)?,
            order: memory::copied(&self.order)?,
            pending,
            ..*self
        })
    }

    fn at(&self, rank: usize) -> &Candidate {
        &self.candidates[self.order[rank] as usize]
    }

    fn at_mut(&mut self, rank: usize) -> &mut Candidate {
        &mut self.candidates[self.order[rank] as usize]
    }

    /// Makes the move at `rank` the best.
    fn promote(&mut self, rank: usize) {
        if rank < self.plan.breadth {
            self.order[..=rank].rotate_right(1);
        } else {
            self.order.swap(0, rank);
        }
    }

    fn sort_by_estimate(&mut self) {
        let candidates = &self.candidates;
        self.order[..self.plan.breadth]
            .sort_unstable_by_key(|&index| (-candidates[index as usize].estimate, index));
    }

    /// The bounds on the position's own exact score, as the search for one best move keeps them.
    fn bounds(&self) -> Bounds {
        (self.least, self.most)
    }

    /// A move's estimate, within what is proven of it.
    fn value(&self, candidate: &Candidate) -> i32 {
        candidate
            .estimate
            .clamp(self.scale.value(candidate.least), self.scale.value(candidate.most))
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn is_estimating(&self) -> bool {
        matches!(self.phase, Phase::Estimating(_))
    }

    /// Whether more search could only change how soon the game ends, or there is no choice to make.
    pub(crate) fn is_decided(&self) -> bool {
        self.contenders == 1 || (self.scale != Scale::Discs && (self.least > 0 || self.most < 0))
    }

    /// Goes on to proving, if the plan allows it.
    pub(crate) fn stop_estimating(&mut self) {
        self.phase =
            if self.plan.may_prove { Phase::Proving(Proving::new(self)) } else { Phase::Done };
    }

    pub(crate) fn next(&mut self, search: &dyn Search) -> Request {
        match self.phase {
            _ if !self.plan.scores_all && self.plan.goal.is_met(self.bounds()) => Request::Done,
            Phase::Estimating(state) => state.next(self, search),
            Phase::Proving(state) => state.next(self),
            Phase::Done => Request::Done,
        }
    }

    /// Takes in the answer to the latest question.
    pub(crate) fn learn(&mut self, query: Query, value: i32) {
        match self.phase {
            Phase::Estimating(state) => state.learn(self, query, value),
            Phase::Proving(state) => state.learn(self, value),
            Phase::Done => {}
        }
    }
}
