//! The opening book for the usual board: the value of every position of up to eight plies that is within
//! eight discs of even. `core/tools/src/bin/reversi_book.rs` computes it.
//!
//! It is a sorted list of five-byte little-endian entries, one for a position and all its images:
//!
//! ```text
//! 39 the top bits of the least image's hash 7 | 6 the mover's lead in eighths of a disc, + 64 0
//! ```

use crate::base::{Random, hash_pair, ones};
use crate::rules::reversi::raw::{flips, moves};
use crate::{Game, Move};
use arrayvec::ArrayVec;

static BOOK: &[u8] =
    if cfg!(feature = "reversi-weights") { include_bytes!("book.bin") } else { &[] };

/// The book's depth in plies.
pub const PLIES: usize = 8;
/// One disc, as a value in the book.
pub const DISC: i32 = 8;
/// A good move loses no more than this, and does not fall further behind than this. A balanced start is
/// within this of even, as in tournaments.
const MARGIN: i32 = 2 * DISC;
/// About one random start in six is balanced.
const TRIES: usize = 200;

/// A position for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Discs(pub u64, pub u64);

impl Discs {
    /// The position of a standard game of 8 × 8 Reversi that the book reaches.
    fn of(game: &Game) -> Option<Self> {
        let is_covered =
            super::is_usual(&game.rules) && !game.is_set_up && game.history().len() < PLIES;
        let (discs, turn) = (is_covered.then(|| game.state.piece_bits(0))?, game.to_move()?);
        Some(Self(discs[turn.index()], discs[turn.opponent().index()]))
    }

    /// Each move, and the position after it. No game has a pass this early.
    pub fn children(self) -> impl Iterator<Item = (Move, Self)> + Clone {
        let Self(own, other) = self;
        ones(moves(own, other)).map(move |cell| {
            let flips = flips(own, other, cell);
            (Move::at(cell), Self(other ^ flips, own ^ flips ^ 1 << cell))
        })
    }

    /// The 33 bits that stand for the position and its images.
    pub fn key(self) -> u64 {
        let transposed =
            |discs: u64| ones(discs).fold(0, |all, at| all | 1 << (at % 8 * 8 + at / 8));
        let images = |discs: u64| {
            [discs, transposed(discs)]
                .map(|it| [it, it.swap_bytes(), it.reverse_bits(), it.swap_bytes().reverse_bits()])
        };
        let pairs = images(self.0).into_iter().flatten().zip(images(self.1).into_iter().flatten());
        let (own, other) = pairs.min().unwrap_or_default();
        hash_pair(own, other, 0) >> 31
    }

    fn value(self) -> Option<i32> {
        let (entries, key) = (BOOK.as_chunks::<5>().0, self.key());
        let word = |&[a, b, c, d, e]: &[u8; 5]| u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]);
        let at = entries.binary_search_by_key(&key, |entry| word(entry) >> 7).ok()?;
        Some(i32::from(entries[at][0] & 127) - 64)
    }

    fn good_children(self) -> impl Iterator<Item = (Move, Self)> {
        let floor = self.value().map_or(i32::MAX, |best| (best - MARGIN).max(best.min(-MARGIN)));
        self.children().filter(move |(_, child)| child.value().is_some_and(|it| -it >= floor))
    }

    /// How many lines of good moves have this many `plies`.
    fn good_lines(self, plies: usize) -> usize {
        match plies {
            0 => 1,
            _ => self.good_children().map(|(_, child)| child.good_lines(plies - 1)).sum(),
        }
    }
}

/// A random good move, if the book has the position. Each line of good moves is equally likely, so that
/// the openings vary as much as they can.
pub(crate) fn good_move(game: &Game, random: &mut Random) -> Option<Move> {
    let (discs, ply) = (Discs::of(game)?, game.history().len());
    // The four first moves are images of each other, so their lines need no counting.
    let plies_left = if ply == 0 { 0 } else { PLIES - ply - 1 };
    let (mut total, mut chosen) = (0, None);
    for (mv, child) in discs.good_children() {
        let lines = child.good_lines(plies_left);
        total += lines;
        if random.below(total) < lines {
            chosen = Some(mv);
        }
    }
    chosen
}

/// Random moves that lead to a nearly even position, if the book reaches that far.
pub(crate) fn balanced_start(
    game: &Game,
    plies: usize,
    random: &mut Random,
) -> Option<ArrayVec<Move, PLIES>> {
    let start = Discs::of(game).filter(|_| game.history().len() + plies <= PLIES)?;
    (0..TRIES).find_map(|_| {
        let (mut line, mut discs) = (ArrayVec::new(), start);
        for _ in 0..plies {
            let (mv, next) = discs.children().nth(random.below(discs.children().count()))?;
            line.push(mv);
            discs = next;
        }
        discs.value().is_some_and(|lead| lead.abs() <= MARGIN).then_some(line)
    })
}
