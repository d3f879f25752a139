//! A board that the caller owns, read in place.
//!
//! Between its cells may lie a struct's padding, or fields that are being written, and no Rust
//! reference may cover those. So the cells are read one by one, through a pointer.

#![allow(unsafe_code)]

use super::{
    DIRECTIONS, Error, ErrorKind, MAX_SIDE, Result, bail, check_on_board, check_size, error,
};
use core::hint::select_unpredictable;

/// Where the cells of a [`Grid`] lie in its bytes. A size or stride of 0 means the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// From 1 to 4,096.
    pub rows: usize,
    /// From 1 to 4,096.
    pub cols: usize,
    /// Bytes from a cell to the one below it; usually `cols * col_stride`.
    pub row_stride: usize,
    /// Bytes from a cell to the one on its right; usually `cell_size`.
    pub col_stride: usize,
    /// Bytes in a cell, which is a native-endian integer: 1 (the usual), 2, 4 or 8.
    pub cell_size: usize,
}

/// A borrowed board with the caller's own symbols, for [`reversi::check_move`](crate::rules::reversi::check_move)
/// and [`connect::check_win`](crate::rules::connect::check_win). Nothing is copied.
///
/// A symbol is cut or sign-extended to the width of a cell before it is compared.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    first: *const u8,
    /// The bytes from the start of the first cell to the end of the last.
    extent: usize,
    /// Those bytes, if the board is packed with one byte per cell in row-major order. Otherwise empty.
    #[allow(dead_code, reason = "only x86-64 reads it")]
    pub(crate) bytes: &'a [u8],
    /// With every default filled in.
    pub(crate) layout: Layout,
    pub(crate) empty: i32,
}

// SAFETY: a grid is a shared borrow of integers.
unsafe impl Send for Grid<'_> {}
// SAFETY: likewise.
unsafe impl Sync for Grid<'_> {}

impl<'a> Grid<'a> {
    /// A board of one byte a cell, row after row, in which `empty` marks a free cell.
    #[inline]
    pub fn new(cells: &'a [u8], rows: usize, cols: usize, empty: u8) -> Result<Self> {
        Self::with_layout(cells, Layout { rows, cols, ..Layout::default() }, empty.into())
    }

