//! Core's values and errors, as they cross to JavaScript.

use gridrules_constants::{GRIDRULES_OUT_OF_MEMORY, of_error};
use gridrules_core::{Error, Move};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The function of that name in `errors.ts`.
    fn refusal(status: i32, message: &str, position: Option<usize>) -> JsValue;
}

/// It is thrown as a `GridRulesError`.
pub enum Refusal {
    Core(Error),
    NoMemory,
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(cause: Refusal) -> Self {
        match cause {
            Refusal::Core(error) => {
                refusal(of_error(error.kind()), &error.to_string(), error.position())
            }
            Refusal::NoMemory => {
                refusal(GRIDRULES_OUT_OF_MEMORY, "there is no memory for the arrays", None)
            }
        }
    }
}

pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Vec<i32> {
    moves.into_iter().map(i32::from).collect()
}

pub(crate) fn of_indexes(indexes: impl IntoIterator<Item = usize>) -> Vec<i32> {
    indexes.into_iter().map(|index| index as i32).collect()
}
