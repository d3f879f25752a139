//! The trait of boards for the line games (tic-tac-toe and Connect), and the plain way to find a line.

use crate::Player;
use crate::base::{AXES, AutoTraits, Result, Shape};

/// Undoing one move takes about as long as clearing or copying this many cells.
pub(crate) const CELLS_PER_UNDO: usize = 512;

/// What it takes to win a line game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WinRule {
    pub(crate) shape: Shape,
    pub(crate) k: usize,
    /// Whether a run longer than `k` wins too.
    pub(crate) overlines: bool,
}

impl WinRule {
    #[inline]
    pub(crate) fn is_met_by(&self, run: usize) -> bool {
        run == self.k || (run > self.k && self.overlines)
    }

    /// Counts up to `most` consecutive `owned` cells after `from` in one direction.
    #[inline]
    pub(crate) fn run(
        &self,
        from: (usize, usize),
        direction: (isize, isize),
        most: usize,
        owned: impl Fn(usize, usize) -> bool,
    ) -> usize {
        self.shape.ray(from, direction).take(most).take_while(|&(row, col)| owned(row, col)).count()
    }

    /// Whether a winning run of `owned` cells passes through `at`, counting outwards in O(k).
    pub(crate) fn is_met_at(
        &self,
        at: (usize, usize),
        owned: impl Fn(usize, usize) -> bool,
    ) -> bool {
        AXES.into_iter().any(|(down, right)| {
            let back = self.run(at, (-down, -right), self.k, &owned);
            self.is_met_by(back + 1 + self.run(at, (down, right), self.k, &owned))
        })
    }
}

/// A board that detects lines. It knows nothing of turns, gravity or legality: the caller fills only free
/// cells, and removes only pieces that are there.
pub(crate) trait LineBoard: Sized + AutoTraits {
    /// An empty board.
    fn new(goal: WinRule) -> Result<Self>;

    fn get(&self, row: usize, col: usize) -> Option<Player>;

    /// See [`State::piece_bits`](crate::rules::state::State::piece_bits).
    fn piece_bits(&self, shape: Shape, word: usize) -> [u64; 2] {
        crate::rules::state::gather_bits(shape.cells(), word, |cell| {
            let (row, col) = shape.locate(cell);
            self.get(row, col)
        })
    }

    /// Adds a piece. If the player had no winning run, says whether they have one now.
    fn put(&mut self, row: usize, col: usize, player: Player) -> bool;

    /// Adds the piece if the cell is free and takes it off if not, without looking for a line.
    fn toggle(&mut self, row: usize, col: usize, player: Player);

    fn clear(&mut self);

    /// Copies the pieces of another board with the same goal.
    fn copy_from(&mut self, other: &Self);

    /// A copy of this board, whose goal is `goal`.
    fn try_clone(&self, goal: WinRule) -> Result<Self> {
        let mut copy = Self::new(goal)?;
        copy.copy_from(self);
        Ok(copy)
    }
}
