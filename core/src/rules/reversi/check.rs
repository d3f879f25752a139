//! Checks whether a move is legal, on the caller's own board.

use crate::base::{DIRECTIONS, Grid, Result, ones};

/// Whether `player` may place a disc at (`row`, `col`): the cell is free, and in some direction one
/// or more of the `opponent`'s discs and then one of the player's follow it.
///
/// The board may have any size and need not be reachable in play. Any other symbol is a wall.
///
/// ```
/// use gridrules_core::{Grid, reversi};
///
/// let grid = Grid::new(b".WWB.", 1, 5, b'.')?;
/// assert!(reversi::check_move(&grid, 0, 0, b'B', b'W')?);
/// assert!(!reversi::check_move(&grid, 0, 4, b'B', b'W')?);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[inline(always)]
pub fn check_move<S: Into<i32>>(
    grid: &Grid<'_>,
    row: usize,
    col: usize,
    player: S,
    opponent: S,
) -> Result<bool> {
    let (player, opponent) = (player.into(), opponent.into());
    grid.check_distinct("player and opponent", player, opponent)?;
    grid.check_distinct("player and empty", player, grid.empty)?;
    grid.check_distinct("opponent and empty", opponent, grid.empty)?;
    if grid.get(row, col)? != grid.as_cell(grid.empty) {
        return Ok(false);
    }
    let (own, other) = (grid.as_cell(player), grid.as_cell(opponent));
    #[cfg(target_arch = "x86_64")]
    if let Some(legal) = check_standard(grid, 8 * row + col, own as u8, other as u8) {
        return Ok(legal);
    }
    Ok(match grid.layout.cell_size {
        _ if cfg!(gridrules_small) => flips_any::<0>(grid, row, col, own, other),
        1 => flips_any::<1>(grid, row, col, own, other),
        2 => flips_any::<2>(grid, row, col, own, other),
        4 => flips_any::<4>(grid, row, col, own, other),
        _ => flips_any::<8>(grid, row, col, own, other),
    })
}

#[inline(always)]
fn flips_any<const N: usize>(
    grid: &Grid<'_>,
    row: usize,
    col: usize,
    own: u64,
    other: u64,
) -> bool {
    // The high byte marks the directions that flip exactly one disc. The low byte marks those that begin
    // with two of the opponent's discs, and must be followed further.
    let lines = grid.directions_where::<N>((row, col), |near, far| {
        u64::from((near ^ other) | (far ^ own) == 0) << 8
            | u64::from((near ^ other) | (far ^ other) == 0)
    });
    let is_closed = |direction: usize| {
        grid.run::<N>((row, col), DIRECTIONS[direction % 8], other, usize::MAX).1 == Some(own)
    };
    lines > 0xFF || ones(lines).any(is_closed)
}

/// A fast path for a `char board[8][8]`, which AVX2 converts to bitboards in a few instructions.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn check_standard(grid: &Grid<'_>, cell: usize, own: u8, other: u8) -> Option<bool> {
    use super::{bitboard::Kernel, kernel::Standard};
    use crate::{Layout, simd::Backend};

    const PACKED: Layout = Layout { rows: 8, cols: 8, row_stride: 8, col_stride: 1, cell_size: 1 };
    let bytes = grid.bytes.first_chunk().filter(|_| grid.layout == PACKED)?;
    let kernel @ Standard(avx2) = Standard(Backend::Native.vectors()?);
    Some(kernel.run(
        #[inline(always)]
        move || kernel.flips(avx2.find_bytes(bytes, own), avx2.find_bytes(bytes, other), cell) != 0,
    ))
}
