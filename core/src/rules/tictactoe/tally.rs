//! Counts each player's pieces on each line.

use crate::Player;
use crate::base::{Error, ErrorKind, Result, check_on_board, check_size, error, memory};
use alloc::vec::Vec;

const MAX_N: usize = 1_000_000;

/// Finds the winner of n × n tic-tac-toe in O(1) time per move and 16n bytes.
///
/// That is too little memory to know the cells, so the tally trusts its caller not to play one
/// twice. A [`Game`](crate::Game) checks that too.
///
/// ```
/// use gridrules_core::{Player, tictactoe::Tally};
///
/// let mut tally = Tally::new(3)?;
/// assert_eq!(tally.play(0, 0, Player::First)?, None);
/// assert_eq!(tally.play(1, 1, Player::First)?, None);
/// assert_eq!(tally.play(2, 2, Player::First)?, Some(Player::First));
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Tally {
    n: usize,
    /// Each player's pieces on each line: the rows, the columns, then the two diagonals. Counting
    /// the players apart keeps one's pieces from cancelling the other's.
    counts: Vec<[u32; 2]>,
}

impl Tally {
    /// An empty tally, for `n` from 2 to 1,000,000.
    pub fn new(n: usize) -> Result<Self> {
        check_size("n", n, 2..=MAX_N)?;
        Ok(Self { n, counts: memory::filled([0; 2], 2 * n + 2)? })
    }

    /// Counts a piece, and returns `player` if it completes a line. Turns need not alternate,
    /// and counting goes on after a win.
    #[inline]
    pub fn play(&mut self, row: usize, col: usize, player: Player) -> Result<Option<Player>> {
        check_on_board(row, col, self.n, self.n)?;
        let longest = self.longest(row, col, player);
        if longest == self.n {
            return Err(self.line_is_full(row, col, player));
        }
        self.add(row, col, player, 1);
        Ok((longest + 1 == self.n).then_some(player))
    }

    /// Takes back a move, which need not be the last.
    pub fn undo(&mut self, row: usize, col: usize, player: Player) -> Result<()> {
        check_on_board(row, col, self.n, self.n)?;
        let is_empty = |(line, on): (usize, bool)| on && self.counts[line][player.index()] == 0;
        if self.lines(row, col).into_iter().any(is_empty) {
            return Err(no_piece(row, col, player));
        }
        self.add(row, col, player, -1);
        Ok(())
    }

    /// Forgets every move.
    pub fn reset(&mut self) {
        self.counts.fill([0; 2]);
    }

    #[cold]
    fn line_is_full(&self, row: usize, col: usize, player: Player) -> Error {
        let (player, n) = (player.number(), self.n);
        error!(
            ErrorKind::BadCount,
            "player {player} already holds all {n} cells of a line through row {row}, column {col}"
        )
    }

    /// The four lines that a cell may be on, and whether it is.
    #[inline]
    fn lines(&self, row: usize, col: usize) -> [(usize, bool); 4] {
        let n = self.n;
        [(row, true), (n + col, true), (2 * n, row == col), (2 * n + 1, row + col + 1 == n)]
    }

    /// The most pieces that `player` has on any one line through a cell.
    #[inline]
    pub(super) fn longest(&self, row: usize, col: usize, player: Player) -> usize {
        let count = |(line, on): (usize, bool)| self.counts[line][player.index()] * u32::from(on);
        self.lines(row, col).into_iter().map(count).fold(0, u32::max) as usize
    }

    #[inline]
    pub(super) fn add(&mut self, row: usize, col: usize, player: Player, pieces: i32) {
        for (line, on) in self.lines(row, col) {
            let count = &mut self.counts[line][player.index()];
            *count = count.wrapping_add_signed(pieces * i32::from(on));
        }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.counts.copy_from_slice(&other.counts);
    }
}

#[cold]
fn no_piece(row: usize, col: usize, player: Player) -> Error {
    let player = player.number();
    error!(
        ErrorKind::BadCount,
        "player {player} has no piece to take back at row {row}, column {col}"
    )
}
