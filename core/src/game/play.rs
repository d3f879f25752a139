//! Making moves and taking them back.

use super::Game;
use crate::base::{Result, bail, check_on_board};
use crate::rules::state::Played;
use crate::{Move, Outcome, Player};

impl Game {
    /// Plays a move for the side to move, and returns the outcome if it ends the game. The moves that
    /// could be redone are forgotten.
    #[cfg_attr(not(gridrules_small), inline(always))]
    pub fn play(&mut self, mv: Move) -> Result<Option<Outcome>> {
        let ply = self.ply;
        if ply == self.capacity {
            self.reserve(2 * ply)?;
        }
        if !self.make_move(mv) {
            return Err(self.refusal(mv));
        }
        self.moves.truncate(ply);
        self.moves.push(mv);
        Ok(self.outcome)
    }

    /// Plays `mv` if it is `player`'s turn. A server uses this for a client's move.
    #[inline(never)]
    pub fn play_as(&mut self, mv: Move, player: Player) -> Result<Option<Outcome>> {
        self.check_turn(player)?;
        self.play(mv)
    }

    /// Plays at (`row`, `col`) if it is `player`'s turn.
    pub fn place(&mut self, row: usize, col: usize, player: Player) -> Result<Option<Outcome>> {
        self.check_turn(player)?;
        check_on_board(row, col, self.rules.rows(), self.rules.cols())?;
        self.play_as(Move::at(self.rules.shape.cell(row, col)), player)
    }

    /// Drops a piece in a column, in a game with gravity. A cube has a peg for each cell of a layer instead.
    #[inline]
    pub fn drop_piece(&mut self, col: usize) -> Result<Option<Outcome>> {
        self.play(self.landing(col)?)
    }

    /// In PopOut, pulls out the bottom piece of a column. That is the move `rows * cols + col`.
    ///
    /// ```
    /// let mut game = gridrules_core::Game::new("popout".parse()?)?;
    /// game.read_moves("44")?;
    /// game.pop_piece(3)?;
    /// assert_eq!(game.pieces(), [0, 1]);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn pop_piece(&mut self, col: usize) -> Result<Option<Outcome>> {
        self.check_column(col)?;
        if !self.rules.has_pops() {
            bail!(OffBoard, "cannot pop column {col}: this game has no pops");
        }
        self.play(Move::at(self.rules.shape.cells() + col))
    }

    /// Plays all of `moves` or none. An error's position is the index of the move that was refused.
    pub fn play_all(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<Option<Outcome>> {
        self.all_or_nothing(|draft| {
            let play = |(index, mv)| draft.play(mv).map_err(|error| error.at_index(index));
            moves.into_iter().enumerate().try_for_each(play)
        })?;
        Ok(self.outcome)
    }

    /// Keeps the moves that `work` plays only if it succeeds.
    pub(crate) fn all_or_nothing(
        &mut self,
        work: impl FnOnce(&mut Draft<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut draft = Draft { redo: self.ply..self.moves.len(), game: self };
        work(&mut draft)?;
        if draft.game.moves.len() > draft.redo.end {
            draft.game.moves.drain(draft.redo.clone());
            draft.redo.end = draft.game.moves.len();
        }
        Ok(())
    }

    /// Takes back the [ending](Self::end) if there is one, and else the last move. A pass is a move like
    /// any other.
    #[inline]
    pub fn undo(&mut self) -> Result<()> {
        if self.resume() {
            return Ok(());
        }
        let Some(mv) = self.last_move() else {
            bail!(NothingToUndo, "there is no move to undo");
        };
        self.unmake_move(mv);
        Ok(())
    }

    /// Takes back `player`'s last turn and all that followed it, so that they can choose again. A turn
    /// may be several moves, and a pass does not count as one. After a swap, `player` is the colour held now.
    /// The moves can be redone.
    ///
    /// ```
    /// use gridrules_core::{Game, Player};
    ///
    /// let mut game = Game::new("connect6".parse()?)?;
    /// game.read_moves("j10 a1 a2 k10 l10")?;
    /// game.undo_turn(Player::Second)?;
    /// assert_eq!(game.write_moves().to_string(), "j10");
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn undo_turn(&mut self, player: Player) -> Result<()> {
        let (ply, outcome, mut start) = (self.ply, self.outcome, None);
        let seat = self.seat(player);
        // A move's player is known only once it is undone, so this undoes one too many and redoes it.
        while let Some(mv) = self.last_move() {
            self.unmake_move(mv);
            if mv != Move::PASS && self.seat_to_move() == seat {
                start = Some(self.ply);
            } else if start.is_some() {
                break;
            }
        }
        while self.ply < start.unwrap_or(ply) {
            self.redo()?;
        }
        if start.is_none() {
            self.outcome = outcome;
            let player = player.number();
            bail!(NothingToUndo, "player {player} has no turn to take back");
        }
        self.reason = None;
        Ok(())
    }

    /// Plays again the move that was undone last.
    pub fn redo(&mut self) -> Result<()> {
        let Some(&mv) = self.undone().first() else {
            bail!(NothingToRedo, "there is no move to redo");
        };
        self.make_move(mv);
        Ok(())
    }

    /// Discards the moves that could be redone.
    pub(crate) fn forget_undone(&mut self) {
        self.moves.truncate(self.ply);
    }

    /// Makes `mv` if it is legal, without adding it to `moves`.
    #[cfg_attr(not(gridrules_small), inline(always))]
    fn make_move(&mut self, mv: Move) -> bool {
        if self.outcome.is_some() {
            return false;
        }
        let Played::Legal(outcome) = self.state.play(mv) else { return false };
        (self.outcome, self.ply) = (outcome, self.ply + 1);
        true
    }

    #[inline]
    fn unmake_move(&mut self, mv: Move) {
        (self.outcome, self.ply) = (None, self.ply - 1);
        self.state.undo(mv);
    }
}

/// A transaction of moves, for [`Game::all_or_nothing`]. They are stored after the moves that can be
/// redone. Dropping the draft undoes them, unless they were committed.
pub(crate) struct Draft<'a> {
    game: &'a mut Game,
    /// Where the moves that can be redone lie in `game.moves`.
    redo: core::ops::Range<usize>,
}

impl Draft<'_> {
    /// The position after the moves so far. Its history is not up to date.
    pub(crate) fn game(&self) -> &Game {
        self.game
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<()> {
        if self.game.moves.len() == self.game.capacity {
            self.game.reserve(2 * self.game.capacity)?;
        }
        if !self.game.make_move(mv) {
            return Err(self.game.refusal(mv));
        }
        self.game.moves.push(mv);
        Ok(())
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        while self.game.moves.len() > self.redo.end
            && let Some(mv) = self.game.moves.pop()
        {
            self.game.unmake_move(mv);
        }
    }
}
