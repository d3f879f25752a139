//! Core's values and errors, as they cross to JavaScript.

use gridrules_core::{Error, Move, Outcome, Player};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The function of that name in `errors.ts`.
    fn refusal(kind: &str, message: &str, position: Option<usize>) -> JsValue;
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
                refusal(&format!("{:?}", error.kind()), &error.to_string(), error.position())
            }
            Refusal::NoMemory => refusal("OutOfMemory", "there is no memory for the arrays", None),
        }
    }
}

/// 0, 1 and 2 are nobody, the first player and the second.
pub(crate) fn of_player(player: Option<Player>) -> u8 {
    player.map_or(0, |player| 1 + player.index() as u8)
}

#[cfg(feature = "rules")]
pub(crate) fn to_side(number: u8) -> Option<Player> {
    matches!(number, 1 | 2).then(|| to_player(number))
}

#[cfg(feature = "rules")]
pub(crate) fn to_player(number: u8) -> Player {
    if number == 1 { Player::First } else { Player::Second }
}

pub(crate) fn of_outcome(outcome: Option<Outcome>) -> u8 {
    match outcome {
        None => 0,
        Some(Outcome::Won(player)) => of_player(Some(player)),
        Some(Outcome::Draw) => 3,
    }
}

pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Vec<i32> {
    moves.into_iter().map(i32::from).collect()
}

pub(crate) fn of_indexes(indexes: impl IntoIterator<Item = usize>) -> Vec<i32> {
    indexes.into_iter().map(|index| index as i32).collect()
}
