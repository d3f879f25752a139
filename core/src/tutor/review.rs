//! The review of a game. It goes from the last move to the first, so that proofs are carried back.

use crate::base::error::{ErrorKind, Result, error};
use crate::base::memory;
use crate::bots::analysis::Analysis;
use crate::bots::request::{Proof, Purpose, Request};
use crate::bots::series::{Series, SeriesRunner};
use crate::bots::{Bot, Choice, Limits};
use crate::{Game, Move, Player};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::time::Duration;

/// How long a move takes when it is given no limit.
const DEFAULT_TIME: Duration = Duration::from_millis(45);

/// How good a move was, by the chance that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No better move was found.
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

/// A review's verdict on one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Who moved.
    pub player: Player,
    /// What they played.
    pub played: Move,
    /// The best move. It is the played move if no better one was found.
    pub best: Move,
    /// Their [`chance`](Choice::chance) with the best move.
    pub before: u32,
    /// Their chance with the move that they played.
    pub after: u32,
    /// The grade of the difference.
    pub grade: Grade,
}

impl Review {
    fn new(player: Player, played: Choice, best: Choice) -> Self {
        // Unless both are exact, a lower proven score may only mean that less was proven.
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

/// Each move takes two searches. The first finds the best move, and the second compares it with the
/// played move at the same depth. The game stands before the move, which is the first of those undone.
struct Reviewer {
    plies: usize,
    /// For each of the two searches.
    limits: Limits,
    book: bool,
    /// The first search's result, once it is done.
    best: Option<Best>,
    /// What is proven of the position after the move.
    later: Option<Proof>,
    /// From the last move back.
    reviews: Vec<Review>,
}

struct Best {
    mv: Move,
    proof: Proof,
    /// The best move and the played one, in ascending order.
    rivals: ArrayVec<Move, 2>,
}

impl Bot {
    /// Starts to [`review`](Self::review) each move of a game's history, from the last to the first. The
    /// `limits` are for each move. Without any, a move takes up to 45 ms.
    pub fn start_review(&mut self, game: &Game, limits: Limits) -> Result<()> {
        Request::new(Purpose::Hints, limits, false).check()?;
        let limits = if limits.is_limited() { limits } else { limits.time(DEFAULT_TIME) };
        let (time, nodes) = (limits.time.map(|time| time / 2), limits.nodes.map(|nodes| nodes / 2));
        let reviewer = Reviewer {
            plies: game.history().len(),
            limits: Limits { time, nodes, ..limits },
            book: self.options.book,
            best: None,
            later: None,
            reviews: memory::with_capacity(game.history().len())?,
        };
        let mut game = game.try_clone()?;
        game.resume();
        let has_moves = game.undo().is_ok();
        self.start_series(SeriesRunner::new(reviewer, has_moves.then_some(game))?);
        Ok(())
    }

    /// The latest review's verdict on the move at `ply`, counted from 0, once it has reached that move.
    pub fn review(&self, ply: usize) -> Result<Review> {
        let Reviewer { plies, reviews, .. } = self.series("a review")?;
        if ply >= *plies {
            let ply = ply as isize;
            return Err(error!(
                ErrorKind::BadArgument,
                "there is no ply {ply}: the game that was reviewed has {plies} moves"
            ));
        }
        let unreached = || error!(ErrorKind::NoSearch, "the review has not got back to ply {ply}");
        reviews.get(plies - 1 - ply).copied().ok_or_else(unreached)
    }

    /// Each ply that the latest review has reached, in ascending order, with its verdict.
    pub fn reviews(&self) -> Result<impl Iterator<Item = (usize, Review)> + Clone> {
        let Reviewer { plies, reviews, .. } = self.series("a review")?;
        Ok((plies - reviews.len()..).zip(reviews.iter().rev().copied()))
    }
}

impl Series for Reviewer {
    fn request(&self, game: &Game) -> Request<'_> {
        let after_played = self.later.map(|proof| (game.undone()[0], proof));
        let purpose = if self.best.is_some() { Purpose::Hints } else { Purpose::BestMove };
        Request {
            search_moves: self.best.as_ref().map(|best| &best.rivals[..]),
            known: [after_played, self.best.as_ref().map(|best| (best.mv, best.proof))],
            ..Request::new(purpose, self.limits, self.book)
        }
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let (mut proof, mv) = (analysis.proof(), analysis.result().mv);
        let played = analysis.game.undone()[0];
        let Some(best) = self.best.take() else {
            let mut rivals = ArrayVec::from([played.min(mv), played.max(mv)]);
            rivals.truncate(if played == mv { 1 } else { 2 });
            self.best = Some(Best { mv, proof, rivals });
            return Ok(true);
        };
        self.reviews.push(Review::new(proof.player, analysis.hint(played)?, analysis.hint(mv)?));
        // Only the first search has seen every move.
        proof.bounds.upper = best.proof.bounds.upper;
        self.later = Some(proof);
        Ok(analysis.game.undo().is_ok())
    }
}
