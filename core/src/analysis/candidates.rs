//! What a search knows of its moves, and prefers among them, before it begins.

use super::plan::Question;
use crate::base::error::Result;
use crate::engines::Book;
use crate::search::{Candidate, Scale};
use crate::{Game, Kind, Move};
use alloc::vec::Vec;

/// The noise against a first stone that is not in the middle.
const OFF_CENTRE: i16 = -10_000;
/// More than any other ordering score.
const BLOCK: i32 = 1 << 20;

fn find(candidates: &mut [Candidate], mv: Move) -> Option<&mut Candidate> {
    let index = candidates.binary_search_by_key(&mv, |candidate| candidate.mv).ok()?;
    Some(&mut candidates[index])
}

/// On an empty board of Gomoku or its kin, discourages all but the middle cell and its neighbours.
fn prefer_centre(candidates: &mut [Candidate], game: &Game) {
    let (rules, shape) = (&game.rules, game.rules.shape);
    if game.pieces() == [0; 2] && rules.kind() == Kind::Connect && !rules.gravity && !rules.misere {
        let is_central = |at: usize, side: usize| (2 * at).abs_diff(side - 1) <= 2;
        for candidate in candidates {
            let (row, col) = shape.locate(candidate.mv.index());
            let is_central = is_central(row, shape.rows) && is_central(col, shape.cols);
            candidate.noise = if is_central { 0 } else { OFF_CENTRE };
        }
    }
}

/// Where every move loses, a player still blocks one of the opponent's wins.
fn prefer_blocks(candidates: &mut [Candidate], game: &Game) -> Result<()> {
    if candidates.iter().all(|candidate| candidate.most < 0) {
        for mv in game.winning_moves(game.state.to_move().opponent())? {
            find(candidates, mv).into_iter().for_each(|block| block.ordering[1] += BLOCK);
        }
    }
    Ok(())
}

/// Fits the `candidates` to the question, and gives the book's score of the position.
pub(super) fn prepare(
    candidates: &mut Vec<Candidate>,
    game: &Game,
    question: &Question<'_>,
    scale: Scale,
) -> Result<Option<i32>> {
    if let Some(among) = question.among {
        candidates.retain(|candidate| among.binary_search(&candidate.mv).is_ok());
    }
    for (mv, proof) in question.known.into_iter().flatten() {
        find(candidates, mv).into_iter().for_each(|it| it.narrow(proof.carried(game, scale)));
    }
    if question.takes_centre {
        prefer_centre(candidates, game);
    }
    if question.blocks {
        prefer_blocks(candidates, game)?;
    }
    let book = Book::open(game).filter(|_| question.uses_book && question.plies().is_none());
    Ok(book.and_then(|book| book.consult(candidates)).filter(|_| question.among.is_none()))
}
