//! Which moves are legal, and why the others are not.

use super::Game;
use crate::base::error::{Error, ErrorKind::*, Result, error};
use crate::rules::names::name;
use crate::rules::state::{Illegal, LegalMoves};
use crate::{Move, Outcome, Player};
use core::num::NonZeroU64;

impl Game {
    /// Every legal move in ascending order: none once the game is over, and only [`Move::PASS`] for
    /// a player with no other.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        LegalMoves::new(
            &*self.state,
            if self.outcome.is_none() { self.rules.move_chunks() } else { 0 },
        )
    }

    /// For the C ABI: the legal moves as the bits of a word, if the board has a fast way to find them and there are any.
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
        if self.rules.gravity
            && self.outcome.is_none()
            && col < self.rules.cols()
            && let Some(row) = self.state.landing_row(col)
        {
            return Ok(Move::at(self.rules.shape.cell(row, col)));
        }
        Err(self.drop_refusal(col))
    }

    /// Why no piece can be dropped in `col`.
    #[cold]
    fn drop_refusal(&self, col: usize) -> Error {
        if !self.rules.gravity {
            return error!(
                NoGravity,
                "cannot drop in column {}: this game has no gravity", col as isize
            );
        }
        match self.check_column(col) {
            Err(error) => error,
            Ok(()) => error!(ColumnFull, "column {col} is full"),
        }
    }

    /// Refuses a move in `col` if the game is over or has no such column.
    pub(super) fn check_column(&self, col: usize) -> Result<()> {
        self.check_in_play()?;
        let last = self.rules.cols() - 1;
        if col <= last {
            return Ok(());
        }
        Err(error!(OffBoard, "column {} is off the board: columns are 0 to {last}", col as isize))
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<()> {
        let result = match self.outcome {
            None => return Ok(()),
            Some(Outcome::Won(Player::First)) => "player 1 won",
            Some(Outcome::Won(Player::Second)) => "player 2 won",
            Some(Outcome::Draw) => "it is a draw",
        };
        Err(error!(GameOver, "the game is over: {result}"))
    }

    #[inline]
    pub(super) fn check_turn(&self, player: Player) -> Result<()> {
        self.check_in_play()?;
        if player == self.state.to_move() {
            return Ok(());
        }
        let (player, turn) = (player.number(), player.opponent().number());
        Err(error!(OutOfTurn, "player {player} is out of turn: player {turn} is to move"))
    }

    /// Explains why `mv` is illegal.
    #[cold]
    pub(crate) fn refusal(&self, mv: Move) -> Error {
        if let Err(over) = self.check_in_play() {
            return over;
        }
        let (illegal, player) = (self.state.check(mv), self.state.to_move().number());
        if mv == Move::PASS {
            return error!(CannotPass, "player {player} cannot pass while there is a cell to play");
        }
        if let Err(off_board) = self.rules.check_move(mv) {
            return off_board;
        }
        let mut buffer = [0; _];
        let name = name(&self.rules, mv, &mut buffer);
        if let Err(Illegal::Forbidden(rule)) = illegal {
            return error!(Forbidden, "{name} is forbidden: {rule}").with_reason(rule);
        }
        // With gravity a move's name is only its column, so the message leaves it out.
        let (name, at) = if self.rules.gravity { ("", "") } else { (name, " at ") };
        let (row, col) = self.rules.shape.locate(mv.index());
        let cell = format_args!("{name}{at}row {row}, column {col}");
        if let Some(owner) = self.piece(row, col) {
            error!(Occupied, "{cell} is occupied by player {}", owner.number())
        } else if self.rules.is_wall(mv.index()) {
            error!(OffBoard, "{cell} is off the board: it is a wall").with_reason("it is a wall")
        } else if illegal != Err(Illegal::FlipsNothing) {
            let landing = self.state.landing_row(col).unwrap_or(0);
            error!(Floating, "a piece at {cell} would float: it lands in row {landing}")
        } else if self.is_legal(Move::PASS) {
            error!(
                MustPass,
                "player {player} must pass: {cell} flips nothing, nor does any other cell"
            )
        } else {
            error!(FlipsNothing, "{cell} flips nothing for player {player}")
        }
    }
}
