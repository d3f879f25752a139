//! The result that a record states, and how it bears on the moves.

use super::replay::damaged;
use crate::base::error::Result;
use crate::base::span::Span;
use crate::{Game, Kind, Outcome, Player, Reason};

#[derive(Clone, Copy)]
pub(super) struct Verdict<'a> {
    pub(super) text: Span<'a>,
    pub(super) outcome: Outcome,
    pub(super) reason: Option<Reason>,
    /// The first player's lead in discs, if it is stated.
    pub(super) margin: Option<f64>,
    /// Whether the board need not have decided it.
    pub(super) has_komi: bool,
}

impl<'a> Verdict<'a> {
    pub(super) fn new(text: Span<'a>, outcome: Outcome) -> Self {
        Self { text, outcome, reason: None, margin: None, has_komi: false }
    }

    pub(super) fn by_margin(text: Span<'a>, margin: f64) -> Self {
        let outcome = match () {
            () if margin > 0.0 => Outcome::Won(Player::First),
            () if margin < 0.0 => Outcome::Won(Player::Second),
            () => Outcome::Draw,
        };
        Self { margin: Some(margin), ..Self::new(text, outcome) }
    }

    /// Ends a game whose moves have not. What the game then cannot show is kept in the tag `result`.
    pub(super) fn apply(&self, game: &mut Game) -> Result<()> {
        if game.outcome().is_none() {
            game.end(self.outcome, self.reason.unwrap_or(Reason::Unstated))?;
        }
        let agrees = game.outcome() == Some(self.outcome);
        if !agrees && self.reason.is_none() && !self.has_komi {
            let template = "the result is @, but the moves end otherwise under these rules";
            return Err(damaged(self.text, template));
        }
        let is_scored = game.rules().kind() == Kind::Reversi;
        if agrees && self.margin.is_none_or(|stated| !is_scored || stated == margin(game).into()) {
            return Ok(());
        }
        game.set_tag("result", self.text.as_str()).map_err(|error| self.text.locate(error))
    }
}

/// A number such as `+2.00`.
pub(super) fn decimal(text: Span<'_>) -> Option<f64> {
    text.as_str().parse().ok().filter(|number: &f64| number.is_finite())
}

/// The first player's lead at the end of a game of Reversi. To win early is to win the whole board.
pub(super) fn margin(game: &Game) -> i32 {
    let [first, second] = game.score();
    let lead = game.reason().map_or(first.abs_diff(second), |_| game.rules().playable_cells());
    match game.outcome() {
        Some(Outcome::Won(Player::First)) => lead as i32,
        Some(Outcome::Won(Player::Second)) => -(lead as i32),
        Some(Outcome::Draw) | None => 0,
    }
}
