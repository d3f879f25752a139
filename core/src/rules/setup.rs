//! A position given by its cells: its checks, and the side to move and outcome that it implies.

use super::Rules;
use super::opening::MAX_OPENING_PLIES;
use super::state::Extra;
use crate::base::{ErrorKind, Result, bail, error};
use crate::{Move, Outcome, Player};
use arrayvec::ArrayVec;

/// The greatest value of the key `keep`.
pub(crate) const MAX_KEEP: usize = 100;

/// What a position has beyond its cells and its side to move.
#[derive(Default, PartialEq)]
pub(crate) struct ExtraState {
    pub(crate) numbers: Extra,
    /// After an opening, whether the person who began has White.
    pub(crate) is_swapped: bool,
    /// Where pieces vanish, their cells. Each player's are in order from the oldest.
    pub(crate) order: ArrayVec<Move, { 2 * MAX_KEEP }>,
    /// In the middle of an opening, its moves so far.
    pub(crate) steps: ArrayVec<Move, MAX_OPENING_PLIES>,
}

pub(crate) struct Setup<'a> {
    /// Row after row from the top.
    pub(crate) cells: &'a [Option<Player>],
    pub(crate) to_move: Option<Player>,
    pub(crate) extra: &'a ExtraState,
    /// How many moves to [reserve](super::state::State::reserve) memory for.
    pub(crate) plies: usize,
}

impl Setup<'_> {
    /// Refuses cells that do not fit the board.
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let (cells, shape) = (self.cells, rules.shape);
        let (given, rows, cols, needed) = (cells.len(), shape.rows, shape.cols, shape.cells());
        if given != needed {
            bail!(
                BadSize,
                "the position has {given} cells, but a board of {rows} by {cols} has {needed}"
            );
        }
        let bad_piece = |kind, cell, fault| {
            let (row, col) = shape.locate(cell);
            Err(error!(kind, "the piece at row {row}, column {col} {fault}").at_index(cell))
        };
        if let Some(cell) = rules.walls().find(|&cell| cells[cell].is_some()) {
            return bad_piece(ErrorKind::BadPosition, cell, "is on a wall");
        }
        let floats = |&cell: &usize| {
            cells[cell].is_some() && rules.below(cell).is_some_and(|below| cells[below].is_none())
        };
        if rules.gravity
            && let Some(cell) = (0..needed).find(floats)
        {
            return bad_piece(ErrorKind::Floating, cell, "floats above an empty cell");
        }
        Ok(())
    }

    /// The pieces from the bottom up, so that placing them in order respects gravity.
    pub(super) fn pieces(&self) -> impl DoubleEndedIterator<Item = (usize, Player)> {
        self.cells.iter().enumerate().rev().filter_map(|(cell, &piece)| Some((cell, piece?)))
    }

    pub(super) fn counts(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.cells.iter().filter(|&&cell| cell == Some(player)).count())
    }

    /// The side to move as given, or else as `implied` by these `counts` of pieces.
    pub(super) fn side(&self, implied: Option<Player>, counts: [usize; 2]) -> Result<Player> {
        let [first, second] = counts;
        self.to_move.or(implied).ok_or_else(|| {
            error!(
                ErrorKind::NoSideToMove,
                "no side to move is given, and {first} pieces against {second} do not tell"
            )
        })
    }

    /// The side to move in a game in which each turn places one piece.
    pub(super) fn side_by_counts(&self, counts: [usize; 2]) -> Result<Player> {
        let implied = Player::BOTH.get(counts[0].wrapping_sub(counts[1])).copied();
        self.side(implied, counts)
    }
}

/// The outcome of a position, given a cell of a winning line for each player who has one.
pub(super) fn outcome(lines: [Option<usize>; 2], is_full: bool) -> Result<Option<Outcome>> {
    match lines {
        [Some(one), Some(other)] => Err(error!(
            ErrorKind::BadPosition,
            "both players have a winning line, which no game can reach"
        )
        .at_index(one.max(other))),
        [Some(_), None] => Ok(Some(Outcome::Won(Player::First))),
        [None, Some(_)] => Ok(Some(Outcome::Won(Player::Second))),
        [None, None] => Ok(is_full.then_some(Outcome::Draw)),
    }
}
