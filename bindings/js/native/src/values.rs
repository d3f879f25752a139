//! Core's values and errors, as they cross to JavaScript.

use gridrules_constants::{GRIDRULES_OUT_OF_MEMORY, of_error};
use gridrules_core::{Error, Move};
use std::collections::TryReserveError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The function of that name in `errors.ts`.
    fn refusal(status: i32, message: &str, position: Option<usize>) -> JsValue;
}

/// A `GridRulesError`, to be thrown.
pub struct Refusal(JsValue);

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(refusal(of_error(error.kind()), &error.to_string(), error.position()))
    }
}

impl From<TryReserveError> for Refusal {
    fn from(_: TryReserveError) -> Self {
        Self(refusal(GRIDRULES_OUT_OF_MEMORY, "there is no memory for the arrays", None))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Vec<i32> {
    moves.into_iter().map(i32::from).collect()
}

pub(crate) fn of_indexes(indexes: impl IntoIterator<Item = usize>) -> Vec<i32> {
    indexes.into_iter().map(|index| index as i32).collect()
}