    /// A board of wider cells, in column-major order, or with other data between its cells.
    ///
    /// ```
    /// use gridrules_core::{Grid, Layout, connect};
    ///
    /// // Seven columns of six cells each, with three pieces at the bottom of the first.
    /// let mut columns = [[0u8; 6]; 7];
    /// columns[0][3..].fill(1);
    /// let layout = Layout { rows: 6, cols: 7, row_stride: 1, col_stride: 6, cell_size: 1 };
    /// let grid = Grid::with_layout(columns.as_flattened(), layout, 0)?;
    /// assert!(connect::check_win(&grid, 2, 0, 1, 4)?);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn with_layout(bytes: &'a [u8], layout: Layout, empty: i32) -> Result<Self> {
        // SAFETY: all of `bytes` is readable and unchanging for `'a`.
        unsafe { Self::from_raw_parts(bytes.as_ptr(), bytes.len(), layout, empty) }
    }

    /// As [`with_layout`](Self::with_layout), for memory that cannot be seen as a slice of bytes,
    /// such as one field of an array of padded structs. Nothing but the cells is read.
    ///
    /// # Safety
    /// If `layout` fits in `len` bytes, its cells must lie in one allocation that `first` points
    /// into, be initialised, and not change during `'a`.
    ///
    /// ```
    /// use gridrules_core::{Grid, Layout, connect};
    ///
    /// #[repr(C)]
    /// struct Square {
    ///     piece: u8,
    ///     glow: f32,
    /// }
    /// let row = [1, 0, 1].map(|piece| Square { piece, glow: 0.0 });
    /// let layout = Layout { rows: 1, cols: 3, col_stride: size_of::<Square>(), ..Layout::default() };
    /// // SAFETY: each square begins with its piece, and `row` outlives the grid.
    /// let grid = unsafe { Grid::from_raw_parts(row.as_ptr().cast(), size_of_val(&row), layout, 0) }?;
    /// assert!(connect::check_win(&grid, 0, 1, 1, 3)?);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    #[inline(always)]
    pub unsafe fn from_raw_parts(
        first: *const u8,
        len: usize,
        layout: Layout,
        empty: i32,
    ) -> Result<Self> {
        // No allocation is longer.
        let len = len.min(isize::MAX as usize);
        let Layout { rows, cols, row_stride, col_stride, cell_size } = layout;
        check_size("rows", rows, 1..=MAX_SIDE)?;
        check_size("cols", cols, 1..=MAX_SIDE)?;
        if !matches!(cell_size, 0 | 1 | 2 | 4 | 8) {
            let size = cell_size as isize;
            bail!(BadGrid, "cell_size is {size}, but must be 1, 2, 4 or 8");
        }
        let cell_size = cell_size.max(1);
        let col_stride = stride("col_stride", col_stride, cell_size as u64, cell_size)?;
        let row_stride = stride("row_stride", row_stride, cols as u64 * col_stride, cell_size)?;
        let extent =
            (rows as u64 - 1) * row_stride + (cols as u64 - 1) * col_stride + cell_size as u64;
        if extent > len as u64 {
            return Err(too_short(rows, cols, extent.min(isize::MAX as u64), len));
        }
        let (row_stride, col_stride) = (row_stride as usize, col_stride as usize);
        let layout = Layout { rows, cols, row_stride, col_stride, cell_size };
        let extent = extent as usize;
        let whole = if (col_stride ^ 1) | (row_stride ^ cols) == 0 { extent } else { 0 };
        // SAFETY: the caller vouches for the cells, and a packed board has nothing else.
        let bytes = unsafe { core::slice::from_raw_parts(first, whole) };
        Ok(Self { first, extent, bytes, layout, empty })
    }

    /// The cell of `N` bytes at `offset`, as an unsigned number. An `N` of 0 stands for any size.
    #[inline(always)]
    fn read<const N: usize>(&self, offset: usize) -> u64 {
        if N == 0 {
            return self.read_any(offset);
        }
        let mut wide = [0; 8];
        let low = if cfg!(target_endian = "little") { 0 } else { 8 - N };
        assert!(offset <= self.extent - N);
        // SAFETY: it is within the extent, and this file asks only for the offsets of cells.
        let cell = unsafe { self.first.add(offset).cast::<[u8; N]>().read() };
        wide[low..low + N].copy_from_slice(&cell);
        u64::from_ne_bytes(wide)
    }

    #[cfg_attr(not(gridrules_small), inline(always))]
    fn read_any(&self, offset: usize) -> u64 {
        match self.layout.cell_size {
            1 => self.read::<1>(offset),
            2 => self.read::<2>(offset),
            4 => self.read::<4>(offset),
            _ => self.read::<8>(offset),
        }
    }

    /// The cell at (`row`, `col`), whatever its size.
    #[inline(always)]
    pub(crate) fn get(&self, row: usize, col: usize) -> Result<u64> {
        let Layout { rows, cols, row_stride, col_stride, .. } = self.layout;
        check_on_board(row, col, rows, cols)?;
        Ok(self.read_any(row * row_stride + col * col_stride))
    }

    /// `symbol` as it would be read from a cell.
    #[inline(always)]
    pub(crate) fn as_cell(&self, symbol: i32) -> u64 {
        i64::from(symbol) as u64 & (u64::MAX >> (64 - 8 * self.layout.cell_size))
    }

    /// Refuses two symbols, called `names`, that a cell cannot tell apart.
    #[inline(always)]
    pub(crate) fn check_distinct(&self, names: &'static str, a: i32, b: i32) -> Result<()> {
        if self.as_cell(a) != self.as_cell(b) {
            return Ok(());
        }
        Err(same_symbols(names, a, b, self.layout.cell_size))
    }

    /// Applies `test` to the two nearest cells in each of the [`DIRECTIONS`] from (`row`, `col`). Bit 0
    /// of its result for direction `d` becomes bit `d` of the answer, and bit 8 becomes bit `d + 8`. A
    /// direction with fewer than two cells gives zeros. The results are unpredictable, so this does not branch.
    #[inline(always)]
    pub(crate) fn directions_where<const N: usize>(
        &self,
        (row, col): (usize, usize),
        test: impl Fn(u64, u64) -> u64,
    ) -> u64 {
        let Layout { rows, cols, row_stride, col_stride, .. } = self.layout;
        let origin = row * row_stride + col * col_stride;
        // Towards a near edge the step is 0, which keeps the reads on the board.
        let steps = |at: usize, side: usize, stride: usize| {
            [stride.wrapping_neg() * usize::from(at >= 2), 0, stride * usize::from(at + 2 < side)]
        };
        let (downs, rights) = (steps(row, rows, row_stride), steps(col, cols, col_stride));
        let mut passed = 0;
        for (down, right) in DIRECTIONS.into_iter().rev() {
            let step = downs[(down + 1) as usize].wrapping_add(rights[(right + 1) as usize]);
            let near = origin.wrapping_add(step);
            passed =
                2 * passed + test(self.read::<N>(near), self.read::<N>(near.wrapping_add(step)));
        }
        let edges = [
            (row < 2, 0b0000_0111),
            (row + 2 >= rows, 0b1110_0000),
            (col < 2, 0b0010_1001),
            (col + 2 >= cols, 0b1001_0100),
        ];
        edges.into_iter().fold(passed, |passed, (is_near, towards)| {
            passed & !(u64::from(is_near) * towards * 0x101)
        })
    }

    /// Counts up to `most` consecutive cells that hold `symbol`, after (`row`, `col`) in one direction.
    /// Also returns the symbol that ended the run, unless the edge or the limit did.
    #[inline(always)]
    pub(crate) fn run<const N: usize>(
        &self,
        (row, col): (usize, usize),
        (down, right): (isize, isize),
        symbol: u64,
        most: usize,
    ) -> (usize, Option<u64>) {
        let Layout { rows, cols, row_stride, col_stride, .. } = self.layout;
        let room = |at: usize, side: usize, step: isize| {
            select_unpredictable(step > 0, side - 1 - at, at)
                | usize::from(step == 0).wrapping_neg()
        };
        let most = most.min(room(row, rows, down)).min(room(col, cols, right));
        let step = (row_stride as isize)
            .wrapping_mul(down)
            .wrapping_add((col_stride as isize).wrapping_mul(right));
        let mut offset = row * row_stride + col * col_stride;
        for count in 0..most {
            offset = offset.wrapping_add_signed(step);
            let cell = self.read::<N>(offset);
            if cell != symbol {
                return (count, Some(cell));
            }
        }
        (most, None)
    }
}

