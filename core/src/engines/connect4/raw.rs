//! The trained evaluation, for a program's own search.

use super::board::{Board, Geometry};
use super::evaluation;
use super::kernel::Narrow;
use super::word::ColumnWord;
use crate::base::{EACH_BYTE, Shape};
use crate::simd::{Backend, Cpu, dispatch};

/// The value of a win.
const WON: i32 = 10_000;

/// Rates a position of Connect Four on 6 rows and 7 columns for the side to move. Higher is better, and 0 is
/// level. It makes any forced moves first, and searches no further. The value is 10,000 or −10,000 only if
/// that shows a win or a loss.
///
/// `own` and `other` are the [bitboards](crate::Game::bitboards) of the side to move and of the opponent.
/// The values may change in a later release.
///
/// ```
/// use gridrules_core::{Game, connect};
///
/// let mut game = Game::new("connect4".parse()?)?;
/// game.read_moves("121212")?;
/// let [first, second] = game.bitboards()?;
/// assert_eq!(connect::evaluate(first, second), 10_000);
/// # Ok::<(), gridrules_core::Error>(())
/// ```
pub fn evaluate(own: u64, other: u64) -> i32 {
    dispatch!(Backend::Native, |cpu| cpu.run(
        #[inline(always)]
        move || value(cpu, by_columns(own), by_columns(other & !own))
    ))
}

/// Converts a bitboard of cells to the engine's, in which each column is a byte.
#[inline(always)]
fn by_columns(cells: u64) -> u64 {
    // The product holds seven copies of a row, seven bits apart. Copy `i` has its bit `i` at the start of byte `i`.
    let spread = |row: u64| (row * 0x408_1020_4081) & EACH_BYTE;
    (0..6).fold(0, |columns, row| columns << 1 | spread(cells >> (7 * row) & 0x7F))
}

#[inline(always)]
fn value(cpu: impl Cpu, own: u64, other: u64) -> i32 {
    let geometry = Geometry::of_shape(Narrow(cpu), Shape::new(6, 7), 0);
    if geometry.has_line(other) {
        return -WON;
    }
    let mut board = Board {
        own,
        other,
        own_threats: geometry.threats(own, own | other),
        other_threats: geometry.threats(other, own | other),
        free: 42 - (own | other).count_ones() as i32,
    };
    if geometry.has_line(own) || geometry.playable(&board) & board.own_threats != 0 {
        return WON;
    }
    let mut sign = 1;
    while board.free > 0 {
        match geometry.non_losing(&board) {
            0 => return -sign * WON,
            forced if forced.is_single() => (board, sign) = (geometry.play(&board, forced), -sign),
            _ => return sign * evaluation::evaluate(&geometry, &board).clamp(1 - WON, WON - 1),
        }
    }
    0
}
