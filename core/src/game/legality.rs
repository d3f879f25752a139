//! Which moves are legal, and why the others are not.

use super::{Engine, Game};
use crate::base::bits::CellSet;
use crate::base::error::{Error, ErrorKind, Result};
use crate::reversi::Cells;
use crate::{Move, Outcome, Player};

/// The words of a set of cells, which one engine keeps and the other works out.
#[derive(Clone)]
enum Words<'a> {
    Kept(&'a [u64]),
    Found(Cells),
}

impl AsRef<[u64]> for Words<'_> {
    #[inline]
    fn as_ref(&self) -> &[u64] {
        match self {
            Self::Kept(words) => words,
            Self::Found(cells) => &cells.0,
        }
    }
}

impl Game {
    /// Every legal move in ascending order: none once the game is over, and only [`Move::PASS`] for
    /// a Reversi player with no placement.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let cells = CellSet(match &self.engine {
            _ if self.outcome.is_some() => Words::Kept(&[]),
            Engine::Line(line) => Words::Kept(line.open().0),
            Engine::Reversi(position) => Words::Found(position.placements(self.turn)),
        });
        let must_pass = self.outcome.is_none() && cells.first_from(0).is_none();
        must_pass.then_some(Move::PASS).into_iter().chain(cells.cells().map(Move::at))
    }

    /// Whether [`play`](Self::play) would accept `mv`.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        match &self.engine {
            _ if self.outcome.is_some() => false,
            Engine::Line(line) => line.open().contains(mv.index()),
            Engine::Reversi(position) if mv == Move::PASS => !position.board().can_place(self.turn),
            Engine::Reversi(position) => {
                mv.index() < self.rules.shape.cells()
                    && position.board().flips(mv.index(), self.turn).first_from(0).is_some()
            }
        }
    }

    /// The error that [`play`](Self::play) would give for `mv`, if any.
    #[inline]
    pub fn check_move(&self, mv: Move) -> Result<()> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refusal(mv)) }
    }

    /// The move that dropping a piece in `col` would be.
    #[inline]
    pub fn landing(&self, col: usize) -> Result<Move> {
        let (Engine::Line(line), true) = (&self.engine, self.rules.gravity()) else {
            let template = "cannot drop in column #: this game has no gravity";
            return Err(Error::new(ErrorKind::NoGravity, template, [col]));
        };
        self.check_in_play()?;
        if col >= self.rules.cols() {
            let template = "column # is off the board: columns are 0 to #";
            return Err(Error::new(ErrorKind::OffBoard, template, [col, self.rules.cols() - 1]));
        }
        match line.landing_row(col) {
            Some(row) => Ok(Move::at(self.rules.shape.cell(row, col))),
            None => Err(Error::new(ErrorKind::ColumnFull, "column # is full", [col])),
        }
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
        if player == self.turn {
            return Ok(());
        }
        let template = "player # is out of turn: player # is to move";
        Err(Error::new(ErrorKind::OutOfTurn, template, [player.number(), self.turn.number()]))
    }

    /// Why `mv`, which is not legal, is not.
    #[cold]
    pub(super) fn refusal(&self, mv: Move) -> Error {
        if let Err(over) = self.check_in_play() {
            return over;
        }
        let (shape, player) = (self.rules.shape, self.turn.number());
        if mv == Move::PASS {
            let template = "player # cannot pass while there is a cell to play";
            return Error::new(ErrorKind::CannotPass, template, [player]);
        }
        if let Err(off) = shape.check_cell(mv.index()) {
            return off;
        }
        let (row, col) = shape.locate(mv.index());
        if let Some(owner) = self.piece(row, col) {
            let template = "row #, column # is occupied by player #";
            return Error::new(ErrorKind::Occupied, template, [row, col, owner.number()]);
        }
        match &self.engine {
            Engine::Line(line) => {
                let template = "a piece at row #, column # would float: it lands in row #";
                Error::new(
                    ErrorKind::Floating,
                    template,
                    [row, col, line.landing_row(col).unwrap_or(0)],
                )
            }
            Engine::Reversi(_) if self.is_legal(Move::PASS) => {
                let template =
                    "player # must pass: row #, column # flips nothing, nor does any other cell";
                Error::new(ErrorKind::MustPass, template, [player, row, col])
            }
            Engine::Reversi(_) => {
                let template = "row #, column # flips nothing for player #";
                Error::new(ErrorKind::FlipsNothing, template, [row, col, player])
            }
        }
    }
}
