//! The types that every layer uses: players, moves, shapes, sets of cells, errors and memory.

mod bits;
#[allow(unsafe_code)]
mod boxed;
mod error;
mod grid;
pub(crate) mod memory;
mod random;
pub(crate) mod settings;
mod shape;
#[cfg(feature = "search")]
mod shared;
mod span;
mod stop;
mod topology;
mod value;

pub(crate) use bits::{
    BYTES, Bitset, CellIter, CellSet, EACH_BYTE, PLACES, Word, count_by_byte, ones, select, spread,
};
pub(crate) use boxed::{AutoTraits, boxed};
pub use error::{Error, ErrorKind};
pub(crate) use error::{Quoted, Result, bail, check_text_length, error};
pub use grid::{Grid, Layout};
pub(crate) use random::{Random, folded_product, hash_pair, mix, piece_key, scaled, word_key};
pub(crate) use shape::{AXES, DIRECTIONS, MAX_SIDE, Shape, check_on_board, check_size};
#[cfg(feature = "search")]
pub(crate) use shared::{Arc, shared};
pub(crate) use span::Span;
pub(crate) use stop::Stop;
pub(crate) use topology::{Direction, Topology, opposite};
pub(crate) use value::Choices;
pub use value::{Move, Outcome, Player, Totals};
