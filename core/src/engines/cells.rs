//! The cells that an engine must look at to set up its own board.

use crate::base::bits::{Bitset, CellSet};
use crate::base::shape::Shape;
use crate::{Game, Player};

/// The cell and the owner of each piece of a game in play, with no look at most of the free cells.
pub(crate) fn pieces(game: &Game) -> impl Iterator<Item = (usize, Player)> {
    let shape = game.rules.shape;
    let piece = move |(row, col)| Some((shape.cell(row, col), game.piece(row, col)?));
    let (piles, pages) =
        if game.rules.gravity { (shape.cols, 0) } else { (0, game.rules.move_chunks()) };
    let pile = move |col| (0..shape.rows).rev().map_while(move |row| piece((row, col)));
    let closed = move |page| {
        let cells = CellSet(game.state.moves(page).0.map(|open| !open)).cells();
        cells
            .map(move |cell| page * Bitset::CAPACITY + cell)
            .take_while(move |&cell| cell < shape.cells())
    };
    let placed = (0..pages).flat_map(closed).filter_map(move |cell| piece(shape.locate(cell)));
    (0..piles).flat_map(pile).chain(placed)
}

/// The cells on the edge of a board, where every line begins and ends.
pub(super) fn edge(Shape { rows, cols, .. }: Shape) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(step).map(move |col| (row, col))
    })
}
