//! k in a row on any board: Connect Four, Gomoku and their kin.

mod axes;
mod bitboard;
mod check;
pub(crate) mod four;
mod plain;
mod strips;

pub(crate) use axes::{Axis, axes};
pub(crate) use bitboard::Bitboard;
pub use check::check_win;
pub(crate) use plain::Plain;
pub(crate) use strips::Strips;

/// Three shifts that, each applied as `x &= x >> shift`, leave a bit wherever a run of `length`
/// (8 at most) begins. Each one at most doubles the length of the runs that survive.
fn doubling_shifts(length: usize) -> [usize; 3] {
    [1, 2, 4].map(|reached| length.saturating_sub(reached).min(reached))
}
