//! The review of a game, from its last move to its first, so that proofs are carried back.

use super::job::Series;
use super::plan::{Proof, Question};
use super::thought::Thought;
use super::{Choice, Limits, Task};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::memory;
use crate::base::random::Random;
use crate::{Game, Move, Player};
use alloc::vec::Vec;
use core::time::Duration;

/// How long a move takes when it is given no limit.
const USUAL_TIME: Duration = Duration::from_millis(45);

/// How good a move was, by the chance that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No other move was found to be better.
    Best,
    /// Less than 500 of 10,000.
    Good,
    /// Less than 1,000.
    Inaccuracy,
    /// Less than 2,000.
    Mistake,
    /// 2,000 or more.
    Blunder,
}

/// What a review makes of one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Who moved.
    pub player: Player,
    /// What they played.
    pub played: Move,
    /// The best move, which is that one if none was better.
    pub best: Move,
    /// Their [`chance`](Choice::chance) with the best move.
    pub before: u32,
    /// Their chance with the move that they played.
    pub after: u32,
    /// What the difference comes to.
    pub grade: Grade,
}

impl Review {
    fn new(player: Player, played: Choice, best: Choice) -> Self {
        // Unless both are exact, a lesser proven score may only be a lesser proof.
        let is_worse = played.chance < best.chance
            || (played.exact && best.exact && played.score < best.score);
        let best = if is_worse { best } else { played };
        let grade = match best.chance - played.chance {
            _ if !is_worse => Grade::Best,
            ..500 => Grade::Good,
            500..1000 => Grade::Inaccuracy,
            1000..2000 => Grade::Mistake,
            _ => Grade::Blunder,
        };
        Self {
            player,
            played: played.mv,
            best: best.mv,
            before: best.chance,
            after: played.chance,
            grade,
        }
    }
}

/// Each move takes two searches: one for the best move, and one that weighs it and the played move at
/// the same depth.
pub(super) struct Reviewing {
    /// It stands before the move under review, which is the first of those undone.
    game: Game,
    plies: usize,
    /// For each of the two searches.
    limits: Limits,
    uses_book: bool,
    thought: Option<Thought>,
    /// What the first search found.
    best: Option<(Move, Proof)>,
    /// What is proven of the position after the move under review.
    later: Option<Proof>,
    /// From the last move back.
    reviews: Vec<Review>,
    is_done: bool,
}

impl Reviewing {
    pub(super) fn new(game: &Game, limits: Limits, uses_book: bool) -> Result<Self> {
        Question::new(Task::Solve, limits).check()?;
        let limits = if limits.has_bound() { limits } else { limits.time(USUAL_TIME) };
        let (time, nodes) = (limits.time.map(|time| time / 2), limits.nodes.map(|nodes| nodes / 2));
        let (plies, mut game) = (game.history().len(), game.try_clone()?);
        game.resume();
        let is_done = game.undo().is_err();
        Ok(Self {
            game,
            plies,
            limits: Limits { time, nodes, ..limits },
            uses_book,
            thought: None,
            best: None,
            later: None,
            reviews: memory::with_capacity(plies)?,
            is_done,
        })
    }

    pub(super) fn of(&self, ply: usize) -> Result<Review> {
        if ply >= self.plies {
            let template = "there is no ply #: the game that was reviewed has # moves";
            return Err(Error::new(ErrorKind::BadArgument, template, [ply, self.plies]));
        }
        let unreached =
            || Error::new(ErrorKind::NoSearch, "the review has not got back to ply #", [ply]);
        self.reviews.get(self.plies - 1 - ply).copied().ok_or_else(unreached)
    }
}

impl Series for Reviewing {
    fn current(&mut self) -> &mut Option<Thought> {
        &mut self.thought
    }

    fn begin(&mut self) -> Result<Option<Thought>> {
        let Some(&played) = self.game.undone().first().filter(|_| !self.is_done) else {
            return Ok(None);
        };
        let known = [self.later.map(|proof| (played, proof)), self.best];
        let first = Question {
            known,
            uses_book: self.uses_book,
            ..Question::new(Task::Choose, self.limits)
        };
        let pair = self.best.map(|(best, _)| [played.min(best), played.max(best)]);
        let question = match &pair {
            Some(pair) => Question { task: Task::Hints, among: Some(pair), ..first },
            None => first,
        };
        Thought::new(&self.game, &question, Random::new(0, 0)).map(Some)
    }

    fn finish(&mut self, thought: &Thought) -> Result<()> {
        let (mut proof, result) = (thought.proof(), thought.result());
        let Some((_, Proof { bounds: (_, most), .. })) = self.best.take() else {
            self.best = Some((result.mv, proof));
            return Ok(());
        };
        let played = thought.hint(self.game.undone()[0])?;
        self.reviews.push(Review::new(proof.player, played, thought.hint(result.mv)?));
        // Only the first search has seen every move.
        proof.bounds.1 = most;
        self.later = Some(proof);
        self.is_done = self.game.undo().is_err();
        Ok(())
    }

    fn stop(&mut self) {
        self.is_done = true;
    }
}
