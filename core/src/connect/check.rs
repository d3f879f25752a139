//! Does this move win, on the caller's own board?

use crate::bits::CellSet;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Grid, as_cell, check_distinct};
use crate::shape::{DIRECTIONS, MAX_SIDE, check_size};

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
    match grid.layout.cell_size {
        1 => check::<1>(grid, row, col, player.into(), k),
        2 => check::<2>(grid, row, col, player.into(), k),
        4 => check::<4>(grid, row, col, player.into(), k),
        _ => check::<8>(grid, row, col, player.into(), k),
    }
}

#[inline(always)]
fn check<const N: usize>(
    grid: &Grid<'_>,
    row: usize,
    col: usize,
    player: i32,
    k: usize,
) -> Result<bool> {
    check_distinct::<N>("player and empty", player, grid.empty)?;
    let (own, there) = (as_cell::<N>(player), grid.read::<N>(grid.offset(row, col)?));
    if there != own && there != as_cell::<N>(grid.empty) {
        // One byte is most often a character; anything wider, a signed number.
        let spare = if N == 1 { 0 } else { 64 - 8 * N };
        let symbol = ((there << spare) as i64 >> spare) as usize;
        let template = "row #, column # is occupied by the symbol #";
        return Err(Error::new(ErrorKind::Occupied, template, [row, col, symbol]));
    }
    // A run of four or more has two of its cells on one side of the move.
    let hopeful = if k < 4 {
        0xF
    } else {
        grid.directions_where::<N>((row, col), |near, far| ((near ^ own) | (far ^ own) == 0).into())
    };
    Ok(CellSet([hopeful]).cells().any(|direction| {
        let (down, right) = DIRECTIONS[direction % 8];
        let (back, _) = grid.run::<N>((row, col), (-down, -right), own, k - 1);
        let (forth, _) = grid.run::<N>((row, col), (down, right), own, k - 1);
        back + 1 + forth >= k
    }))
}
