//! Moves that a symmetry of the position makes equal. Only one of each kind is searched.

use crate::base::error::Result;
use crate::base::memory;
use crate::engines::pieces;
use crate::rules::symmetry::Symmetry;
use crate::search::Candidate;
use crate::{Game, Move};
use alloc::vec::Vec;

/// Whether the position is its own image.
fn holds(symmetry: Symmetry, game: &Game) -> bool {
    let (rules, shape) = (&game.rules, game.rules.shape);
    let image = |cell| symmetry.image(Move::at(cell)).index();
    let piece = |(row, col)| game.piece(row, col);
    // If all that stands on the board is matched, so are the empty cells.
    pieces(game).all(|(cell, player)| piece(shape.locate(image(cell))) == Some(player))
        && rules.walls().all(|cell| rules.is_wall(image(cell)))
        && symmetry.extra_image(rules, game.extra()) == game.extra()
        // A position that has stood twice is a draw, and its image is not.
        && !game.state.may_have_repeated()
        && ((!rules.gravity && game.legal_moves().count() == game.free_cells())
            || game.legal_moves().all(|mv| game.is_legal(symmetry.image(mv))))
}

/// The symmetries of a position, which make twins of its moves. The least of each set is searched.
#[derive(Default)]
pub(super) struct Twins {
    symmetries: Vec<Symmetry>,
    /// The only moves that count, in ascending order, unless all do.
    among: Option<Vec<Move>>,
}

impl Twins {
    pub(super) fn new(game: &Game, among: Option<&[Move]>) -> Result<Self> {
        let mut symmetries = memory::with_capacity(7)?;
        symmetries.extend(Symmetry::of_board(&game.rules).skip(1).filter(|&it| holds(it, game)));
        Ok(Self { symmetries, among: among.map(memory::copied).transpose()? })
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        let among = self.among.as_deref().map(memory::copied).transpose()?;
        Ok(Self { symmetries: memory::copied(&self.symmetries)?, among })
    }

    /// Takes out of the `candidates` those that are not searched.
    pub(super) fn set_aside(&self, candidates: &mut Vec<Candidate>) {
        for index in 0..candidates.len() {
            let (twin, searched) = (candidates[index], self.searched(candidates[index].mv));
            if searched != Some(twin.mv)
                && let Ok(at) = candidates.binary_search_by_key(&searched, |it| Some(it.mv))
            {
                candidates[at].narrow(twin.bounds());
            }
        }
        candidates.retain(|candidate| self.searched(candidate.mv) == Some(candidate.mv));
    }

    fn counts(&self, mv: &Move) -> bool {
        self.among.as_ref().is_none_or(|among| among.binary_search(mv).is_ok())
    }

    /// The other moves that are equal to `mv`, some perhaps twice.
    fn images(&self, mv: Move) -> impl Iterator<Item = Move> + Clone {
        self.symmetries.iter().map(move |it| it.image(mv)).filter(|image| self.counts(image))
    }

    /// The move that is searched for a legal one, if any is.
    pub(super) fn searched(&self, mv: Move) -> Option<Move> {
        self.counts(&mv).then(|| self.images(mv).fold(mv, Move::min))
    }

    /// A move that is `searched`, and then its twins in ascending order.
    pub(super) fn of(&self, searched: Move) -> impl Iterator<Item = Move> + Clone {
        let next = move |last: &Move| self.images(searched).filter(|image| image > last).min();
        core::iter::successors(Some(searched), next)
    }
}
