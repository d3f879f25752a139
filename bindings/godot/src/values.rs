//! What scripts get back.

use godot::prelude::*;
use gridrules_core::Move;
use std::fmt::Display;

pub(crate) fn text(text: impl Display) -> GString {
    text.to_string().as_str().into()
}

pub(crate) fn moves(moves: impl IntoIterator<Item = Move>) -> PackedInt32Array {
    moves.into_iter().map(i32::from).collect()
}

pub(crate) fn indices(cells: impl IntoIterator<Item = usize>) -> PackedInt32Array {
    cells.into_iter().map(|cell| cell as i32).collect()
}
