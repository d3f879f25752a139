//! Restarting a game, from the standard start or from any position.

use super::Game;
use crate::Player;
use crate::base::{Result, bail};
use crate::rules::line::CELLS_PER_UNDO;
use crate::rules::setup::{ExtraState, Setup};

impl Game {
    /// Goes back to the standard starting position, as a new game, forgetting any set-up and the tags.
    pub fn reset(&mut self) {
        // On a large board, undoing a few moves is faster than clearing every cell.
        if !self.is_set_up && self.ply < self.rules.shape.cells() / CELLS_PER_UNDO {
            while self.undo().is_ok() {}
        } else {
            self.outcome = self.state.reset();
        }
        self.moves.clear();
        self.tags.clear();
        (self.ply, self.is_set_up, self.reason) = (0, false, None);
    }

    /// Replaces the position with `cells`, row after row from the top, and clears the history and
    /// any ending. The tags stay.
    ///
    /// The position may be unbalanced, or already over. Floating pieces, and lines for both players,
    /// are refused. Without `to_move`, the piece counts must tell whose turn it is: in a line game,
    /// if they are level or the first player is one ahead; in Reversi, where passes hide the turn,
    /// only at the start. A wall's cell is empty. A variant begins with no captures, and any block open to
    /// play in. [`read_position`](Self::read_position) can set those. Use it also for a position in the middle
    /// of an opening rule, and where pieces vanish by age: cells alone cannot describe either.
    ///
    /// ```
    /// use gridrules_core::{Game, Player};
    ///
    /// let mut game = Game::new("tictactoe".parse()?)?;
    /// let mut cells = [None; 9];
    /// cells[4] = Some(Player::First);
    /// game.set_position(&cells, None)?;
    /// assert_eq!(game.to_move(), Some(Player::Second));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn set_position(
        &mut self,
        cells: &[Option<Player>],
        to_move: Option<Player>,
    ) -> Result<()> {
        self.set_up(cells, to_move, &ExtraState::default())
    }

    /// [`set_position`](Self::set_position) with extra state.
    pub(crate) fn set_up(
        &mut self,
        cells: &[Option<Player>],
        to_move: Option<Player>,
        extra: &ExtraState,
    ) -> Result<()> {
        let setup = Setup { cells, to_move, extra, plies: self.capacity };
        setup.check(&self.rules)?;
        if !extra.steps.is_empty() {
            return self.replay_opening(&setup);
        }
        self.outcome = self.state.set_up(&setup)?;
        self.moves.clear();
        (self.ply, self.is_set_up, self.reason) = (0, true, None);
        Ok(())
    }

    /// Goes to a position in the middle of an opening, by playing its steps from the start.
    fn replay_opening(&mut self, setup: &Setup<'_>) -> Result<()> {
        let mut game = Self::with_backend(self.rules, self.backend)?;
        for (count, &mv) in (1..).zip(&setup.extra.steps) {
            if let Err(why) = game.check_move(mv) {
                bail!(BadPosition, "step {count} is not legal: {}", why.reason());
            }
            game.play(mv)?;
        }
        let is_same = game.cells().eq(setup.cells.iter().copied())
            && setup.to_move.is_none_or(|side| side == game.stones().to_move());
        if !is_same || (setup.extra.is_swapped && !game.is_swapped()) {
            bail!(BadPosition, "steps= does not lead to these stones, colours and side to move");
        }
        *self = Self { tags: core::mem::take(&mut self.tags), ..game };
        Ok(())
    }
}
