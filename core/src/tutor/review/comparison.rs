//! The played move against the best one: which of them to search next, and the grade.
//!
//! The two always get the same effort, unless one is proven. Then the other gets more, to prove it too.

use super::{Grade, Review};
use crate::Move;
use crate::bots::choice::Chance;
use crate::bots::request::Proof;
use crate::search::{Bounds, Goal, Scale, Score};

/// A move that loses this much of the chance in quick searches is checked by deep ones.
const SUSPICIOUS_LOSS: u32 = 400;
/// Against an estimate, a proven win or loss counts as no further than this from even. An estimate that
/// is already near it may only lack the same proof.
const PROOF_LEAD: u32 = 3_000;
/// In Reversi, a move that keeps a proven result but loses this many discs is an inaccuracy.
const MANY_DISCS: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    None,
    Quick,
    Deep,
    /// A search for a proof only.
    Proof,
}

/// What is known of one move, for the player who makes it.
#[derive(Clone, Copy)]
pub(super) struct RatedMove {
    pub(super) mv: Move,
    pub(super) bounds: Bounds,
    /// Its chance, unless it is proven.
    pub(super) estimate: u32,
    pub(super) effort: Effort,
}

impl RatedMove {
    pub(super) fn is_proven(self) -> bool {
        Goal::Outcome.is_met(self.bounds)
    }

    fn chance(self) -> u32 {
        let limit = |score: Score| match score.0 {
            ..0 => Chance::LOSS.0,
            0 => Chance::EVEN.0,
            1.. => Chance::WIN.0,
        };
        let estimate = self.estimate.clamp(1, Chance::WIN.0 - 1);
        estimate.clamp(limit(self.bounds.lower), limit(self.bounds.upper))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    Played,
    Best,
}

#[derive(Clone, Copy)]
pub(super) struct Comparison {
    /// What is proven of the position before the move. The two moves' bounds are on its scale.
    pub(super) position: Proof,
    pub(super) played: RatedMove,
    pub(super) best: RatedMove,
}

fn grade_of(loss: u32) -> Grade {
    match loss {
        ..500 => Grade::Good,
        500..1000 => Grade::Inaccuracy,
        1000..2000 => Grade::Mistake,
        _ => Grade::Blunder,
    }
}

impl Comparison {
    pub(super) fn get_mut(&mut self, which: Which) -> &mut RatedMove {
        if which == Which::Played { &mut self.played } else { &mut self.best }
    }

    fn loss(&self) -> u32 {
        self.best.chance().saturating_sub(self.played.chance())
    }

    /// The search that the comparison needs next, if any.
    pub(super) fn next_search(&self) -> Option<(Which, Effort)> {
        let both = [(Which::Played, self.played), (Which::Best, self.best)];
        let lacking = |effort| {
            let (which, _) = both.iter().find(|(_, it)| !it.is_proven() && it.effort < effort)?;
            Some((*which, effort))
        };
        let is_suspicious = self.loss() >= SUSPICIOUS_LOSS;
        let is_unequal = self.played.is_proven() != self.best.is_proven();
        if self.played.mv == self.best.mv {
            return None;
        }
        lacking(Effort::Quick)
            .or_else(|| lacking(Effort::Deep).filter(|_| is_suspicious))
            .or_else(|| lacking(Effort::Proof).filter(|_| is_suspicious && is_unequal))
    }

    /// Whether both moves lose, but a third may not.
    pub(super) fn needs_another_move(&self) -> bool {
        let both_lose = self.played.bounds.is_loss() && self.best.bounds.is_loss();
        both_lose && self.played.mv != self.best.mv && !self.position.bounds.is_loss()
    }

    /// The plies to the end after a move that is proven to win or to lose.
    pub(super) fn plies(&self, rated: RatedMove) -> Option<usize> {
        self.position.scale.plies(rated.bounds.nearest_draw()).map(|plies| plies as usize)
    }

    /// Whether the game is lost by the opponent's next move, if not sooner.
    pub(super) fn loses_at_once(&self, rated: RatedMove) -> bool {
        rated.bounds.is_loss() && self.plies(rated).is_some_and(|plies| plies <= 2)
    }

    /// Whether the move is wrong to anyone who sees the board, even if the result stays the same.
    fn is_plainly_wrong(&self) -> bool {
        let Self { played, best, .. } = *self;
        let wins_in = |it: RatedMove, most| {
            it.bounds.is_win() && self.plies(it).is_some_and(|plies| plies <= most)
        };
        match self.position.scale {
            Scale::Points { .. } => best.bounds.lower.0 - played.bounds.upper.0 >= MANY_DISCS,
            // In Connect6, a turn's second stone may still win.
            Scale::Distance { .. } => {
                (wins_in(best, 1) && !wins_in(played, 2))
                    || (self.loses_at_once(played) && !self.loses_at_once(best))
            }
        }
    }

    fn grade(&self) -> Grade {
        let Self { played, best, .. } = *self;
        let near_even = |it: RatedMove| {
            it.chance().clamp(Chance::EVEN.0 - PROOF_LEAD, Chance::EVEN.0 + PROOF_LEAD)
        };
        let certain_loss = match (best.is_proven(), played.is_proven()) {
            (true, false) => near_even(best).saturating_sub(played.chance()),
            (false, true) => best.chance().saturating_sub(near_even(played)),
            _ => self.loss(),
        };
        if played.mv == best.mv {
            Grade::Best
        } else if self.is_plainly_wrong() || grade_of(self.loss()) >= Grade::Inaccuracy {
            grade_of(certain_loss.min(self.loss())).max(Grade::Inaccuracy)
        } else if self.loss() > 0 || played.bounds.upper < best.bounds.lower {
            Grade::Good
        } else {
            Grade::Best
        }
    }

    /// The verdict, without a reason.
    pub(super) fn review(&self) -> Review {
        let (grade, played) = (self.grade(), self.played);
        let best = if grade == Grade::Best { played } else { self.best };
        // The best move that was found may lose where the position does not.
        let is_proven = self.position.bounds.is_loss() || !best.bounds.is_loss();
        Review {
            player: self.position.player,
            played: played.mv,
            best: best.mv,
            before: best.chance().max(played.chance()).max(u32::from(!is_proven)),
            after: played.chance(),
            grade,
            reason: None,
            count: 0,
            best_plies: self.plies(best),
            played_plies: self.plies(played),
        }
    }
}
