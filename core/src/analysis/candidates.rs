//! What a search knows of its moves, and prefers among them, before it begins.

use super::plan::{HINTS_BREADTH, Question};
use super::symmetry::Twins;
use crate::base::error::Result;
use crate::base::memory;
use crate::engines::Book;
use crate::rules::state::move_from;
use crate::search::{Bounds, Candidate, Scale};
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

/// The moves from `from` on that are to be searched, whether or not they are listed.
pub(super) fn searched_from(
    from: usize,
    game: &Game,
    twins: &Twins,
) -> impl Iterator<Item = Move> + Clone {
    let next = |from| move_from(&*game.state, game.rules.move_chunks(), from);
    let legal = core::iter::successors(next(from), move |&last| next(last + 1)).map(Move::at);
    legal.filter(|&mv| twins.searched(mv) == Some(mv))
}

/// Makes sure that a legal move is among the `candidates`.
fn list(candidates: &mut Vec<Candidate>, mv: Move, bounds: Bounds) -> Result<()> {
    if let Err(at) = candidates.binary_search_by_key(&mv, |candidate| candidate.mv) {
        memory::reserve_one(candidates)?;
        candidates.insert(at, Candidate::dull(mv, bounds));
    }
    Ok(())
}

/// Lists moves that have these `bounds` until there are as many as are ever estimated, and gives the next.
pub(super) fn top_up(
    candidates: &mut Vec<Candidate>,
    bounds: Bounds,
    game: &Game,
    twins: &Twins,
) -> Result<Option<Candidate>> {
    for mv in searched_from(0, game, twins) {
        if candidates.len() >= HINTS_BREADTH && find(candidates, mv).is_none() {
            return Ok(Some(Candidate::dull(mv, bounds)));
        }
        list(candidates, mv, bounds)?;
    }
    Ok(None)
}

/// Fits the `candidates` to the question, and gives the book's score of the position. Any other legal move
/// has the `unlisted` bounds.
pub(super) fn prepare(
    candidates: &mut Vec<Candidate>,
    unlisted: Option<Bounds>,
    game: &Game,
    question: &Question<'_>,
    scale: Scale,
) -> Result<Option<i32>> {
    if let Some(among) = question.among {
        let mut chosen = memory::with_capacity(among.len())?;
        let dull = |mv| unlisted.map(|bounds| Candidate::dull(mv, bounds));
        chosen.extend(among.iter().filter_map(|&mv| find(candidates, mv).copied().or(dull(mv))));
        chosen.dedup_by_key(|candidate| candidate.mv);
        *candidates = chosen;
    }
    for (mv, proof) in question.known.into_iter().flatten() {
        if let Some(bounds) = unlisted.filter(|_| question.among.is_none()) {
            list(candidates, mv, bounds)?;
        }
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
