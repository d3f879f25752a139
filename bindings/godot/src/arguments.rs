//! What scripts pass in. Integers arrive as `i64`, so that one too large is refused and not truncated.

use crate::game::GridRulesGame;
use crate::refusal::{Refusal, Result};
use godot::prelude::*;
use gridrules_constants as constants;
use gridrules_core::records::Format;
use gridrules_core::{Game, Mark, Move, Outcome, Player, Reason};

fn narrow(number: i64) -> Result<i32> {
    number.try_into().map_err(|_| Refusal::argument(format!("{number} does not fit 32 bits")))
}

pub(crate) fn to_move(number: i64) -> Result<Move> {
    narrow(number).map(Move::from)
}

/// A row or a column. A negative one becomes too large for any board, and core shows it as it was given.
pub(crate) fn to_index(number: i64) -> Result<usize> {
    narrow(number).map(|number| number as usize)
}

pub(crate) fn to_player(number: i64) -> Result<Player> {
    convert(number, constants::to_player, "player", "1 or 2")
}

pub(crate) fn to_outcome(number: i64) -> Result<Outcome> {
    convert(number, constants::to_outcome, "outcome", "from 1 to 3")
}

pub(crate) fn to_reason(number: i64) -> Result<Reason> {
    convert(number, constants::to_reason, "reason", "from 1 to 4")
}

pub(crate) fn to_format(number: i64) -> Result<Format> {
    convert(number, constants::to_format, "format", "from 1 to 4")
}

pub(crate) fn to_mark(number: i64) -> Result<Option<Mark>> {
    convert(number, constants::to_mark, "mark", "from 0 to 6")
}

/// A tree's node. A negative one becomes too large for any tree.
pub(crate) fn to_node(number: i64) -> Result<u32> {
    narrow(number).map(|number| number as u32)
}

/// A copy, which a script's later changes do not reach.
pub(crate) fn to_game(game: Option<Gd<GridRulesGame>>) -> Result<Game> {
    Ok(game.ok_or_else(|| Refusal::argument("the game is null"))?.bind().game.try_clone()?)
}

fn convert<T>(number: i64, convert: fn(i32) -> Option<T>, name: &str, allowed: &str) -> Result<T> {
    let refusal = || Refusal::argument(format!("{name} is {number}, but must be {allowed}"));
    convert(narrow(number)?).ok_or_else(refusal)
}

/// A limit on a search, where 0 is none.
pub(crate) fn to_limit(name: &str, number: i64) -> Result<Option<u64>> {
    let refusal = |_| Refusal::argument(format!("{name} is {number}, but must not be negative"));
    Ok(Some(number.try_into().map_err(refusal)?).filter(|&limit| limit > 0))
}

/// A string as UTF-8, or a file's bytes as they are, which core decodes.
pub(crate) fn to_bytes(text: &Variant) -> Result<Vec<u8>> {
    match text.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(text.to_string().into_bytes()),
        VariantType::PACKED_BYTE_ARRAY => Ok(text.to::<PackedByteArray>().to_vec()),
        other => Err(Refusal::argument(format!(
            "a String or a PackedByteArray is needed, and not {}",
            godot::global::type_string(other.ord().into())
        ))),
    }
}