/// The stride called `name`, or `usual` if it is 0. It is small enough for sums in 64 bits.
#[inline(always)]
fn stride(name: &'static str, given: usize, usual: u64, cell_size: usize) -> Result<u64> {
    if given == 0 {
        Ok(usual)
    } else if (cell_size..=i32::MAX as usize).contains(&given) {
        Ok(given as u64)
    } else {
        Err(bad_stride(name, given as isize, cell_size))
    }
}

// These errors are built out of line, so that the checks above keep their values in registers.

#[cold]
fn bad_stride(name: &str, given: isize, cell_size: usize) -> Error {
    error!(
        ErrorKind::BadGrid,
        "{name} is {given}, but must be 0 or a number of bytes from cell_size ({cell_size}) \
         to 2^31 - 1"
    )
}

#[cold]
fn too_short(rows: usize, cols: usize, needed: u64, len: usize) -> Error {
    error!(
        ErrorKind::BadGrid,
        "{rows} by {cols} cells need {needed} bytes in this layout, but len is {len}"
    )
}

#[cold]
fn same_symbols(names: &str, a: i32, b: i32, size: usize) -> Error {
    error!(
        ErrorKind::BadGrid,
        "the symbols for {names} ({a} and {b}) are the same in a {size}-byte cell"
    )
}
