//! Restarting a game, from the standard start or from any position.

use super::Game;
use crate::Player;
use crate::base::error::Result;
use crate::rules::line::CELLS_PER_UNDO;
use crate::rules::setup::{Note, Setup};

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
    /// only at the start. A wall's cell is empty. A variant begins with no captures, any block open to
    /// play in, and the pieces on lower cells as the older ones; [`read_position`](Self::read_position) can set
    /// those. Under an opening rule, any position but the start comes after the opening.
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
        self.set_up(cells, to_move, &Note::default())
    }

    /// [`set_position`](Self::set_position) with a variant's note.
    pub(crate) fn set_up(
        &mut self,
        cells: &[Option<Player>],
        to_move: Option<Player>,
        note: &Note,
    ) -> Result<()> {
        let setup = Setup { cells, to_move, note, plies: self.capacity };
        setup.check(&self.rules)?;
        self.outcome = self.state.set_up(&setup)?;
        self.moves.clear();
        (self.ply, self.is_set_up, self.reason) = (0, true, None);
        Ok(())
    }
}
