//! Which move is best so far, and the order of the others.

use super::Root;
use crate::Move;
use crate::search::{Candidate, Scale, WON};
use core::cmp::Reverse;

impl Root {
    /// The best move so far and its estimate, with the position's upper bound.
    pub(crate) fn best(&self) -> Candidate {
        if !self.plan.scores_all {
            let best = self.choice();
            return Candidate { estimate: self.value(best), most: self.most, ..*best };
        }
        let most = self.hints().map(|candidate| candidate.most).fold(i32::MIN, i32::max);
        let best = self.hints().min_by_key(|hint| self.rank(hint));
        Candidate { most, ..best.unwrap_or(*self.at(0)) }
    }

    /// The first in order that nothing speaks against. A search may end just after it has refuted its
    /// favourite, and before it has found another.
    fn choice(&self) -> &Candidate {
        let is_settled = self.least > 0 || self.plan.goal.is_met(self.bounds());
        let keeps_proof = |candidate: &&Candidate| !is_settled || candidate.least >= self.least;
        let sound = || (0..self.plan.breadth).map(|rank| self.at(rank)).filter(keeps_proof);
        let hopeful = sound().find(|it| it.most >= 0 && self.value(it) > -WON / 2);
        let unrefuted = || sound().find(|it| it.most >= 0);
        let slowest_loss = || match self.scale {
            Scale::Discs => sound().next(),
            _ => sound().min_by_key(|it| Reverse(it.most)),
        };
        match self.plan.is_careless {
            true => self.at(0),
            false => hopeful.or_else(unrefuted).or_else(slowest_loss).unwrap_or(self.at(0)),
        }
    }

    /// What is known of each candidate, and last of the [`unlisted`](Self::unlisted) move. One that has no
    /// estimate is taken to be as bad as the worst that has.
    pub(crate) fn hints(&self) -> impl Iterator<Item = Candidate> + Clone {
        let floor = self.floor();
        self.candidates
            .iter()
            .chain(&self.unlisted)
            .map(move |candidate| self.hint(candidate, floor))
    }

    pub(crate) fn find(&self, mv: Move) -> Option<Candidate> {
        Some(self.hint(&self.candidate(mv)?, self.floor()))
    }

    fn floor(&self) -> i32 {
        let estimated = (0..self.plan.breadth).map(|rank| self.at(rank)).filter(|it| it.depth > 0);
        estimated.map(|it| it.estimate).filter(|estimate| estimate.abs() < WON).min().unwrap_or(0)
    }

    fn hint(&self, candidate: &Candidate, floor: i32) -> Candidate {
        let estimate = if candidate.depth == 0 { floor } else { candidate.estimate };
        Candidate { estimate: self.value(&Candidate { estimate, ..*candidate }), ..*candidate }
    }

    /// A key that sorts hints best first: wins, then draws and estimates, then losses.
    pub(crate) fn rank(&self, hint: &Candidate) -> impl Ord + Copy + use<> {
        let class = i32::from(hint.least > 0) - i32::from(hint.most < 0);
        let value = match class {
            1 if self.scale != Scale::Discs => hint.least,
            -1 if self.scale != Scale::Discs => hint.most,
            _ => hint.estimate,
        };
        let [attack, defence] = hint.ordering;
        (Reverse((class, value, hint.least, hint.depth > 0, attack + defence)), hint.mv)
    }
}
