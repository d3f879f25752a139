//! The opening book for the usual board, which `tools/src/bin/book.rs` computes.
//!
//! It is an ascending list of little-endian words, one for a position and its mirror image:
//!
//! ```text
//! 63                     5  4 .. 2   1 0
//!   its position hash        column   0 lost, 1 drawn, 2 won
//! ```

use crate::base::random::piece_key;
use crate::search::Candidate;
use crate::{Game, Move};
use alloc::vec::Vec;

static BOOK: &[u8] = if cfg!(feature = "connect-book") { include_bytes!("book.bin") } else { &[] };

/// A move that keeps the best outcome, and that outcome as -1, 0 or 1.
#[derive(Clone, Copy)]
pub(crate) struct Booked {
    mv: Move,
    outcome: i32,
}

impl Booked {
    /// Leaves the book's move as the only candidate.
    pub(crate) fn apply(self, candidates: &mut Vec<Candidate>) {
        let most = candidates.iter().map(|candidate| candidate.most).max().unwrap_or(0);
        candidates.retain(|candidate| candidate.mv == self.mv);
        for candidate in candidates {
            (candidate.least, candidate.most) = match self.outcome {
                0 => (0, 0),
                1 => (candidate.least.max(1), most),
                _ => (candidate.least, -1),
            };
        }
    }
}

pub(crate) fn book_move(game: &Game) -> Option<Booked> {
    let (rules, shape) = (game.rules(), game.rules().shape);
    if !super::fits(&rules) || (shape.rows, shape.cols) != (6, 7) {
        return None;
    }
    let entries = BOOK.as_chunks().0;
    let find = |hash: u64| {
        let at = entries
            .binary_search_by_key(&(hash >> 5), |&entry| u64::from_le_bytes(entry) >> 5)
            .ok()?;
        Some((usize::from(entries[at][0] >> 2 & 7), i32::from(entries[at][0] & 3) - 1))
    };
    let mirrored_key =
        |(cell, piece): (usize, Option<_>)| Some(piece_key(cell + 6 - 2 * (cell % 7), piece?));
    let mirrored = game
        .cells()
        .enumerate()
        .filter_map(mirrored_key)
        .fold(game.position_hash() ^ game.state.key(), |hash, key| hash ^ key);
    let (col, outcome) = find(game.position_hash())
        .or_else(|| find(mirrored).map(|(col, outcome)| (6 - col, outcome)))?;
    Some(Booked { mv: game.landing(col).ok()?, outcome })
}
