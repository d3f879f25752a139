//! What scripts pass in. Integers come as Godot's 64 bits, so that none is cut short unseen.

use crate::refusal::{Refusal, Result};
use godot::prelude::*;
use gridrules_core::{Move, Player};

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
    among("player", number, &[Player::First, Player::Second])
}

/// One of `all`, which are numbered from 1.
pub(crate) fn among<T: Copy>(name: &str, number: i64, all: &[T]) -> Result<T> {
    let found = (1..).zip(all).find(|&(its, _)| its == number).map(|(_, &it)| it);
    found.ok_or_else(|| {
        Refusal::argument(format!("{name} is {number}, but must be from 1 to {}", all.len()))
    })
}

/// A limit on a search, where 0 is none.
pub(crate) fn to_limit(name: &str, number: i64) -> Result<Option<u64>> {
    let refusal = |_| Refusal::argument(format!("{name} is {number}, but must not be negative"));
    Ok(Some(number.try_into().map_err(refusal)?).filter(|&limit| limit > 0))
}

/// A file's bytes go to core as they are, since it knows their encodings.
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
