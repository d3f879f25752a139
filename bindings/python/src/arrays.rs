//! New NumPy arrays for core to fill.

use crate::refusal::{Refusal, Result};
use gridrules_core::ErrorKind;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{intern, sync::PyOnceLock};

/// An array that no Python code has seen yet.
pub(crate) struct Fresh<'py, T>(Bound<'py, PyArrayDyn<T>>);

impl<'py, T: Element> Fresh<'py, T> {
    /// It comes from `numpy.empty`, which raises `MemoryError` where rust-numpy would panic.
    pub(crate) fn new(py: Python<'py>, shape: &[usize]) -> PyResult<Self> {
        static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
        let numpy = match NUMPY.get(py) {
            Some(numpy) => numpy,
            // Imported first, so that a fork meanwhile finds no cell half set.
            None => py.import("numpy").map(|numpy| NUMPY.get_or_init(py, || numpy.unbind()))?,
        };
        let arguments = (PyTuple::new(py, shape)?, T::get_dtype(py));
        Ok(Self(numpy.bind(py).call_method1(intern!(py, "empty"), arguments)?.cast_into()?))
    }

    /// Its items, which must all be written.
    pub(crate) fn items(&mut self) -> &mut [T] {
        // SAFETY: the array is contiguous, aligned and ours alone, and any bytes make a number.
        unsafe { std::slice::from_raw_parts_mut(self.0.data(), self.0.len()) }
    }

    pub(crate) fn done(self) -> Bound<'py, PyAny> {
        self.0.into_any()
    }
}

impl Fresh<'_, bool> {
    /// Its items, which must all be set to 0 or 1 before a user sees them.
    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the array is contiguous and ours alone, and NumPy's bool is a byte.
        unsafe { std::slice::from_raw_parts_mut(self.0.data().cast(), self.0.len()) }
    }
}

/// The numbers as core takes them. None is cut to fit.
pub(crate) fn narrowed(array: &Bound<'_, PyArray1<i64>>) -> Result<Vec<i32>> {
    let array = array.try_readonly().map_err(PyErr::from)?;
    let wide = array.as_slice().map_err(PyErr::from)?;
    if let Some(at) = wide.iter().position(|&number| i32::try_from(number).is_err()) {
        let message = format!("at index {at}: {} does not fit i32", wide[at]);
        return Err(Refusal::Ours(ErrorKind::BadArgument, message, Some(at)));
    }
    let mut numbers = Vec::new();
    numbers.try_reserve_exact(wide.len())?;
    numbers.extend(wide.iter().map(|&number| number as i32));
    Ok(numbers)
}

/// An array of this `shape`, from numbers that are known to fit.
pub(crate) fn of<'py, T: Element + Copy>(
    py: Python<'py>,
    shape: &[usize],
    numbers: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut array = Fresh::new(py, shape)?;
    array.items().iter_mut().zip(numbers).for_each(|(item, number)| *item = number);
    Ok(array.done())
}
