//! Questions about the caller's own board.

use crate::arguments::Int;
use crate::refusal::{Result, guard};
use gridrules_core::{Grid, Layout, connect, reversi};
use numpy::npyffi::_PyArray_GET_ITEM_DATA;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A board, as `_checks.py` passes it.
#[derive(FromPyObject)]
pub(crate) enum Board<'py> {
    /// A byte for each cell, then the rows and the columns.
    Copied(Bound<'py, PyBytes>, usize, usize),
    /// Integers in two dimensions, with strides above zero.
    InPlace(Bound<'py, PyUntypedArray>),
}

impl Board<'_> {
    fn grid(&self, empty: i32) -> Result<Grid<'_>> {
        let array = match self {
            &Self::Copied(ref cells, rows, cols) => {
                let layout = Layout { rows, cols, ..Layout::default() };
                return Ok(Grid::with_layout(cells.as_bytes(), layout, empty)?);
            }
            Self::InPlace(array) => array,
        };
        let (&[rows, cols], &[down @ (1..), right @ (1..)]) = (array.shape(), array.strides())
        else {
            return Err(PyTypeError::new_err("the array cannot be read in place").into());
        };
        let (row_stride, col_stride) = (down as usize, right as usize);
        let layout =
            Layout { rows, cols, row_stride, col_stride, cell_size: array.dtype().itemsize() };
        // SAFETY: the layout is the array's own, and the GIL is held for as long as the grid lives.
        Ok(unsafe {
            Grid::from_raw_parts(
                (*_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data.cast(),
                usize::MAX,
                layout,
                empty,
            )
        }?)
    }
}

#[pyfunction]
pub(crate) fn check_move(
    board: Board<'_>,
    empty: i32,
    row: Int,
    col: Int,
    own: i32,
    other: i32,
) -> Result<bool> {
    guard(|| Ok(reversi::check_move(&board.grid(empty)?, row.index(), col.index(), own, other)?))
}

#[pyfunction]
pub(crate) fn check_win(
    board: Board<'_>,
    empty: i32,
    row: Int,
    col: Int,
    own: i32,
    k: Int,
) -> Result<bool> {
    guard(|| Ok(connect::check_win(&board.grid(empty)?, row.index(), col.index(), own, k.index())?))
}
