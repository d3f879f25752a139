//! Which moves are legal, and why the others are not.

use super::Game;
use crate::base::error::{Error, ErrorKind, Result, error};
use crate::rules::names;
use crate::rules::state::{Illegal, LegalMoves};
use crate::{Move, Outcome, Player};
use core::num::NonZeroU64;

impl Game {
    /// Every legal move in ascending order: none once the game is over, and only [`Move::PASS`] for
    /// a player with no other.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        LegalMoves::new(&*self.state, if self.outcome.is_none() { self.rules.pages() } else { 0 })
    }

    /// For the C ABI: the legal moves as the bits of a word, if there are some and that is the quicker way.
    #[doc(hidden)]
    #[inline(always)]
    pub fn few_moves(&self) -> Option<NonZeroU64> {
        NonZeroU64::new(if self.outcome.is_none() { self.state.few_moves() } else { 0 })
    }

    /// Whether [`play`](Self::play) would accept `mv`.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.outcome.is_none() && self.state.check(mv).is_ok()
    }

    /// The error that [`play`](Self::play) would give for `mv`, if any.
    #[inline]
    pub fn check_move(&self, mv: Move) -> Result<()> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refusal(mv)) }
    }

    /// The move that dropping a piece in `col` would be.
    #[inline]
    pub fn landing(&self, col: usize) -> Result<Move> {
        if !self.rules.gravity() {
            let template = "cannot drop in column #: this game has no gravity";
            return Err(Error::new(ErrorKind::NoGravity, template, [col]));
        }
        self.check_in_play()?;
        self.check_column(col)?;
        match self.state.landing_row(col) {
            Some(row) => Ok(Move::at(self.rules.shape.cell(row, col))),
            None => Err(Error::new(ErrorKind::ColumnFull, "column # is full", [col])),
        }
    }

    #[inline]
    pub(super) fn check_column(&self, col: usize) -> Result<()> {
        let cols = self.rules.cols();
        if col < cols {
            return Ok(());
        }
        let (col, last) = (col as isize, cols - 1);
        Err(error!(ErrorKind::OffBoard, "column {col} is off the board: columns are 0 to {last}"))
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<()> {
        match self.outcome {
            None => Ok(()),
            Some(Outcome::Won(winner)) => Err(Error::new(
                ErrorKind::GameOver,
                "the game is over: player # won",
                [winner.number()],
            )),
            Some(Outcome::Draw) => {
                Err(Error::new(ErrorKind::GameOver, "the game is over: it is a draw", []))
            }
        }
    }

    pub(super) fn check_turn(&self, player: Player) -> Result<()> {
        self.check_in_play()?;
        let turn = self.state.to_move();
        if player == turn {
            return Ok(());
        }
        let template = "player # is out of turn: player # is to move";
        Err(Error::new(ErrorKind::OutOfTurn, template, [player.number(), turn.number()]))
    }

    /// Why `mv`, which is not legal, is not.
    #[cold]
    pub(crate) fn refusal(&self, mv: Move) -> Error {
        if let Err(over) = self.check_in_play() {
            return over;
        }
        let (illegal, player) = (self.state.check(mv), self.state.to_move().number());
        if let Err(Illegal::Forbidden(rule)) = illegal {
            let error = Error::new(ErrorKind::Forbidden, "~ is forbidden: $", []);
            return error.naming(rule).quoting(names::name(&self.rules, mv, &mut [0; _]));
        }
        if mv == Move::PASS {
            let template = "player # cannot pass while there is a cell to play";
            return Error::new(ErrorKind::CannotPass, template, [player]);
        }
        if let Err(off) = self.rules.check_move(mv) {
            return off;
        }
        let (row, col) = self.rules.shape.locate(mv.index());
        let error = if let Some(owner) = self.piece(row, col) {
            let template = "~row #, column # is occupied by player #";
            Error::new(ErrorKind::Occupied, template, [row, col, owner.number()])
        } else if self.rules.is_wall(mv.index()) {
            let template = "~row #, column # is off the board: $";
            Error::new(ErrorKind::OffBoard, template, [row, col]).naming("it is a wall")
        } else if illegal != Err(Illegal::FlipsNothing) {
            let template = "a piece at row #, column # would float: it lands in row #";
            let landing = self.state.landing_row(col).unwrap_or(0);
            Error::new(ErrorKind::Floating, template, [row, col, landing])
        } else if self.is_legal(Move::PASS) {
            let template =
                "player # must pass: ~row #, column # flips nothing, nor does any other cell";
            Error::new(ErrorKind::MustPass, template, [player, row, col])
        } else {
            let template = "~row #, column # flips nothing for player #";
            Error::new(ErrorKind::FlipsNothing, template, [row, col, player])
        };
        // The caller may know the cell by its name. With gravity, a move's name is only its column.
        if self.rules.gravity {
            return error;
        }
        error.quoting(names::name(&self.rules, mv, &mut [0; _])).quoting(" at ")
    }
}
