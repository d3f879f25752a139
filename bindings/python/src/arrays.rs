//! New NumPy arrays for core to fill.

use crate::refusal::{Refusal, Result};
use gridrules_core::ErrorKind;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{intern, sync::PyOnceLock, type_hint_identifier, type_hint_subscript};

/// An item of an array that the module returns, and its name in NumPy.
pub(crate) trait Scalar: Element {
    const NAME: &str;
}

impl Scalar for bool {
    const NAME: &str = "bool_";
}

impl Scalar for i32 {
    const NAME: &str = "int32";
}

impl Scalar for u64 {
    const NAME: &str = "uint64";
}

/// An array that no Python code has seen yet.
pub(crate) struct Fresh<'py, T>(Bound<'py, PyArrayDyn<T>>);

impl<'py, T: Element> Fresh<'py, T> {
    /// It comes from `numpy.empty`, which raises `MemoryError` where rust-numpy would panic.
    pub(crate) fn new(py: Python<'py>, shape: &[usize]) -> PyResult<Self> {
        static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
        let numpy = match NUMPY.get(py) {
            Some(numpy) => numpy,
            // Import outside `get_or_init`: a fork during the import would leave the cell locked.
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

    pub(crate) fn into_any(self) -> Bound<'py, PyAny> {
        self.0.into_any()
    }
}

impl<'py, T: Scalar> IntoPyObject<'py> for Fresh<'py, T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = std::convert::Infallible;
    const OUTPUT_TYPE: PyStaticExpr = type_hint_subscript!(
        type_hint_identifier!("numpy.typing", "NDArray"),
        type_hint_identifier!("numpy", T::NAME)
    );

    fn into_pyobject(self, _: Python<'py>) -> std::result::Result<Self::Output, Self::Error> {
        Ok(self.into_any())
    }
}

impl Fresh<'_, bool> {
    /// Its items, which must all be set to 0 or 1 before a user sees them.
    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the array is contiguous and ours alone, and NumPy's bool is a byte.
        unsafe { std::slice::from_raw_parts_mut(self.0.data().cast(), self.0.len()) }
    }
}

/// Converts the numbers to `i32`, and refuses one that does not fit.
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

/// An array of this `shape`, which the `numbers` must fill.
pub(crate) fn of<'py, T: Element + Copy>(
    py: Python<'py>,
    shape: &[usize],
    numbers: impl IntoIterator<Item = T>,
) -> PyResult<Fresh<'py, T>> {
    let mut array = Fresh::new(py, shape)?;
    array.items().iter_mut().zip(numbers).for_each(|(item, number)| *item = number);
    Ok(array)
}
