//! Moves that a symmetry of the position makes equal. Only one of each kind is searched.

use crate::base::error::Result;
use crate::base::memory;
use crate::rules::symmetry::Symmetry;
use crate::search::Candidate;
use crate::{Game, Move};
use alloc::vec::Vec;

/// Whether the position is its own image.
fn holds(symmetry: Symmetry, game: &Game) -> bool {
    let (rules, shape) = (&game.rules, game.rules.shape);
    let content = |mv: Move| {
        let (row, col) = shape.locate(mv.index());
        (game.piece(row, col), rules.is_wall(mv.index()))
    };
    // If all that stands on the board is matched, so are the empty cells.
    let is_matched =
        |at| content(at) == (None, false) || content(at) == content(symmetry.image(at));
    // A pop may have left positions behind that can be repeated, and their images not.
    game.history().iter().all(|mv| mv.cell().is_none_or(|cell| cell < shape.cells()))
        && (0..shape.cells()).map(Move::at).all(is_matched)
        && game.legal_moves().all(|mv| game.is_legal(symmetry.image(mv)))
}

/// The moves that are not searched, each after the one that is searched in its stead.
#[derive(Default)]
pub(super) struct Twins {
    by_searched: Vec<(Move, Move)>,
    by_twin: Vec<(Move, Move)>,
}

impl Twins {
    /// Takes out of the `candidates` those that have an image earlier among them.
    pub(super) fn set_aside(candidates: &mut Vec<Candidate>, game: &Game) -> Result<Self> {
        let mut found =
            Symmetry::of_board(&game.rules).skip(1).filter(|&it| holds(it, game)).fuse();
        let symmetries = [(); 7].map(|()| found.next());
        if symmetries.iter().all(Option::is_none) {
            return Ok(Self::default());
        }
        let mut by_twin = Vec::new();
        for index in 0..candidates.len() {
            let twin = candidates[index];
            let mut images = symmetries.map(|it| it.map_or(twin.mv, |it| it.image(twin.mv)));
            images.sort_unstable();
            // Candidates ascend by at least one, which leaves few places to look on an emptyish board.
            let find = |mv: Move| {
                let from = index.saturating_sub(twin.mv.index() - mv.index());
                let near = &candidates[from..index.min(mv.index() + 1)];
                near.binary_search_by_key(&mv, |it| it.mv).ok().map(|at| from + at)
            };
            if let Some(first) = images.into_iter().take_while(|&mv| mv < twin.mv).find_map(find) {
                candidates[first].narrow(twin.bounds());
                memory::push(&mut by_twin, (candidates[first].mv, twin.mv))?;
            }
        }
        let mut twins = by_twin.iter().map(|&(_, twin)| twin).peekable();
        candidates.retain(|candidate| twins.next_if_eq(&candidate.mv).is_none());
        let mut by_searched = memory::copied(&by_twin)?;
        by_searched.sort_unstable();
        Ok(Self { by_searched, by_twin })
    }

    /// The move that is searched for `mv`.
    pub(super) fn searched(&self, mv: Move) -> Move {
        self.by_twin
            .binary_search_by_key(&mv, |&(_, twin)| twin)
            .map_or(mv, |at| self.by_twin[at].0)
    }

    /// A move that is `searched`, and then its twins.
    pub(super) fn of(&self, searched: Move) -> impl Iterator<Item = Move> + Clone {
        let from = self.by_searched.partition_point(|pair| pair.0 < searched);
        let pairs = self.by_searched[from..].iter().take_while(move |pair| pair.0 == searched);
        [searched].into_iter().chain(pairs.map(|pair| pair.1))
    }
}
