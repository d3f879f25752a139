//! Checks on the caller's own array.

use crate::failure::{Failure, Result, guard, required};
use crate::status::{gridrules_error, gridrules_status};
use crate::value::index;
use gridrules_core::{Grid, Layout, connect, reversi};
use libc::{c_void, size_t};

/// Describes a board in your own memory, with your own symbols, so that the library can read it in
/// place. It can describe a char b[8][8], a column-major int b[7][6], or one field in an array of
/// structs.
///
/// A symbol is the integer that stands for a player or an empty cell. Symbols are truncated or
/// sign-extended to cell_size, and must then differ from each other. Only the cells are read, so
/// the bytes between them may be uninitialised, or may hold the call's output. This struct will
/// never gain fields.
#[repr(C)]
pub struct gridrules_grid {
    /// The address of the cell at row 0, column 0. It need not be aligned.
    pub cells: *const c_void,
    /// The number of readable bytes at that address.
    pub len: size_t,
    /// The board's height, from 1 to 4,096.
    pub rows: i32,
    /// The board's width, from 1 to 4,096.
    pub cols: i32,
    /// Bytes from a cell to the one below it; 0 means cols * col_stride.
    pub row_stride: i32,
    /// Bytes from a cell to the one on its right; 0 means cell_size.
    pub col_stride: i32,
    /// The size of a cell's integer in bytes: 1, 2, 4 or 8; 0 means 1.
    pub cell_size: i32,
    /// The symbol of an empty cell.
    pub empty: i32,
}

/// The board that `grid` describes, whose cells are readable.
#[inline(always)]
unsafe fn borrow(grid: Option<&gridrules_grid>) -> Result<Grid<'_>> {
    let grid = required(grid, "grid")?;
    if grid.cells.is_null() {
        return Err(Failure::Null("grid.cells"));
    }
    let layout = Layout {
        rows: index(grid.rows),
        cols: index(grid.cols),
        row_stride: index(grid.row_stride),
        col_stride: index(grid.col_stride),
        cell_size: index(grid.cell_size),
    };
    // SAFETY: the caller vouches for the cells.
    Ok(unsafe { Grid::from_raw_parts(grid.cells.cast(), grid.len, layout, grid.empty) }?)
}

/// Checks whether a Reversi move is legal on your own board. player and opponent are your symbols
/// for the two sides, and a cell with any other symbol but empty counts as a wall. Sets *legal to 1
/// if the cell is empty and the move would flip at least one disc, else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_reversi_check_move(
    grid: Option<&gridrules_grid>,
    row: i32,
    col: i32,
    player: i32,
    opponent: i32,
    legal: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    guard(error, || {
        // SAFETY: the header's contract.
        let (grid, legal) = (unsafe { borrow(grid) }?, required(legal, "legal")?);
        *legal = reversi::check_move(&grid, index(row), index(col), player, opponent)?.into();
        Ok(())
    })
}

/// Checks whether a move wins on your own board, in O(k) time. Sets *wins to 1 if it makes k or
/// more in a row, else to 0. player is your symbol for the mover. It can be any value, so this
/// works for three or more players.
///
/// You may call this before or after you place the piece. If the cell holds another player's
/// symbol, the call returns GRIDRULES_OCCUPIED. Gravity is not checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_connect_check_win(
    grid: Option<&gridrules_grid>,
    row: i32,
    col: i32,
    player: i32,
    k: i32,
    wins: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    guard(error, || {
        // SAFETY: the header's contract.
        let (grid, wins) = (unsafe { borrow(grid) }?, required(wins, "wins")?);
        *wins = connect::check_win(&grid, index(row), index(col), player, index(k))?.into();
        Ok(())
    })
}
