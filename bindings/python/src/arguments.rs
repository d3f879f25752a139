//! What Python passes in.

use crate::refusal::{Refusal, Result, try_collected};
use gridrules_constants::{GRIDRULES_NOBODY, to_player};
use gridrules_core::{ErrorKind, Game, Move, Player, Rules};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyString};
use pyo3::{type_hint_identifier, type_hint_union};

const INT: PyStaticExpr = type_hint_identifier!("builtins", "int");
const STR: PyStaticExpr = type_hint_identifier!("builtins", "str");
const BYTES: PyStaticExpr = type_hint_identifier!("builtins", "bytes");

/// An integer that is refused as `BadInput` if it does not fit.
#[derive(Clone, Copy)]
pub(crate) struct Int<T = i32>(pub(crate) T);

impl<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>> Int<T> {
    #[inline]
    pub(crate) fn read(object: &Bound<'_, PyAny>) -> Result<Self> {
        object.extract().map(Self).map_err(|error: PyErr| {
            if !error.is_instance_of::<PyOverflowError>(object.py()) {
                return error.into();
            }
            // Python refuses to write an integer of thousands of digits.
            let shown = object.str().map_or("the integer".into(), |text| text.to_string());
            let sign = if object.lt(0).unwrap_or(false) { "negative " } else { "" };
            Refusal::argument(format!("{sign}{shown} does not fit {}", std::any::type_name::<T>()))
        })
    }
}

impl<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>> FromPyObject<'_, '_> for Int<T> {
    type Error = PyErr;
    const INPUT_TYPE: PyStaticExpr = INT;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self::read(&object)?)
    }
}

impl Int {
    /// A row, a column or a size. A negative one becomes too large for any board, and core's messages
    /// show it as it was given.
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// Converts the argument `name`, whose valid numbers are those `allowed`.
    pub(crate) fn convert<T>(
        self,
        convert: fn(i32) -> Option<T>,
        name: &str,
        allowed: &str,
    ) -> Result<T> {
        let refusal = || Refusal::argument(format!("{name} is {}, but must be {allowed}", self.0));
        convert(self.0).ok_or_else(refusal)
    }

    pub(crate) fn player(self) -> Result<Player> {
        self.convert(to_player, "player", "1 or 2")
    }

    /// A side to move that may be left open.
    pub(crate) fn side(self) -> Result<Option<Player>> {
        let is_given = self.0 != GRIDRULES_NOBODY;
        is_given.then(|| self.convert(to_player, "to_move", "0, 1 or 2")).transpose()
    }
}

/// A `str` as UTF-8, or bytes as they are, which core decodes.
pub(crate) struct Text(pub(crate) PyBackedBytes);

impl Text {
    fn read(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = if let Ok(text) = object.cast::<PyString>() {
            let replaced = |_| object.call_method1("encode", ("utf-8", "replace"));
            text.encode_utf8().map(Bound::into_any).or_else(replaced)?
        } else if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
            object.py().get_type::<PyBytes>().call1((object,))?
        } else {
            let kind = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "a str or bytes is needed, and not a {kind}"
            )));
        };
        Ok(Self(bytes.cast_into::<PyBytes>()?.into()))
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        let refusal =
            |message: &str, at| Refusal::Ours(ErrorKind::BadRules, message.into(), Some(at));
        if let Some(at) = self.0.iter().position(|&byte| byte == 0) {
            return Err(refusal("the rules hold a NUL", at));
        }
        let text = str::from_utf8(&self.0);
        Ok(text
            .map_err(|fault| refusal("the rules are not UTF-8", fault.valid_up_to()))?
            .parse()?)
    }
}

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;
    const INPUT_TYPE: PyStaticExpr = type_hint_union!(STR, BYTES);

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::read(&object)
    }
}

/// A `str` that is stored, so a lone surrogate in it is refused and not replaced.
#[derive(FromPyObject)]
pub(crate) struct Exact<'py>(Bound<'py, PyString>);

impl Exact<'_> {
    pub(crate) fn text(&self) -> Result<&str> {
        self.0.to_str().map_err(|error| Refusal::argument(error.value(self.0.py()).to_string()))
    }
}

/// A move, by its number or its name.
pub(crate) enum AnyMove {
    Number(Move),
    Name(Text),
}

impl AnyMove {
    #[inline]
    pub(crate) fn read(object: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(match object.is_instance_of::<PyString>() {
            true => Self::Name(Text::read(object)?),
            false => Self::Number(Int::<i32>::read(object)?.0.into()),
        })
    }

    #[inline]
    pub(crate) fn in_game(&self, game: &Game) -> Result<Move> {
        match self {
            Self::Number(mv) => Ok(*mv),
            Self::Name(name) => Ok(game.read_move(&name.0)?),
        }
    }
}

impl FromPyObject<'_, '_> for AnyMove {
    type Error = PyErr;
    const INPUT_TYPE: PyStaticExpr = type_hint_union!(INT, STR);

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self::read(&object)?)
    }
}

/// Reads each item of an iterable. It checks for Ctrl-C, since the iterable may be endless.
pub(crate) fn each<'py, T>(
    items: &Bound<'py, PyAny>,
    read: impl Fn(&Bound<'py, PyAny>) -> Result<T>,
) -> Result<Vec<T>> {
    try_collected(items.try_iter()?.map(|item| {
        items.py().check_signals()?;
        read(&item?)
    }))
}
