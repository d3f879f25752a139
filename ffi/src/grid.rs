//! Checks on the caller's own array.

use crate::failure::{Failure, Result, guard, required};
use crate::status::{gridrules_error, gridrules_status};
use crate::value::index;
use gridrules_core::{Grid, Layout, connect, reversi};
use libc::{c_void, size_t};

/// Your own board with your own symbols, read in place. A char b[8][8], a column-major int b[7][6]
/// and a field in an array of structs all fit. Symbols are cut or sign-extended to the size of a
/// cell, and must differ from each other. Only the cells are read: what lies between them may be
/// unset, or be the call's output. This struct never grows.
#[repr(C)]
pub struct gridrules_grid {
    /// The cell at row 0, column 0, at any alignment.
    pub cells: *const c_void,
    /// How many bytes are readable from there.
    pub len: size_t,
    /// From 1 to 4,096.
    pub rows: i32,
    /// From 1 to 4,096.
    pub cols: i32,
    /// Bytes from a cell to the one below it; 0 means cols * col_stride.
    pub row_stride: i32,
    /// Bytes from a cell to the one on its right; 0 means cell_size.
    pub col_stride: i32,
    /// Bytes in a cell, which is an integer: 1, 2, 4 or 8; 0 means 1.
    pub cell_size: i32,
    /// The symbol of a free cell.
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

/// Is this Reversi move legal? *legal is 1 if the cell is free and, in some direction, one or more of
/// the opponent's discs and then one of the player's follow it; else 0. Any other symbol is a wall.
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

/// Does this move win? *wins is 1 if it makes k or more in a row, else 0; the time is O(k). The cell
/// may still be free or already hold the player's symbol; any other there is GRIDRULES_OCCUPIED.
/// Any symbol can be a player, so three or more players work. Gravity is not checked.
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
