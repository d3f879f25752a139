//! Ending a game by resignation, time, agreement or forfeit.

use super::Game;
use crate::base::{ErrorKind, Result, error};
use crate::{Outcome, Player};

/// Why a game ended while it could have gone on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The loser gave up.
    Resigned = 1,
    /// The loser ran out of time, or in a draw both players did.
    OutOfTime = 2,
    /// The players settled the result.
    Agreed = 3,
    /// The loser broke a rule, or left.
    Forfeited = 4,
    /// A record stops early, and gives the result but not why.
    Unstated = 5,
}

impl Game {
    /// Ends a game in play. Like a move, this discards the moves that could be redone, and
    /// [`undo`](Self::undo) takes it back. The position, its hash and its score stay as they are.
    ///
    /// A resignation or a forfeit has a loser, so a draw for either reason is a `BadArgument`.
    ///
    /// ```
    /// use gridrules_core::{ErrorKind, Game, Outcome, Player, Reason};
    ///
    /// let mut game = Game::new("connect4".parse()?)?;
    /// game.end(Outcome::Won(Player::Second), Reason::OutOfTime)?;
    /// assert_eq!(game.drop_piece(3).unwrap_err().kind(), ErrorKind::GameOver);
    /// assert_eq!(Game::load(game.save()?.to_string())?.reason(), Some(Reason::OutOfTime));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn end(&mut self, outcome: Outcome, reason: Reason) -> Result<()> {
        let cause = match (outcome, reason) {
            (Outcome::Draw, Reason::Resigned) => "resignation",
            (Outcome::Draw, Reason::Forfeited) => "forfeit",
            _ => return self.restore_ending(outcome, reason),
        };
        Err(error!(ErrorKind::BadArgument, "a game cannot be drawn by {cause}: name the winner"))
    }

    /// As [`end`](Self::end), but accepts every pair, because a stored game may hold any.
    pub(crate) fn restore_ending(&mut self, outcome: Outcome, reason: Reason) -> Result<()> {
        self.check_in_play()?;
        self.moves.truncate(self.ply);
        (self.outcome, self.reason) = (Some(outcome), Some(reason));
        Ok(())
    }

    /// Why the game was [ended](Self::end), unless it is in play or ended on the board.
    #[inline]
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// Takes back the ending, and says whether there was one.
    #[inline]
    pub(crate) fn resume(&mut self) -> bool {
        let was_ended = self.reason.take().is_some();
        if was_ended {
            self.outcome = None;
        }
        was_ended
    }

    /// The outcome on the board, ignoring any [ending](Self::end).
    #[inline]
    pub(crate) fn board_outcome(&self) -> Option<Outcome> {
        self.outcome.filter(|_| self.reason.is_none())
    }

    /// The side to move on the board, ignoring any ending.
    pub(crate) fn board_turn(&self) -> Option<Player> {
        self.board_outcome().is_none().then(|| self.state.to_move())
    }
}
