//! Which moves are legal, and why the others are not.

use super::Game;
use crate::ErrorKind::*;
use crate::base::{Error, Result, bail, error};
use crate::rules::names::name;
use crate::rules::state::{Illegal, LegalMoves};
use crate::rules::{GameId, renju};
use crate::{Foul, Move, Outcome, Phase, Player};
use core::num::NonZeroU64;

impl Game {
    /// Every legal move in ascending order: none once the game is over, and only [`Move::PASS`] for
    /// a player with no other. A pass and an opening's choices are negative, so they come first.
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

    /// Whether the side to move can only pass, under rules where a record may leave that out.
    pub(crate) fn has_implied_pass(&self) -> bool {
        !self.rules.passes && self.is_legal(Move::PASS)
    }

    /// Why Renju forbids a cell to Black, if it is free and forbidden. It does not matter whose turn it is.
    ///
    /// ```
    /// use gridrules_core::{Foul, Game};
    ///
    /// let mut game = Game::new("renju".parse()?)?;
    /// game.read_moves("h8 a1 i8 a3 j9 a5 j10")?;
    /// let j8 = game.read_move("j8")?.cell().unwrap();
    /// assert!(game.forbidden_cells().eq([j8]));
    /// assert_eq!(game.foul(j8), Some(Foul::DoubleThree));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn foul(&self, cell: usize) -> Option<Foul> {
        let (rules, shape) = (&self.rules, self.rules.shape);
        let piece = |cell| self.owner(cell);
        let is_on_board =
            rules.game == GameId::Renju && cell < shape.cells() && !rules.is_wall(cell);
        let lines = |cell, axis| renju::Line::through(rules, piece, cell, axis);
        (is_on_board && piece(cell).is_none()).then(|| renju::foul(&lines, cell))?
    }

    /// The cells that have a [`foul`](Self::foul), in ascending order.
    pub fn forbidden_cells(&self) -> impl Iterator<Item = usize> + Clone {
        let cells = if self.rules.game == GameId::Renju { self.rules.shape.cells() } else { 0 };
        (0..cells).filter(|&cell| self.foul(cell).is_some())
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
            && let stacks = self.rules.stacks()
            && col < stacks.cols
            && let Some(row) = self.state.landing_row(col)
        {
            return Ok(Move::at(stacks.cell(row, col)));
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
        let last = self.rules.stacks().cols - 1;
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
        if self.rules.opening.is_some() {
            let [player, turn] = [player, player.opponent()].map(Player::colour);
            bail!(OutOfTurn, "{player} is out of turn: whoever now has {turn} is to move");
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
        if mv == Move::PASS && self.phase() == Phase::Play {
            let cause = if self.rules.passes {
                "a game begins with a stone"
            } else {
                "there is a move to play"
            };
            return error!(CannotPass, "player {player} cannot pass: {cause}").with_reason(cause);
        }
        if mv != Move::PASS
            && let Err(off_board) = self.rules.check_move(mv)
        {
            return off_board;
        }
        let name = name(&self.rules, mv);
        if let Err(Illegal::Forbidden(rule)) = illegal {
            let kind = if mv == Move::PASS { CannotPass } else { Forbidden };
            return error!(kind, "{name} is forbidden: {rule}").with_reason(rule);
        }
        // With gravity a move's name is only its column, so the message leaves it out.
        let (name, at) = if self.rules.gravity { ("", "") } else { (&*name, " at ") };
        let (row, col) = self.rules.shape.locate(mv.index());
        let cell = format_args!("{name}{at}row {row}, column {col}");
        if let Some(owner) = self.piece(row, col) {
            error!(Occupied, "{cell} is occupied by player {}", owner.number())
        } else if self.rules.is_wall(mv.index()) {
            error!(OffBoard, "{cell} is off the board: it is a wall").with_reason("it is a wall")
        } else if illegal != Err(Illegal::FlipsNothing) {
            let landing = self.landing(self.rules.stacks().locate(mv.index()).1);
            let landing = landing.map_or(0, |it| self.rules.shape.locate(it.index()).0);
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
