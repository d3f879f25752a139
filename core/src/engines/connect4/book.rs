//! The opening book for the usual board: the exact points of every position of up to eight pieces, and
//! of the slow ones with nine and ten. `core/tools/src/bin/book.rs` computes it.
//!
//! It is a sorted list of little-endian words, one for a position and its mirror image:
//!
//! ```text
//! 31 key 6 | 5 points + 32 0
//! ```
//!
//! A key is a number in base 3. Each column is a 0, and then its pieces from the top, as 1 or 2. Of a
//! position and its mirror image, the lesser key counts.

use super::board::points_to_score;
use crate::search::{Bounds, RootMove};
use crate::{Game, Move, Player};

static BOOK: &[u8] = if cfg!(feature = "connect-book") { include_bytes!("book.bin") } else { &[] };

const ROWS: usize = 6;
const COLS: usize = 7;
/// A key has room for no more.
const MAX_PIECES: usize = 10;

/// Whether the book is for this game. A set-up may have the wrong side to move for its counts.
pub(crate) fn has_book(game: &Game) -> bool {
    let ([first, second], shape) = (game.pieces(), game.rules.shape);
    let is_usual =
        crate::engines::has_solver(&game.rules) && (shape.rows, shape.cols) == (ROWS, COLS);
    !BOOK.is_empty() && is_usual && first == second + game.state.to_move().index()
}

/// Adds what the book knows to the root `moves`. Returns whether it knows the position's own score.
pub(super) fn narrow(game: &Game, moves: &mut [RootMove]) -> bool {
    if !has_book(game) {
        return false;
    }
    let score = |points| points_to_score(game.free_cells() as i32, points);
    let best = look_up(game, None).map(score);
    for it in moves {
        if let Some(reply) = look_up(game, Some(it.mv)) {
            it.bounds.narrow(Bounds::exact(score(-reply)));
        } else if let Some(best) = best {
            it.bounds.narrow(Bounds::at_most(best));
        }
    }
    best.is_some()
}

/// The points of the position, or of the one after a move.
fn look_up(game: &Game, mv: Option<Move>) -> Option<i32> {
    if game.pieces().iter().sum::<usize>() + usize::from(mv.is_some()) > MAX_PIECES {
        return None;
    }
    let piece = |row, col| {
        if mv == Some(Move::at(row * COLS + col)) { game.to_move() } else { game.piece(row, col) }
    };
    let with_column = |key: u32, col: usize| {
        let pieces = (0..ROWS).filter_map(|row| piece(row, col));
        pieces.fold(3 * key, |key, piece| 3 * key + 1 + u32::from(piece == Player::Second))
    };
    let key = (0..COLS).fold(0, with_column).min((0..COLS).rev().fold(0, with_column));
    let entries = BOOK.as_chunks().0;
    let at = entries.binary_search_by_key(&key, |&entry| u32::from_le_bytes(entry) >> 6).ok()?;
    Some(i32::from(entries[at][0] & 63) - 32)
}
