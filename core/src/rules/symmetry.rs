//! The rotations and reflections of a board.

use super::state::Extra;
use super::{GameId, Rules, ultimate};
use crate::Move;
use crate::base::Topology;

/// The orders of the three dimensions. The first two leave the layers alone.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A rotation or reflection of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    topology: Topology,
    /// Which of the layers, the rows and the columns are reversed.
    mirrors: [bool; 3],
    /// A permutation of the dimensions, applied after the mirrors. `[0, 2, 1]` transposes each layer.
    order: [usize; 3],
}

impl Symmetry {
    /// A cube has this many.
    pub(crate) const MAX_COUNT: usize = 48;

    /// The symmetries that preserve the board's shape and its gravity. The identity comes first.
    pub(crate) fn of_board(rules: &Rules) -> impl Iterator<Item = Self> + Clone + use<> {
        let (topology, vertical) = (rules.topology(), rules.vertical());
        let (sides, order_count) =
            (topology.sides, if rules.layers() == 1 { 2 } else { ORDERS.len() });
        let all = ORDERS[..order_count].iter().flat_map(move |&order| {
            (0..8).map(move |bits| Self {
                topology,
                mirrors: [4, 2, 1].map(|it| bits & it != 0),
                order,
            })
        });
        // Only dimensions of equal length can be exchanged. One that is vertical, or has one cell, stays as it is.
        let is_fixed = move |dimension| sides[dimension] == 1 || vertical == Some(dimension);
        all.filter(move |it| {
            (0..3).all(|dimension| {
                let source = it.order[dimension];
                sides[source] == sides[dimension]
                    && !(is_fixed(dimension) && (it.mirrors[dimension] || source != dimension))
            })
        })
    }

    /// What a position's extra state becomes. Only Ultimate's refers to a place on the board.
    pub(crate) fn extra_image(self, rules: &Rules, extra: Extra) -> Extra {
        match rules.game {
            GameId::Ultimate => ultimate::image(extra, |cell| self.cell_image(cell)),
            _ => extra,
        }
    }

    #[inline]
    pub(crate) fn cell_image(self, cell: usize) -> usize {
        let (at, sides) = (self.topology.locate(cell), self.topology.sides);
        let place = |it: usize| if self.mirrors[it] { sides[it] - 1 - at[it] } else { at[it] };
        self.topology.cell(self.order.map(place))
    }

    /// What a cell or a pop becomes. Any other move stays as it is.
    #[inline]
    pub fn image(self, mv: Move) -> Move {
        let [layers, rows, cols] = self.topology.sides;
        let keeps_rows = !self.mirrors[1] && self.order == ORDERS[0];
        match mv.index().checked_sub(layers * rows * cols) {
            None => Move::at(self.cell_image(mv.index())),
            Some(col) if col < cols && keeps_rows => {
                Move::at(mv.index() - col + self.cell_image(col))
            }
            Some(_) => mv,
        }
    }
}
