//! Moves that a symmetry of the position makes equal. Only the lowest of each class is searched.

use crate::base::{Result, memory};
use crate::rules::symmetry::Symmetry;
use crate::search::RootMove;
use crate::{Game, Move};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// Whether the position is its own image.
fn is_symmetric(game: &Game, symmetry: Symmetry) -> bool {
    let rules = &game.rules;
    let image = |cell| symmetry.cell_image(cell);
    // If every piece is matched, so is every empty cell.
    (game.cells().enumerate())
        .all(|(cell, owner)| owner.is_none() || game.owner(image(cell)) == owner)
        && rules.walls().all(|cell| rules.is_wall(image(cell)))
        && symmetry.extra_image(rules, game.extra()) == game.extra()
        && game.state.history_key(&image) == game.state.history_key(&|cell| cell)
        // A position that has stood twice is a draw, but its image is not.
        && !game.state.may_have_repeated()
        && game.legal_moves().all(|mv| game.is_legal(symmetry.image(mv)))
}

#[derive(Default)]
pub(super) struct SymmetricMoves {
    symmetries: ArrayVec<Symmetry, { Symmetry::MAX_COUNT }>,
    /// The only moves that count, in ascending order, unless all do.
    search_moves: Option<Vec<Move>>,
}

impl SymmetricMoves {
    /// `search_moves`, if given, must be in ascending order.
    pub(super) fn new(game: &Game, search_moves: Option<&[Move]>) -> Result<Self> {
        let others = Symmetry::of_board(&game.rules).skip(1);
        Ok(Self {
            symmetries: others.filter(|&it| is_symmetric(game, it)).collect(),
            search_moves: search_moves.map(memory::copied).transpose()?,
        })
    }

    /// Leaves one move of each class, with all that is proven of any of them.
    pub(super) fn merge(&self, moves: &mut Vec<RootMove>) {
        for index in 0..moves.len() {
            let (RootMove { mv, bounds, .. }, searched) =
                (moves[index], self.searched(moves[index].mv));
            if searched != Some(mv)
                && let Ok(at) = moves.binary_search_by_key(&searched, |it| Some(it.mv))
            {
                moves[at].bounds.narrow(bounds);
            }
        }
        moves.retain(|it| self.searched(it.mv) == Some(it.mv));
    }

    fn counts(&self, mv: &Move) -> bool {
        self.search_moves.as_ref().is_none_or(|moves| moves.binary_search(mv).is_ok())
    }

    /// The images of `mv`, some perhaps twice.
    fn images(&self, mv: Move) -> impl Iterator<Item = Move> + Clone {
        self.symmetries.iter().map(move |it| it.image(mv)).filter(|image| self.counts(image))
    }

    /// The move that is searched in place of a legal one, if any is.
    pub(super) fn searched(&self, mv: Move) -> Option<Move> {
        self.counts(&mv).then(|| self.images(mv).fold(mv, Move::min))
    }

    /// A `searched` move and all that equal it, in ascending order.
    pub(super) fn class_of(&self, searched: Move) -> impl Iterator<Item = Move> + Clone {
        let next = move |last: &Move| self.images(searched).filter(|image| image > last).min();
        core::iter::successors(Some(searched), next)
    }
}
