//! A position that is set up, and what its pieces imply.

use super::Rules;
use super::state::Note;
use crate::base::error::{Error, ErrorKind, Result};
use crate::{Outcome, Player};

pub(crate) struct Setup<'a> {
    /// Row after row from the top.
    pub(crate) cells: &'a [Option<Player>],
    pub(crate) to_move: Option<Player>,
    pub(crate) note: Note,
    /// How many moves there must be [room](super::state::State::reserve) for.
    pub(crate) plies: usize,
}

impl Setup<'_> {
    /// Refuses cells that do not fit the board.
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let (cells, shape) = (self.cells, rules.shape);
        if cells.len() != shape.cells() {
            let template = "the position has # cells, but a board of # by # has #";
            let numbers = [cells.len(), shape.rows, shape.cols, shape.cells()];
            return Err(Error::new(ErrorKind::BadSize, template, numbers));
        }
        let fault = |kind, template, cell| {
            Err(Error::new::<2>(kind, template, shape.locate(cell).into()).at_index(cell))
        };
        if let Some(cell) = rules.walls().find(|&cell| cells[cell].is_some()) {
            return fault(
                ErrorKind::BadPosition,
                "the piece at row #, column # is on a wall",
                cell,
            );
        }
        let floats = |(piece, below): (&Option<_>, &Option<_>)| piece.is_some() && below.is_none();
        if rules.gravity
            && let Some(cell) = cells.iter().zip(&cells[shape.cols..]).position(floats)
        {
            let template = "the piece at row #, column # floats above an empty cell";
            return fault(ErrorKind::Floating, template, cell);
        }
        Ok(())
    }

    /// From the bottom up, so that nothing floats on the way.
    pub(super) fn pieces(&self) -> impl DoubleEndedIterator<Item = (usize, Player)> {
        self.cells.iter().enumerate().rev().filter_map(|(cell, &piece)| Some((cell, piece?)))
    }

    pub(super) fn counts(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.cells.iter().filter(|&&cell| cell == Some(player)).count())
    }

    /// The side to move as given, or else as `implied` by these `counts` of pieces.
    pub(super) fn side(&self, implied: Option<Player>, counts: [usize; 2]) -> Result<Player> {
        let template = "no side to move is given, and # pieces against # do not tell";
        (self.to_move.or(implied))
            .ok_or_else(|| Error::new(ErrorKind::NoSideToMove, template, counts))
    }

    /// The side to move in a game whose players have placed so many pieces, one a turn.
    pub(super) fn side_by_counts(&self, counts: [usize; 2]) -> Result<Player> {
        let implied = Player::BOTH.get(counts[0].wrapping_sub(counts[1])).copied();
        self.side(implied, counts)
    }
}

/// The outcome of a position, given a cell of a winning line for each player who has one.
pub(super) fn outcome(lines: [Option<usize>; 2], is_full: bool) -> Result<Option<Outcome>> {
    match lines {
        [Some(one), Some(other)] => {
            let template = "both players have a winning line, which no game can reach";
            Err(Error::new(ErrorKind::BadPosition, template, []).at_index(one.max(other)))
        }
        [Some(_), None] => Ok(Some(Outcome::Won(Player::First))),
        [None, Some(_)] => Ok(Some(Outcome::Won(Player::Second))),
        [None, None] => Ok(is_full.then_some(Outcome::Draw)),
    }
}
