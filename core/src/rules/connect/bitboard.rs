//! A whole board in one word for each player.
//!
//! ```text
//!  0  1  2 | 3      Each row is followed by a spare bit that is never set, so a run that
//!  4  5  6 | 7      reaches the edge stops there instead of going on in another row.
//!  8  9 10 | 11     A step along an axis is then a shift by 1, 3, 4 or 5.
//! ```

use super::doubling_shifts;
use crate::Player;
use crate::base::{Result, Shape, Word};
use crate::rules::line::{LineBoard, WinRule};

/// Every move looks for runs of up to this length. Only if it finds one does it make the full test.
const QUICK_RUN: usize = 4;

#[derive(Debug)]
pub(crate) struct Bitboard<W> {
    pieces: [W; 2],
    /// For each axis, the two shifts that find runs of `k`, or of [`QUICK_RUN`] if that is less.
    shifts: [[u8; 2]; 4],
    /// Whether every such run wins, so that the full test is not needed.
    quick_is_exact: bool,
    goal: WinRule,
}

impl<W: Word> Bitboard<W> {
    pub(crate) fn fits(shape: Shape) -> bool {
        shape.rows * (shape.cols + 1) <= W::BITS
    }

    fn steps(shape: Shape) -> [usize; 4] {
        [1, shape.cols, shape.cols + 1, shape.cols + 2]
    }

    #[inline(always)]
    fn index(&self, row: usize, col: usize) -> usize {
        row * (self.goal.shape.cols + 1) + col
    }

    #[inline(never)]
    fn has_winning_run(&self, own: W) -> bool {
        let down = |x: W, by: usize| if by < W::BITS { x >> by } else { W::ZERO };
        Self::steps(self.goal.shape).into_iter().any(|step| {
            let (mut starts, mut length) = (own, 1);
            while length < self.goal.k {
                let more = length.min(self.goal.k - length);
                starts = starts & down(starts, more * step);
                length += more;
            }
            if !self.goal.overlines {
                // A longer run has neighbouring starts; one of exactly k has a lone one.
                let pairs = starts & down(starts, step);
                starts = starts & !pairs & !(pairs << step.min(W::BITS - 1));
            }
            starts != W::ZERO
        })
    }
}

impl<W: Word> LineBoard for Bitboard<W> {
    fn new(goal: WinRule) -> Result<Self> {
        let [first, second, _] = doubling_shifts(goal.k.min(QUICK_RUN));
        // The top bit is never set, so a shift to it clears the word as any longer one would.
        let shifts = Self::steps(goal.shape)
            .map(|step| [first, second].map(|cells| (cells * step).min(W::BITS - 1) as u8));
        let quick_is_exact = goal.k <= QUICK_RUN && goal.overlines;
        Ok(Self { pieces: [W::ZERO; 2], shifts, quick_is_exact, goal })
    }

    #[inline]
    fn get(&self, row: usize, col: usize) -> Option<Player> {
        let index = self.index(row, col);
        Player::BOTH.into_iter().find(|player| self.pieces[player.index()].has(index))
    }

    /// Removes the spare bit at the end of each row.
    fn piece_bits(&self, shape: Shape, word: usize) -> [u64; 2] {
        let (mut rest, mut packed) = (self.pieces, [W::ZERO; 2]);
        let mut row = !(!W::ZERO << shape.cols);
        for _ in 0..shape.rows {
            packed = [0, 1].map(|side| packed[side] | (rest[side] & row));
            (rest, row) = (rest.map(|bits| bits >> 1), row << shape.cols);
        }
        packed.map(|bits| bits.word(word))
    }

    #[inline(always)]
    fn put(&mut self, row: usize, col: usize, player: Player) -> bool {
        let own = self.pieces[player.index()] | W::bit(self.index(row, col));
        self.pieces[player.index()] = own;
        let starts = self.shifts.iter().fold(W::ZERO, |found, &[first, second]| {
            let pairs = own & (own >> usize::from(first));
            found | (pairs & (pairs >> usize::from(second)))
        });
        starts != W::ZERO && (self.quick_is_exact || self.has_winning_run(own))
    }

    #[inline]
    fn toggle(&mut self, row: usize, col: usize, player: Player) {
        self.pieces[player.index()] = self.pieces[player.index()] ^ W::bit(self.index(row, col));
    }

    #[inline]
    fn clear(&mut self) {
        self.pieces = [W::ZERO; 2];
    }

    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.pieces = other.pieces;
    }
}
