//! Checks whether a move wins, on the caller's own board.

use crate::base::{DIRECTIONS, Error, ErrorKind, Grid, MAX_SIDE, Result, check_size, error, ones};

/// Whether a piece of `player` at (`row`, `col`) makes `k` or more in a row, in O(k) time.
///
/// The cell may still be free or already hold that piece; any other symbol there is refused as
/// occupied. Any symbol can be a player, so three or more players work. Gravity is not checked.
///
/// ```
/// use gridrules_core::{Grid, connect};
///
/// let grid = Grid::new(b"OOO..\
///                        XX.X.", 2, 5, b'.')?;
/// assert!(connect::check_win(&grid, 1, 2, b'X', 4)?);
/// assert!(!connect::check_win(&grid, 1, 4, b'X', 4)?);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[inline(always)]
pub fn check_win(
    grid: &Grid<'_>,
    row: usize,
    col: usize,
    player: impl Into<i32>,
    k: usize,
) -> Result<bool> {
    check_size("k", k, 1..=MAX_SIDE)?;
    let (player, size) = (player.into(), grid.layout.cell_size);
    grid.check_distinct("player and empty", player, grid.empty)?;
    let (own, there) = (grid.as_cell(player), grid.get(row, col)?);
    if there != own && there != grid.as_cell(grid.empty) {
        // One byte is most often a character; anything wider, a signed number.
        let spare = if size == 1 { 0 } else { 64 - 8 * size };
        let symbol = ((there << spare) as i64 >> spare) as isize;
        return Err(occupied(row, col, symbol));
    }
    Ok(match size {
        _ if cfg!(gridrules_small) => makes_run::<0>(grid, row, col, own, k),
        1 => makes_run::<1>(grid, row, col, own, k),
        2 => makes_run::<2>(grid, row, col, own, k),
        4 => makes_run::<4>(grid, row, col, own, k),
        _ => makes_run::<8>(grid, row, col, own, k),
    })
}

#[cold]
fn occupied(row: usize, col: usize, symbol: isize) -> Error {
    error!(ErrorKind::Occupied, "row {row}, column {col} is occupied by the symbol {symbol}")
}

#[inline(always)]
fn makes_run<const N: usize>(grid: &Grid<'_>, row: usize, col: usize, own: u64, k: usize) -> bool {
    // A run of four or more has two of its cells on one side of the move.
    let candidates = if k < 4 {
        0xF
    } else {
        grid.directions_where::<N>((row, col), |near, far| ((near ^ own) | (far ^ own) == 0).into())
    };
    ones(candidates).any(|direction| {
        let (down, right) = DIRECTIONS[direction % 8];
        let (back, _) = grid.run::<N>((row, col), (-down, -right), own, k - 1);
        let (forth, _) = grid.run::<N>((row, col), (down, right), own, k - 1);
        back + 1 + forth >= k
    })
}
