//! The trait of Reversi boards, and the rules of the start and the end of a game.

use crate::base::{AutoTraits, Bitset, Result, Shape, piece_key};
use crate::{Outcome, Player, Rules};
use core::cmp::Ordering;

/// How a finished game with these `discs` ended, unless it is misère.
#[inline]
pub(crate) fn outcome(discs: [usize; 2]) -> Outcome {
    match discs[0].cmp(&discs[1]) {
        Ordering::Greater => Outcome::Won(Player::First),
        Ordering::Less => Outcome::Won(Player::Second),
        Ordering::Equal => Outcome::Draw,
    }
}

/// The score of a finished game: the empty cells go to the winner, and are split in a draw. In a
/// misère game they go to nobody.
pub(super) fn score(rules: &Rules, discs: [usize; 2]) -> [usize; 2] {
    let cells = rules.playable_cells();
    match outcome(discs) {
        _ if rules.misere => discs,
        Outcome::Won(Player::First) => [cells - discs[1], discs[1]],
        Outcome::Won(Player::Second) => [discs[0], cells - discs[0]],
        Outcome::Draw => [cells / 2; 2],
    }
}

/// By how much `player` has won a finished game.
pub(crate) fn margin(rules: &Rules, discs: [usize; 2], player: Player) -> i32 {
    let score = score(rules, discs).map(|count| count as i32);
    let lead = score[player.index()] - score[player.opponent().index()];
    if rules.misere { -lead } else { lead }
}

/// The four discs that a game begins with.
pub(crate) fn starting_discs(shape: Shape) -> [(usize, Player); 4] {
    let upper = shape.cell(shape.rows / 2 - 1, shape.cols / 2);
    let lower = upper + shape.cols;
    [
        (upper - 1, Player::Second),
        (upper, Player::First),
        (lower - 1, Player::First),
        (lower, Player::Second),
    ]
}

pub(super) fn key_by_cells(cells: usize, disc: impl Fn(usize) -> Option<Player>) -> u64 {
    (0..cells).filter_map(|cell| Some(piece_key(cell, disc(cell)?))).fold(0, |all, key| all ^ key)
}

/// The result of [`ReversiBoard::place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placed {
    /// It is not legal, and nothing changed.
    Refused,
    /// Somebody can still place.
    InPlay,
    /// Nobody can.
    Over,
}

/// The discs on a board. Each `cell` argument must be on the board.
pub(super) trait ReversiBoard: Sized + AutoTraits {
    fn try_clone(&self) -> Result<Self>;
    /// Becomes a copy of a board with the same rules.
    fn copy_from(&mut self, other: &Self);
    fn get(&self, cell: usize) -> Option<Player>;
    /// The Zobrist hash of the discs. `cells` is the size of the board.
    fn key(&self, cells: usize) -> u64 {
        key_by_cells(cells, |cell| self.get(cell))
    }
    fn discs(&self) -> [usize; 2];
    /// See [`State::piece_bits`](crate::rules::state::State::piece_bits).
    fn piece_bits(&self, cells: usize, word: usize) -> [u64; 2] {
        crate::rules::state::gather_bits(cells, word, |cell| self.get(cell))
    }
    fn clear(&mut self);
    /// Adds a disc to a free cell, flipping nothing.
    fn put(&mut self, cell: usize, player: Player);
    fn placements(&self, player: Player) -> Bitset;
    /// The same, as a bitboard if the board fits in 64 bits, and otherwise 0.
    fn few_placements(&self, _player: Player) -> u64 {
        0
    }
    fn can_place(&self, player: Player) -> bool;
    /// The discs that a placement would flip; none if the cell is taken.
    fn flips(&self, cell: usize, player: Player) -> Bitset;
    fn place(&mut self, cell: usize, player: Player) -> Placed;
    /// The discs that the placement on `cell` flipped.
    fn flipped_by(&self, cell: usize) -> Bitset;
    /// Takes back the latest placement.
    fn undo(&mut self, cell: usize, player: Player);
}
