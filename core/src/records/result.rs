//! The result that a record states, checked against its moves.

use crate::base::{Result, Span};
use crate::text::bad_text;
use crate::{Game, Kind, Outcome, Player, Reason};

#[derive(Clone, Copy)]
pub(super) struct GameResult<'a> {
    pub(super) text: Span<'a>,
    pub(super) outcome: Outcome,
    pub(super) reason: Option<Reason>,
    /// The first player's lead in discs, if it is stated.
    pub(super) margin: Option<f64>,
    /// With komi, the winner need not be the player with more discs.
    pub(super) has_komi: bool,
}

impl<'a> GameResult<'a> {
    pub(super) fn new(text: Span<'a>, outcome: Outcome) -> Self {
        Self { text, outcome, reason: None, margin: None, has_komi: false }
    }

    pub(super) fn by_margin(text: Span<'a>, margin: f64) -> Self {
        let winner = if margin > 0.0 { Player::First } else { Player::Second };
        let outcome = if margin == 0.0 { Outcome::Draw } else { Outcome::Won(winner) };
        Self { margin: Some(margin), ..Self::new(text, outcome) }
    }

    /// Ends `game` if it is still in play. If its winner or margin differs from this result, the
    /// record's words are kept in the tag `result`.
    pub(super) fn apply(&self, game: &mut Game) -> Result<()> {
        if game.outcome().is_none() {
            game.restore_ending(self.outcome, self.reason.unwrap_or(Reason::Unstated))?;
        }
        let agrees = game.outcome() == Some(self.outcome);
        if !agrees && self.reason.is_none() && !self.has_komi {
            let text = self.text;
            return Err(bad_text!(
                text,
                "the result is {text}, but the moves end otherwise under these rules"
            ));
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

/// The first player's lead at the end of a game of Reversi. An early win counts as the whole board.
pub(super) fn margin(game: &Game) -> i32 {
    let [first, second] = game.score();
    let lead = game.reason().map_or(first.abs_diff(second), |_| game.rules().playable_cells());
    match game.outcome() {
        Some(Outcome::Won(Player::First)) => lead as i32,
        Some(Outcome::Won(Player::Second)) => -(lead as i32),
        Some(Outcome::Draw) | None => 0,
    }
}
