//! The review of a game: a grade for each move, and a reason for each bad one.

mod comparison;
mod fault;
mod reviewer;

pub use fault::Fault;

use crate::base::{ErrorKind, Result, bail, error};
use crate::bots::{Bot, Limits};
use crate::{Game, Move, Player};
use alloc::vec::Vec;
use reviewer::Reviewer;

/// How good a move was, mostly by the chance that it gave away. docs/tutor.md has the exceptions.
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
    /// Who moved. Under an opening rule, this is the colour that the person has at the end.
    pub player: Player,
    /// What they played.
    pub played: Move,
    /// The best move. It is the played move if no better one was found.
    pub best: Move,
    /// Their [`chance`](crate::bots::Choice::chance) with the best move.
    pub before: u32,
    /// Their chance with the move that they played.
    pub after: u32,
    /// How good the move was.
    pub grade: Grade,
    /// What was wrong with an inaccuracy, a mistake or a blunder, if the board shows it.
    pub reason: Option<Fault>,
    /// The number N of that reason, or 0 if it has none.
    pub count: usize,
    /// The [`plies`](crate::bots::Choice::plies) to the end of the game with the best move, if proven.
    pub best_plies: Option<usize>,
    /// The same with the move that was played.
    pub played_plies: Option<usize>,
}

/// What a game can show of an inaccuracy, a mistake or a blunder. For any other move the lists are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The best play after the move that was played. It begins with the reply.
    pub refutation: Vec<Move>,
    /// The best play instead. It begins with the best move.
    pub better_line: Vec<Move>,
    /// The cells that the [reason](Review::reason) is about, in ascending order.
    pub cells: Vec<usize>,
}

impl Bot {
    /// Starts to [`review`](Self::review) each move of a game's history, from the last to the first. The
    /// `limits` are for each move. Without any, the review is the same every time and on every machine.
    pub fn start_review(&mut self, game: &Game, limits: Limits) -> Result<()> {
        self.start_series(Reviewer::start(game, limits, self.options.book)?);
        Ok(())
    }

    /// The latest review's verdict on the move at `ply`, counted from 0, once it has reached that move.
    pub fn review(&self, ply: usize) -> Result<Review> {
        Ok(self.reviewed(ply)?.0)
    }

    /// The lines and cells that explain the [`review`](Self::review) of the move at `ply`.
    pub fn explanation(&self, ply: usize) -> Result<&Explanation> {
        Ok(&self.reviewed(ply)?.1)
    }

    /// Each ply that the latest review has reached, in ascending order, with its verdict.
    pub fn reviews(&self) -> Result<impl Iterator<Item = (usize, Review)> + Clone> {
        let Reviewer { plies, reviews, .. } = self.series("a review")?;
        Ok((plies - reviews.len()..).zip(reviews.iter().rev().map(|it| it.0)))
    }

    fn reviewed(&self, ply: usize) -> Result<&(Review, Explanation)> {
        let Reviewer { plies, reviews, .. } = self.series("a review")?;
        if ply >= *plies {
            let ply = ply as isize;
            bail!(
                BadArgument,
                "there is no ply {ply}: the game that was reviewed has {plies} moves"
            );
        }
        let unreached = || error!(ErrorKind::NoSearch, "the review has not got back to ply {ply}");
        reviews.get(plies - 1 - ply).ok_or_else(unreached)
    }
}
