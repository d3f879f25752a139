//! The opening book for the usual board, which `core/tools/src/bin/book.rs` computes: the exact score of
//! every position of up to eight pieces, and of slow ones of nine and ten.
//!
//! It is an ascending list of little-endian words, one for a position and its mirror image:
//!
//! ```text
//! 31   6  5 ..     0
//!    key  score + 32
//! ```
//!
//! A key is a number in base 3. Each column is a 0, and then its pieces from the top, as 1 or 2. Of a
//! position and its mirror image, the lesser counts.

use crate::search::Candidate;
use crate::{Game, Move, Player};

static BOOK: &[u8] = if cfg!(feature = "connect-book") { include_bytes!("book.bin") } else { &[] };

const ROWS: usize = 6;
const COLS: usize = 7;
/// The most that a key has room for.
const MOST_PIECES: usize = 10;

/// The book, opened at a position.
pub(crate) struct Book<'a>(&'a Game);

impl<'a> Book<'a> {
    /// A set-up whose counts do not give its turn is in no book.
    pub(crate) fn open(game: &'a Game) -> Option<Self> {
        let ([first, second], shape) = (game.pieces(), game.rules.shape);
        let is_early =
            first + second <= MOST_PIECES && first == second + game.state.to_move().index();
        (is_early && (shape.rows, shape.cols) == (ROWS, COLS) && super::fits(&game.rules))
            .then_some(Self(game))
    }

    /// The score of the position, or of the one after a move.
    fn find(&self, mv: Option<Move>) -> Option<i32> {
        let game = self.0;
        if game.pieces().iter().sum::<usize>() + usize::from(mv.is_some()) > MOST_PIECES {
            return None;
        }
        let piece = |row, col| match mv == Some(Move::at(row * COLS + col)) {
            true => game.to_move(),
            false => game.piece(row, col),
        };
        let with_column = |key: u32, col: usize| {
            let pieces = (0..ROWS).filter_map(|row| piece(row, col));
            pieces.fold(3 * key, |key, piece| 3 * key + 1 + u32::from(piece == Player::Second))
        };
        let key = (0..COLS).fold(0, with_column).min((0..COLS).rev().fold(0, with_column));
        let entries = BOOK.as_chunks().0;
        let at =
            entries.binary_search_by_key(&key, |&entry| u32::from_le_bytes(entry) >> 6).ok()?;
        Some(i32::from(entries[at][0] & 63) - 32)
    }

    /// Tells the `candidates` what the book knows of them, and gives the position's own score.
    pub(crate) fn consult(&self, candidates: &mut [Candidate]) -> Option<i32> {
        let score = self.find(None);
        for candidate in candidates {
            match self.find(Some(candidate.mv)) {
                Some(reply) => candidate.narrow((-reply, -reply)),
                None => candidate.narrow((i32::MIN, score.unwrap_or(i32::MAX))),
            }
        }
        score
    }
}
