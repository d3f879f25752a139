//! The moves of a vast board that are too dull to list. One candidate stands for them all, and they
//! join the others in ascending order, each only when a proof needs it.

use super::{Phase, Proving, Root};
use crate::Move;
use crate::base::error::Result;
use crate::base::memory;
use crate::search::Candidate;

impl Root {
    /// The least move that is not yet a candidate, with what is known of every such move.
    pub(crate) fn unlisted(&self) -> Option<Candidate> {
        self.unlisted
    }

    /// Whether `mv` has been a candidate from the start.
    pub(crate) fn lists(&self, mv: Move) -> bool {
        self.candidates[..self.listed].binary_search_by_key(&mv, |it| it.mv).is_ok()
    }

    /// Makes a candidate of the [`unlisted`](Self::unlisted) move, and has the `next` stand for the rest.
    pub(crate) fn admit(&mut self, next: Option<Move>) -> Result<()> {
        let Some(candidate) = self.unlisted else { return Ok(()) };
        let index = self.candidates.len();
        memory::reserve_one(&mut self.order)?;
        memory::push(&mut self.candidates, candidate)?;
        self.order.push(index as u32);
        self.unlisted = next.map(|mv| Candidate { mv, ..candidate });
        if self.plan.scores_all {
            self.phase = Phase::Proving(Proving::beginning(self, index));
        }
        Ok(())
    }

    /// What is known of a move that is searched.
    pub(super) fn candidate(&self, mv: Move) -> Option<Candidate> {
        let runs = [&self.candidates[..self.listed], &self.candidates[self.listed..]];
        let find = |run: &[Candidate]| Some(run[run.binary_search_by_key(&mv, |it| it.mv).ok()?]);
        runs.into_iter().find_map(find).or(self.unlisted.map(|rest| Candidate { mv, ..rest }))
    }
}
