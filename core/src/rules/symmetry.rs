//! The rotations and reflections of a board.

use super::state::Extra;
use super::{GameId, Rules, ultimate};
use crate::Move;
use crate::base::shape::Shape;

/// A rotation or reflection of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    shape: Shape,
    mirrors_cols: bool,
    mirrors_rows: bool,
    transposes: bool,
}

impl Symmetry {
    /// The symmetries that preserve the board's shape and its gravity. The identity comes first.
    pub(crate) fn of_board(rules: &Rules) -> impl Iterator<Item = Self> + Clone + use<> {
        let Rules { shape, gravity, .. } = *rules;
        let can_turn = !gravity && shape.rows > 1;
        let all = (0..8).map(move |bits| Self {
            shape,
            mirrors_cols: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        });
        all.filter(move |it| {
            (!it.mirrors_cols || shape.cols > 1)
                && (!it.mirrors_rows || can_turn)
                && (!it.transposes || (can_turn && shape.rows == shape.cols))
        })
    }

    /// What a position's extra state becomes. Only Ultimate's refers to a place on the board.
    pub(crate) fn extra_image(self, rules: &Rules, extra: Extra) -> Extra {
        match rules.game {
            GameId::Ultimate => ultimate::image(extra, |cell| self.image(Move::at(cell)).index()),
            _ => extra,
        }
    }

    /// What a cell or a pop becomes. Any other move stays as it is.
    #[inline]
    pub fn image(self, mv: Move) -> Move {
        let shape = self.shape;
        let pops = if self.mirrors_rows || self.transposes { 0 } else { shape.cols };
        if mv.index() >= shape.cells() + pops {
            return mv;
        }
        let (mut row, mut col) = shape.locate(mv.index());
        if self.mirrors_cols {
            col = shape.cols - 1 - col;
        }
        if self.mirrors_rows {
            row = shape.rows - 1 - row;
        }
        Move::at(if self.transposes { shape.cell(col, row) } else { shape.cell(row, col) })
    }
}
